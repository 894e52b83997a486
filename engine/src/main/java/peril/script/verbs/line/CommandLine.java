package peril.script.verbs.line;

import java.util.List;
import java.util.Optional;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.dice.Span;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.script.syntax.Argument;
import peril.script.syntax.Arguments;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.units.Durations;
import peril.world.World;

/** The words after a verb, with the world that they are read against. */
public final class CommandLine extends Arguments {
    public static final Option FOR = Option.of("for", Option.Type.DURATION, "How long it lasts.");
    public static final Option REMOVE =
            Option.flag("remove", "Take it away instead.").labelled("Take it away");

    private final World world;
    private final LineContext context;

    public CommandLine(Usage usage, List<Words.Word> words, World world, LineContext context) {
        super(usage, words);
        this.world = world;
        this.context = context;
    }

    public World world() {
        return world;
    }

    public Rulebook rulebook() {
        return world.rulebook();
    }

    public LineContext context() {
        return context;
    }

    public Who who() {
        return read(Argument.WHO, typed -> Who.read(typed, world));
    }

    /** The games that these characters play, or the table's if there are none. */
    public List<GameSystem> games(Who who) {
        return who.sheets().isEmpty()
                ? world.games()
                : who.sheets().stream().map(Sheet::game).distinct().toList();
    }

    /** A time that is the same for the whole party, and so takes no dice. */
    public Optional<Long> duration(Option option) {
        return read(option, Durations::parse);
    }

    /** A time that may be rolled for each character. */
    public Optional<Span> span(Option option) {
        return read(option, typed -> option.equals(FOR) ? Span.lasting(typed, Span::positive) : Span.positive(typed));
    }

    /** Whether the line takes something away, which happens at once. */
    public boolean removes() {
        boolean removes = flag(REMOVE);
        if (removes && has(FOR)) {
            throw new Refusal(
                            Message.syntax("--remove takes it away for good.", "Taking it away is for good."),
                            Mend.advice("Leave out ", FOR, "."))
                    .about(FOR.typed());
        }
        return removes;
    }
}
