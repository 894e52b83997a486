package peril;

import static peril.Picks.pick;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import peril.hazard.Creature;
import peril.script.Script;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/** Seeded scripts that mix every kind of command and hazard. Each is valid, and its last line is an advance. */
public final class RandomScripts {
    private static final List<String> QUICK = List.of(
            "expose WHO acid --strength mild",
            "expose WHO acid --strength mild --contact spray --for 2r",
            "expose WHO electricity --voltage jolt",
            "expose WHO electricity --voltage low --ungrounded --chance 40%",
            "expose WHO small-radscorpion",
            "expose WHO large-radscorpion --wound 1d2",
            "antidote WHO large-radscorpion",
            "expose WHO drowning --breath 1r --for 3r",
            "expose WHO fire --for 2r",
            "expose WHO falling --height 10ft",
            "expose WHO smoke --for 4r",
            "expose WHO tear-gas",
            "expose WHO scorpion-venom",
            "expose WHO cold --temp 0F --for 1h",
            "expose WHO darkness --distance 10ft --for 3r",
            "expose WHO anthrax --incubation 1r",
            "expose WHO radiation --source area --intensity light --for 1r",
            "light WHO torch --left 2r",
            "douse WHO torch",
            "give WHO gas-mask",
            "take WHO gas-mask",
            "damage WHO 1d3+6",
            "damage WHO 1d2 --ability con",
            "heal WHO 1d2",
            "stabilize WHO",
            "bonus WHO fort 3 --type morale --for 2r",
            "save WHO reflex 12 --fail 1d2 Con* and paralyzed 1d2 rounds",
            "set WHO --con 8",
            "set WHO --status up",
            "condition WHO fatigued --for 1r",
            "rule natural-rolls off",
            "rule venom-every-round off",
            "clock --day 3 --time 05:59");
    private static final List<String> SLOW = List.of(
            "expose WHO anthrax",
            "expose WHO dysentery --no-save",
            "expose WHO pneumonia",
            "expose WHO salmonella",
            "expose WHO tuberculosis --incubation 1d",
            "expose WHO glutton-syndrome --incubation 5h",
            "expose WHO cold --temp 20F --for 5h",
            "expose WHO cold --temp -5C --daily 02:00-06:00 --for 3d",
            "expose WHO heat --for 3h",
            "expose WHO thirst --for 44h",
            "expose WHO acid-fumes --strength potent --for 2min",
            "expose WHO chloroform",
            "expose WHO rattlesnake-venom",
            "expose WHO radiation --source material --intensity light --for 2h",
            "end WHO anthrax",
            "end WHO cold",
            "rest WHO bed",
            "rest WHO none",
            "rations WHO triple",
            "treat WHO --skill 6 --ranks 4",
            "give WHO cold-gear",
            "rule wasting off");

    /** OTHER is a second name, and NEW one that nobody has had. */
    private static final List<String> PARTY = List.of(
            "treat WHO --by OTHER --skill 8 --ranks 4",
            "treat WHO --by OTHER --skill 8 --ranks 4\nexpose WHO anthrax --no-save --incubation 1r",
            "treat WHO --stop",
            "rename WHO NEW",
            "rename WHO NEW\nadd WHO --hp 7 --con 9",
            "remove WHO",
            "remove WHO\nadd WHO --system special --hp 6 --endurance 2",
            "expose Door acid --strength potent --contact immersion --for 1d3 rounds",
            "expose WHO acid --strength mild --contact immersion\nend WHO acid",
            "expose WHO darkness --distance 300ft --for 1d2 hours",
            "light WHO torch",
            "condition WHO paralyzed --for 1d2 rounds",
            "bonus WHO fort 2 --name tonic --for 1d2 days",
            "save WHO reflex 12 --fail 2d4 fire --pass half");

    private RandomScripts() {}

    /** Two d20 characters, a percentile one and an object, who treat each other, change names, come and go. */
    public static String mixed(long seed) {
        Random random = new Random(seed);
        List<String> lines = Stream.of(QUICK, SLOW, PARTY, PARTY, PARTY, PARTY)
                .flatMap(List::stream)
                .toList();
        String script = script(random, List.of("Ash", "Briar"), lines, 0, List.of())
                + "add Cole --system special --hp %d --endurance 3 --fort 2 --heal-rate 1%n"
                        .formatted(3 + random.nextInt(9))
                + "object Door --hardness 4 --hp 15\n";
        World world = rehearse(script);
        for (int i = 0; i < 12; i++) {
            List<String> names = world.creatures().stream().map(Creature::name).toList();
            String next = script
                    + pick(random, lines)
                            .replace("OTHER", pick(random, names))
                            .replace("WHO", random.nextInt(5) == 0 ? "all" : pick(random, names))
                            .replace("NEW", "Nomad" + i)
                    + (random.nextInt(3) == 0 ? "\nadvance " + pick(random, List.of("3r", "5h", "1d")) + "\n" : "\n");
            try {
                World after = rehearse(next);
                if (!after.creatures().isEmpty()) {
                    world = after;
                    script = next;
                }
            } catch (Refusal unsuited) {
                // The line does not suit whoever was picked, as a disease does not suit a door.
            }
        }
        return script + "advance 1d\n";
    }

    /** The world that the script leaves, with nothing played. */
    public static World rehearse(String text) {
        Script script = Script.parse(text);
        World world = script.startingPoint().world();
        for (Command command : script.commands()) {
            world = command.rehearse(world);
        }
        return world;
    }

    /** One character, and so few rolls that every way they can fall can be played. */
    public static String brief(long seed) {
        return script(new Random(seed), List.of("Ash"), QUICK, 3, List.of("1r", "1r", "2r"));
    }

    /** Two characters over days. */
    public static String lengthy(long seed) {
        List<String> lines = Stream.of(QUICK, SLOW, SLOW).flatMap(List::stream).toList();
        return script(new Random(seed), List.of("Ash", "Briar"), lines, 7, List.of("3r", "10min", "5h", "1d", "3d"));
    }

    private static String script(Random random, List<String> names, List<String> lines, int count, List<String> waits) {
        StringBuilder script = new StringBuilder();
        for (String name : names) {
            script.append("add %s --level %d --hp %d --con %d --dex %d --fort %d --endurance %d%n"
                    .formatted(
                            name,
                            1 + random.nextInt(3),
                            4 + random.nextInt(16),
                            6 + random.nextInt(9),
                            8 + random.nextInt(8),
                            random.nextInt(8) - 1,
                            1 + random.nextInt(4)));
        }
        for (int i = 0; i < count; i++) {
            script.append(pick(random, lines).replace("WHO", random.nextInt(3) == 0 ? "all" : pick(random, names)))
                    .append('\n');
            if (i == count - 1 || random.nextInt(3) == 0) {
                script.append("advance ").append(pick(random, waits)).append('\n');
            }
        }
        return script.toString();
    }
}
