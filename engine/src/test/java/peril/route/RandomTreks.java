package peril.route;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.units.Durations;

/** Seeded scripts in which the road meets the older rules. */
public final class RandomTreks {
    private static final List<String> TERRAINS =
            List.of("plains", "desert", "forest", "jungle", "hills", "mountains", "swamp", "tundra", "ruins");

    private final Random random;
    private final String game;

    public RandomTreks(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        game = any("d20", "special --endurance 5", "5e", "pf2e");
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String maybe(String words) {
        return random.nextInt(3) == 0 ? " " + words : "";
    }

    public String party() {
        return Stream.of("Ash", "Bo", "Cy", "Mule --trait animal")
                .map(who -> "add %s --system %s --level 3 --hp %d --speed %s --survival %d\n"
                        .formatted(who, game, 15 + random.nextInt(20), any("20", "25", "30", "40"), random.nextInt(9)))
                .collect(Collectors.joining());
    }

    String leg() {
        return "route party %d%s %s"
                .formatted(1 + random.nextInt(40), any("mi", "km"), TERRAINS.get(random.nextInt(TERRAINS.size())));
    }

    String march(int mostHours) {
        return "march party --from %02d:%s --hours %d%s"
                .formatted(
                        random.nextInt(24),
                        any("00", "30"),
                        1 + random.nextInt(mostHours),
                        any("", "", " --mounted", " --speed 3.3mph"));
    }

    String halt() {
        return "shelter %s --daily %s".formatted(any("party", "Bo"), any("12:00-16:00", "20:00-06:00", "03:30-09:10"));
    }

    /** A party on its way, with stores, weather and encounters. */
    public String settingOut() {
        String table = game.equals("5e") ? "border-woods" : game.equals("pf2e") ? "high-moors" : "ash-flats";
        StringBuilder lines =
                new StringBuilder(party() + "give Mule food --count 20\ngive Mule water --count 16\naid party\n");
        for (int i = 0; i < 3; i++) {
            lines.append(leg() + maybe("--road") + maybe("--to Place" + i) + maybe("--encounters " + table)
                    + maybe("--weather " + any("temperate", "desert")) + "\n");
        }
        return lines + march(13) + maybe("--forage Ash,Bo") + "\n";
    }

    /** Something that a GM might do on the way, and that is never refused. */
    public String event() {
        return any(
                march(16) + maybe("--forage Cy"),
                "march party --hours 0 --forage party",
                "march party --stop",
                halt(),
                "shelter party --stop",
                "rest party long",
                "rest Ash bed",
                "condition Bo paralyzed --for 5h",
                "damage Cy 4d6",
                "route party --done 1km",
                leg(),
                "when party hp under 50% then march party --hours 4");
    }

    long seconds() {
        return random.nextBoolean() ? Durations.HOUR * (1 + random.nextInt(30)) : 1 + random.nextInt(100_000);
    }
}
