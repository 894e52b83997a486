package peril;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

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

    private RandomScripts() {}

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

    private static String pick(Random random, List<String> from) {
        return from.get(random.nextInt(from.size()));
    }
}
