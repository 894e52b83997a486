package peril.odds;

import static peril.Picks.pick;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import peril.RandomParty;
import peril.text.Refusal;

/** Seeded scripts in which a party of every game, in two groups, uses any feature beside any other. */
public final class Expeditions {
    private static final String PARTY = """
            add Ash --level 3 --hp 14 --con 12 --fort 3 --treat-injury 6 --treat-ranks 4
            add Briar --system 5e --level 3 --hp 12 --con 12 --medicine 3
            add Cole --system pf2e --level 2 --hp 14 --con-mod 1 --fort 6 --medicine 6
            add Dune --system special --hp 14 --endurance 4 --fort 2 --survival 1 --heal-rate 2
            add Elm --hp 10 --group camp
            """;
    private static final List<String> WHO = List.of("Ash", "Briar", "Cole", "Dune", "Elm", "party", "all", "all");
    private static final List<String> WAITS = List.of("2r", "20min", "1h", "3h", "22h", "2d");
    private static final int LINES = 11;

    /** Each feature is picked as often as any other, however many lines it has. */
    private static final List<List<String>> WITHOUT_DICE = List.of(
            List.of("expose WHO darkness", "expose WHO darkness --distance 10ft --for 5h", "give WHO darkvision"),
            List.of(
                    "expose all darkness\nlight WHO torch",
                    "light WHO candle",
                    "light WHO torch --left 10min",
                    "douse all torch",
                    "give Ash torch --count 2"),
            List.of(
                    "give WHO food --count 9",
                    "give WHO water --count 2",
                    "give WHO water --count plenty",
                    "take WHO food",
                    "rations WHO half",
                    "rations WHO none"),
            List.of(
                    "move WHO camp",
                    "move WHO party",
                    "add Fen --hp 9",
                    "remove Elm",
                    "rename Ash Alder",
                    "object Door --hardness 2 --hp 9"),
            List.of(
                    "when WHO blinded then light them lighter",
                    "when WHO hp under 50% then move them camp",
                    "when --once WHO at 20:00 then damage them 2",
                    "when WHO helpless then heal them 3",
                    "when party food under 4 then rations them half",
                    "when WHO at 09:00 then expose them darkness --for 2h",
                    "cancel 1"),
            List.of("turns Cole,Ash,Briar\nturn", "turn", "turn\nturn\nturn", "turns --stop", "aid WHO"),
            List.of(
                    "damage WHO 4",
                    "damage WHO 3 --ability str",
                    "heal WHO 2",
                    "set WHO --status dead",
                    "set WHO --current-hp 5 --status up",
                    "set WHO --temp-hp 3"),
            List.of(
                    "condition WHO paralyzed --for 2h",
                    "condition WHO \"exhaustion 2\"",
                    "condition WHO \"frightened 2\"",
                    "condition WHO unconscious --for 1r",
                    "bonus WHO fort 2 --for 3h",
                    "rest WHO bed",
                    "rest WHO none",
                    "rule exhaustion 2014",
                    "rule wasting off",
                    "clock --day 9 --time 05:59"));

    private static final List<List<String>> WITH_DICE = List.of(
            List.of(
                    "weather party --day 30F --night -5F --varies 2d10-11",
                    "weather party --day 60F --night 20F",
                    "weather camp desert",
                    "weather party --stop",
                    "shelter WHO --warms 40F --daily 20:00-06:00",
                    "shelter WHO --for 1d6 hours"),
            List.of(
                    "damage WHO 1d6+10",
                    "aid all\ndamage WHO 1d6+11",
                    "treat WHO --by Ash",
                    "treat WHO --by Cole",
                    "stabilize WHO",
                    "save WHO reflex 14 --fail 2d6 fire --pass half"),
            List.of(
                    "give Ash stimpak --count 1",
                    "use WHO stimpak",
                    "use WHO buffout",
                    "use WHO rad-x",
                    "use WHO antitox",
                    "when WHO hp under 50% then use them stimpak",
                    "when WHO has poison then use them antivenom"),
            List.of(
                    "expose WHO pneumonia --no-save --incubation 2h\nmingle party 2",
                    "expose WHO cackle-fever --no-save\nmingle party 1",
                    "when WHO has disease then move them camp",
                    "expose WHO anthrax --incubation 1h",
                    "expose WHO rot"),
            List.of(
                    "expose WHO cold --temp -10F --for 3h",
                    "expose WHO cold --temp 0F --daily 22:00-01:00 --chance 50%",
                    "expose WHO fire --for 2r",
                    "expose WHO drowning --breath 1r --for 3r",
                    "expose WHO acid --strength mild --contact spray --for 2r",
                    "expose WHO large-radscorpion",
                    "expose WHO chloroform",
                    "expose WHO spiders-sting",
                    "expose WHO venom"));

    private Expeditions() {}

    /** Few of these roll a die. */
    static String calm(int seed) {
        return script(seed, WITHOUT_DICE);
    }

    public static String eventful(int seed) {
        return script(
                seed,
                Stream.of(WITHOUT_DICE, WITH_DICE, WITH_DICE)
                        .flatMap(List::stream)
                        .toList());
    }

    private static String script(int seed, List<List<String>> features) {
        Random random = new Random(seed * 7919L);
        String script = PARTY;
        for (int i = 0; i < LINES; i++) {
            String next = script + pick(random, pick(random, features)).replace("WHO", pick(random, WHO)) + "\n";
            next += random.nextInt(3) == 0 ? "advance " + pick(random, WAITS) + "\n" : "";
            try {
                RandomParty.parse(next);
                script = next;
            } catch (Refusal unsuited) {
                // The line does not suit the game of whoever was picked, or what went before.
            }
        }
        return script + "advance " + pick(random, WAITS);
    }
}
