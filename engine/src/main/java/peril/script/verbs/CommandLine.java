package peril.script.verbs;

import java.util.List;
import java.util.Optional;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.dice.Span;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.script.syntax.Arguments;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.units.Durations;
import peril.world.World;

/** The words after a verb, with the world that they are read against. */
final class CommandLine extends Arguments {
    static final Option FOR = Option.of("for", Option.Type.DURATION, "How long it lasts.");

    private final World world;
    private final Language.Context context;

    CommandLine(Verb verb, List<Words.Word> words, World world, Language.Context context) {
        super(verb.name(), verb.options(), words, cause -> new Refusal(cause + " Write it like: " + verb.example()));
        this.world = world;
        this.context = context;
    }

    World world() {
        return world;
    }

    Rulebook rulebook() {
        return world.rulebook();
    }

    Language.Context context() {
        return context;
    }

    Who who() {
        return Who.read(next("a name"), world);
    }

    /** The games that these characters play, or the table's if there are none. */
    List<GameSystem> games(Who who) {
        return who.sheets().isEmpty()
                ? world.games()
                : who.sheets().stream().map(Sheet::game).distinct().toList();
    }

    /** A time that is the same for the whole party, and so takes no dice. */
    Optional<Long> duration(String name) {
        return option(name).map(Durations::parse);
    }

    /** A time that may be rolled for each character. */
    Optional<Span> span(String name) {
        return option(name)
                .map(typed -> name.equals(FOR.name()) ? Span.lasting(typed, Span::positive) : Span.positive(typed));
    }
}
