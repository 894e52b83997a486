package peril.script.verbs;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.group.Turns;
import peril.hazard.Option;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/** A fight in turns. */
final class TurnVerbs {
    static final List<Verb> ALL = List.of(
            new Verb(
                    "turns WHO",
                    "Start a fight, in the order named. What falls due for each is played as their turn begins.",
                    "turns Doc,Wire,Scorpion",
                    List.of(Option.of("stop", Option.Type.FLAG, "Play the rest of the round, and end the fight.")),
                    TurnVerbs::turns),
            new Verb(
                    "turn",
                    "Go to the next turn. After the last, a round passes.",
                    "turn",
                    List.of(),
                    line -> turn(line, false)));

    private TurnVerbs() {}

    private static Command turn(CommandLine line, boolean stop) {
        if (line.world().journey().turns() == null) {
            throw new Refusal("There is no fight in turns.", "Start one like: turns Doc,Wire,Scorpion");
        }
        return new Command.Turn(stop);
    }

    private static Command turns(CommandLine line) {
        if (line.flag("stop")) {
            return turn(line, true);
        }
        World world = line.world();
        List<Sheet> order = Stream.of(line.next("names, in order").split(",", -1))
                .flatMap(name -> Who.read(name, world).sheets().stream())
                .toList();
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
                    "turns",
                    voice -> voice.aside(
                            order.stream().map(Sheet::name).collect(Collectors.joining(", ", "Turns: ", "."))));
            return before.with(before.journey().withTurns(Turns.first(ids, before.now())));
        });
    }
}
