package peril.app.campaign;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import peril.dice.Question;

/** Seeded lines for a party of three. */
final class Evenings {
    static final List<String> NAMES = List.of("Ash", "Briar", "Cole");

    /** Each concerns WHO alone. */
    private static final List<String> PERSONAL = List.of(
            "expose WHO acid --strength mild --contact spray --for 2r",
            "expose WHO electricity --voltage low --chance 60%",
            "expose WHO large-radscorpion --wound 1d2",
            "expose WHO drowning --breath 1r --for 3r",
            "expose WHO smoke --for 4r",
            "expose WHO tear-gas",
            "expose WHO chloroform",
            "expose WHO rattlesnake-venom",
            "expose WHO cold --temp 0F --for 4h",
            "expose WHO cold --temp -5C --daily 02:00-06:00 --for 3d",
            "expose WHO heat --for 3h",
            "expose WHO darkness --distance 10ft --for 5h",
            "expose WHO anthrax",
            "expose WHO hantavirus --incubation 2h",
            "expose WHO dysentery --no-save",
            "expose WHO radiation --source material --intensity light --for 2h",
            "end WHO cold",
            "antidote WHO large-radscorpion",
            "reveal WHO dysentery",
            "give WHO gas-mask",
            "give WHO cold-gear",
            "damage WHO 2d6",
            "damage WHO 1d2 --ability con",
            "heal WHO 2d4",
            "stabilize WHO",
            "rest WHO bed",
            "treat WHO --skill 6 --ranks 4",
            "bonus WHO fort 3 --type morale --for 2h",
            "bonus WHO fort:disease 1 --name Charm",
            "condition WHO fatigued --for 1h",
            "save WHO reflex 12 --fail 1d2 Con* and paralyzed 1d2 rounds",
            "set WHO --con 9",
            "set WHO --status up");

    private static final List<String> SHARED = List.of(
            "light WHO torch",
            "douse WHO torch",
            "give WHO candle --count 2",
            "note Move on --in 3h",
            "rule natural-rolls off",
            "rule doses-clear 5min",
            "treat Ash --by Cole");

    private static final List<String> WAITS = List.of("3r", "10min", "5h", "1d", "2d", "to dawn");

    private final Random random;

    Evenings(long seed) {
        this.random = new Random(seed * 7919);
    }

    <T> T pick(List<T> from) {
        return from.get(random.nextInt(from.size()));
    }

    List<String> party() {
        return NAMES.stream()
                .map(name ->
                        "add %s --level %d --hp %d --con %d --fort %d --endurance %d --treat-injury 5 --treat-ranks 4"
                                .formatted(
                                        name,
                                        1 + random.nextInt(3),
                                        12 + random.nextInt(20),
                                        9 + random.nextInt(8),
                                        random.nextInt(7),
                                        1 + random.nextInt(4)))
                .toList();
    }

    String personal(String name) {
        return pick(PERSONAL).replace("WHO", name);
    }

    /** Lines that a script may have too. */
    List<String> script(int count) {
        return Stream.generate(() -> switch (random.nextInt(8)) {
                    case 0, 1 -> "advance " + pick(WAITS);
                    case 2 -> pick(SHARED).replace("WHO", pick(NAMES));
                    case 3 -> personal("all");
                    default -> personal(pick(NAMES));
                })
                .limit(count)
                .toList();
    }

    /** Anything that changes a campaign; it may well be refused. */
    String anything(Gm gm) {
        if (!gm.waiting().isEmpty() && random.nextInt(6) > 0) {
            Question asked = pick(gm.waiting()).question();
            return pick(List.of("answer --rest", "answer --all", "answer " + asked.who() + " " + shown(asked)));
        }
        return switch (random.nextInt(14)) {
            case 0 -> "dice " + pick(NAMES) + " " + pick(List.of("auto", "saves", "all"));
            case 1, 2 -> pick(List.of("continue", "continue --through", "advance next", "clock --day 9 --time 05:00"));
            case 3 -> pick(List.of("boost N 1d6", "reroll N")).replace("N", "" + (1 + random.nextInt(12)));
            case 4 -> "amend " + (4 + random.nextInt(8)) + " " + script(1).get(0);
            case 5 -> "strike " + (4 + random.nextInt(8));
            default -> script(1).get(0);
        };
    }

    int shown(Question question) {
        return question.dice().roll(sides -> 1 + random.nextInt(sides));
    }
}
