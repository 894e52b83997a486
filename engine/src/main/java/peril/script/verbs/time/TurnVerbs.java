package peril.script.verbs.time;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/** A fight in turns. */
public final class TurnVerbs {
    private static final Argument ORDER =
            Argument.of("WHO", Argument.Type.WHO, "names, in order").offering(Argument.WHO.offers());
    private static final Option ADD = Option.of("add", Option.Type.TEXT, "A latecomer, who joins the fight under way.");
    private static final Option AFTER =
            Option.of("after", Option.Type.TEXT, "Whom the latecomer follows. Otherwise they go last.");
    private static final Option STOP = Option.flag("stop", "Play the rest of the round, and end the fight.");

    public static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of(
                                    "turns",
                                    "Start a fight, in the order named. What repeats comes at the start or the end of each turn.",
                                    "turns Doc,Wire,Scorpion")
                            .taking(ORDER)
                            .with(ADD, AFTER, STOP)
                            .rolling(),
                    TurnVerbs::turns),
            new Verb(
                    Usage.of("turn", "End this turn, and start the next. After the last, a round passes.", "turn")
                            .rolling(),
                    line -> turn(line, false)));

    private TurnVerbs() {}

    private static Command turn(CommandLine line, boolean stop) {
        fight(line.world());
        return new Command.Turn(stop);
    }

    private static Turns fight(World world) {
        Turns turns = world.journey().turns();
        if (turns == null) {
            throw new Refusal("There is no fight in turns.", Mend.syntax("Start one like: turns Doc,Wire,Scorpion"));
        }
        return turns;
    }

    private static List<Sheet> inOrderNamed(String names, World world) {
        return Stream.of(names.split(",", -1))
                .flatMap(name -> Who.read(name, world).sheets().stream())
                .toList();
    }

    private static Command latecomers(CommandLine line, String names) {
        World world = line.world();
        Turns turns = fight(world);
        List<Sheet> late = Refusal.about(ADD.typed(), () -> inOrderNamed(names, world)).stream()
                .distinct()
                .toList();
        Optional<Creature> leader = line.read(AFTER, world::creature);
        if (late.isEmpty()) {
            throw line.refuse(Message.of(ADD, " needs someone to bring in."));
        }
        for (Sheet sheet : late) {
            if (turns.indexOf(sheet.id()) >= 0) {
                throw new Refusal(sheet.name() + " is in the fight already.", "Name someone who is not.");
            }
        }
        if (leader.isPresent() && turns.indexOf(leader.get().id()) < 0) {
            throw new Refusal(leader.get().name() + " is not in the fight.", "Name someone who is.");
        }
        return new Command.Change((before, announcer) -> {
            Turns next = fight(before);
            int index = leader.isPresent()
                    ? next.indexOf(leader.get().id()) + 1
                    : next.seats().size();
            for (Sheet sheet : late) {
                next = next.seating(sheet.id(), index++);
                announcer.announce(
                        sheet,
                        Turns.CAUSE,
                        voice -> "Joins the fight"
                                + voice.aside(leader.map(each -> ", after " + each.name())
                                        .orElse(", last in the order"))
                                + ".");
            }
            return before.with(before.journey().withTurns(next));
        });
    }

    private static Command turns(CommandLine line) {
        Optional<String> late = line.read(ADD);
        if (line.flag(STOP) && late.isPresent()) {
            throw line.refuse(
                    Message.of(ADD, " brings someone into the fight, and ", STOP, " ends it."),
                    Mend.advice("Choose one."));
        }
        if (line.has(AFTER) && late.isEmpty()) {
            throw line.refuse(Message.of(AFTER, " places a latecomer, so it needs ", ADD, "."));
        }
        if (line.flag(STOP)) {
            return turn(line, true);
        }
        if (late.isPresent()) {
            return latecomers(line, late.get());
        }
        World world = line.world();
        List<Sheet> order = line.read(ORDER, names -> inOrderNamed(names, world));
        List<String> ids = order.stream().map(Sheet::id).toList();
        if (ids.isEmpty() || Set.copyOf(ids).size() < ids.size()) {
            throw line.refuse(
                    ids.isEmpty()
                            ? "turns needs someone to take them."
                            : "Someone is named twice, and each has one turn a round.");
        }
        return new Command.Change((before, announcer) -> {
            announcer.announce(
                    null,
                    Turns.CAUSE,
                    voice -> voice.aside(
                            order.stream().map(Sheet::name).collect(Collectors.joining(", ", "Turns: ", "."))));
            Turns earlier = before.journey().turns();
            return before.with(before.journey()
                    .withTurns(
                            earlier == null ? Turns.first(ids, before.now()) : earlier.reordered(ids, before.now())));
        });
    }
}
