package peril.odds;

import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded scripts for one character of any game, over a few days, with hazards that come daily and harm many tracks. */
public final class Outings {
    private static final List<String> ANY_GAME = List.of(
            "expose Ash cold --temp -10F --daily 04:00-06:00",
            "expose Ash cold --temp 0F --daily 22:00-23:00 --chance 50%",
            "expose Ash darkness --distance 10ft --for 30h",
            "light Ash torch",
            "weather party --day 60F --night 30F\nshelter Ash --daily 20:00-06:00",
            "bonus Ash saves 4 --for 8h",
            "damage Ash 1d4+3",
            "heal Ash 1d2",
            "rest Ash bed",
            "rest Ash none",
            "condition Ash paralyzed --for 1d2 days",
            "bonus Ash fort 3 --for 26h",
            "save Ash reflex 12 --fail 1d3",
            "clock --day 40 --time 05:00");
    private static final Map<String, List<String>> BY_SHEET = Map.of(
            "--level 2 --str 4 --dex 5 --con 8 --fort 2",
            List.of(
                    "expose Ash hantavirus --no-save",
                    "expose Ash blood-fly-virus --incubation 2h",
                    "expose Ash salmonella",
                    "expose Ash anthrax",
                    "damage Ash 1d3 --ability str",
                    "heal Ash 1 --ability str",
                    "set Ash --dex-damage 2",
                    "rule wasting off"),
            "--system special --reflex 1 --endurance 2 --fort 2 --heal-rate 1",
            List.of("expose Ash small-radscorpion", "expose Ash fire --for 2r"),
            "--system 5e --level 2 --con 12",
            List.of(
                    "expose Ash sewer-plague",
                    "expose Ash pale-tincture",
                    "expose Ash thirst",
                    "condition Ash \"exhaustion 3\""),
            "--system pf2e --level 2 --con-mod 1 --fort 5",
            List.of(
                    "condition Ash \"drained 1\"",
                    "condition Ash \"1d2 persistent bleed\"",
                    "condition Ash \"frightened 2\"",
                    "expose Ash hunger"));

    private Outings() {}

    public static String of(int seed) {
        Random random = new Random(seed);
        List<String> sheets = BY_SHEET.keySet().stream().sorted().toList();
        String sheet = sheets.get(Math.max(0, random.nextInt(6) - 2));
        String script = "add Ash --hp " + (6 + random.nextInt(6)) + " " + sheet + "\n";
        for (int i = 0; i < 5; i++) {
            List<String> lines = random.nextBoolean() ? ANY_GAME : BY_SHEET.get(sheet);
            script += lines.get(random.nextInt(lines.size())) + (random.nextInt(3) == 0 ? "\nadvance 22h\n" : "\n");
        }
        return script + "advance 2d";
    }
}
