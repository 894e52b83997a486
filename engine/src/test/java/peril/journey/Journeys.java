package peril.journey;

import static peril.Picks.pick;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import peril.RandomScripts;
import peril.text.Refusal;

/** Seeded scripts for one character of each game, who use every part of the journey. */
public final class Journeys {
    public static final String PARTY = """
            add Ash --level 3 --hp 25 --con 14 --fort 4 --treat-injury 6
            add Briar --system 5e --level 3 --hp 20 --con 12 --medicine 3
            add Cole --system pf2e --level 2 --hp 30 --con-mod 2 --fort 7 --medicine 6 --eats 1.5
            add Dune --system special --hp 30 --endurance 4 --fort 2 --survival 1 --heal-rate 2
            add Elm --hp 12 --group camp
            """;

    public static final List<String> ORDERS = List.of(
            "when WHO hp under 50% then use them stimpak",
            "when --once WHO dying then use them stimpak",
            "when WHO has disease then use them sporekill",
            "when WHO has disease then move them camp",
            "when WHO has poison then use them antivenom",
            "when WHO has cold then shelter them --for 3h",
            "when WHO fatigued then rest them bed",
            "when WHO food under 4 then rations them half",
            "when WHO at 20:00 then heal them 1d2",
            "when WHO at 06:00 then damage them 1");

    private static final List<String> OTHERS = List.of(
            "give WHO food --count 2.5",
            "give WHO water --count 3",
            "give WHO water --count plenty",
            "take WHO water",
            "give WHO stimpak --count 2",
            "give WHO water --count 7 --common",
            "hand WHO water --count 2 --to Elm",
            "hand WHO stimpak --to party",
            "rations WHO --water half",
            "rations WHO none",
            "rations WHO triple",
            "rations WHO normal",
            "move WHO camp",
            "move WHO party",
            "move WHO ahead",
            "weather party --day 30F --night -5F --varies 2d10-11",
            "weather camp desert",
            "weather party --stop",
            "shelter WHO --warms 40F --daily 20:00-06:00",
            "shelter WHO --for 1d6 hours",
            "shelter WHO --daily 12:00-16:00",
            "shelter WHO --for 2h",
            "shelter WHO --stop",
            "expose WHO cold --temp -10F --for 2h",
            "expose WHO pneumonia --no-save --incubation 2h",
            "expose WHO large-radscorpion",
            "mingle party 2",
            "aid WHO",
            "aid WHO\ndamage WHO 2d6+14",
            "use WHO buffout",
            "use WHO rad-x",
            "use WHO neutrad");

    private Journeys() {}

    /** Each line can be played, and nothing is without end. */
    public static List<String> lines(long seed, boolean fights) {
        Random random = new Random(seed * 7919);
        List<String> lines = new ArrayList<>(PARTY.lines().toList());
        lines.add("give all stimpak\ngive all sporekill");
        for (int i = 0; i < 16; i++) {
            String line = switch (random.nextInt(fights ? 9 : 8)) {
                case 0, 1 -> "advance " + pick(random, List.of("3r", "5h", "22h", "2d"));
                case 2, 3 -> pick(random, ORDERS);
                case 8 -> "turns Cole,Ash,Briar" + "\nturn".repeat(random.nextInt(5));
                default -> pick(random, OTHERS);
            };
            line = line.replace("WHO", pick(random, List.of("Ash", "Briar", "Cole", "Dune", "party", "party", "all")));
            try {
                RandomScripts.rehearse(String.join("\n", lines) + "\n" + line);
                lines.add(line);
            } catch (Refusal unsuited) {
                // The line does not suit the game of whoever was picked.
            }
        }
        lines.add("advance 3d");
        return lines.stream().flatMap(String::lines).toList();
    }
}
