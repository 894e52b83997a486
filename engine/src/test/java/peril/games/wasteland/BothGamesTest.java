package peril.games.wasteland;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.hazard.Mechanism;
import peril.odds.Ask;
import peril.odds.Chances;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Forecast;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.play.Event;
import peril.script.Script;
import peril.units.Durations;
import peril.world.World;

/**
 * Every hazard and item of the wasteland, on a character of each of its games who was given no number that the other has.
 * By the rulings the two are twins, except that one dies at Con 0 where the other is down.
 */
class BothGamesTest {
    private static final Catalog WASTELAND = Catalog.usual(Packs.builtIn());
    private static final String RULES = "rule massive-damage off\n";
    private static final String D20 = RULES + "add Twin --hp 5000 --con 6\n";
    private static final String PERCENTILE =
            RULES + "add Twin --system special --hp 5000 --endurance 3 --heal-rate 1\n";
    private static final int SEEDS = 16;

    /** Each with the last options on its card that do harm, for long enough to show what it does. */
    static Stream<String> hazards() {
        return WASTELAND.hazards().stream().map(BothGamesTest::meeting);
    }

    private static String meeting(Hazard hazard) {
        Map<String, String> options = hazard.card().examples().stream()
                .filter(example -> !hazard.with(example).mechanism().isHarmless())
                .reduce((earlier, later) -> later)
                .orElseThrow();
        Mechanism mechanism = hazard.with(options).mechanism();
        StringBuilder expose = new StringBuilder("expose Twin " + hazard.id());
        options.forEach((name, value) -> expose.append(" --" + name + " " + value));
        long time = mechanism.isSurroundings()
                ? mechanism.tellingStay()
                : mechanism.longestOnset() + (mechanism.isIllness() ? Durations.DAY : 2 * Durations.MINUTE);
        // Radiation tells only after the stay, and a first dose may be resisted.
        String after = hazard.id().equals("radiation") ? "end Twin radiation\nadvance 1d\n" : "";
        // Tear gas is over within a minute.
        String wait = hazard.id().equals("tear-gas") ? "1r" : Durations.say(time);
        return (expose + "\n").repeat(mechanism.doseRounds().isEmpty() ? 1 : 3) + "advance " + wait + "\n" + after;
    }

    /** Each on someone who has a use for it. */
    static Stream<String> items() {
        return WASTELAND.items().stream().map(Item::id);
    }

    private static String needing(String item, String use) {
        String trouble = switch (item) {
            case "rad-x" -> "USE\nexpose Twin radiation-sickness --degree low\nadvance 25h";
            case "radaway", "neutrad" -> "expose Twin radiation-sickness --degree mild --no-save\nUSE\nadvance 25h";
            case "sporekill" -> "expose Twin dysentery --no-save\nUSE\nadvance 2d";
            case "antivenom", "antitox" -> "expose Twin blue-vitriol\nUSE\nadvance 2min";
            case "buffout" -> "USE\nexpose Twin blue-vitriol\nadvance 2h";
            case "med-x" -> "USE\nexpose Twin blue-vitriol\nadvance 2min";
            case "mentats" -> "USE" + "\nsave Twin will 11 --fail 1d4".repeat(4);
            case "water-purifier" -> "give Twin water --count 0\nUSE\nadvance 3d";
            case "jet" -> "USE\nsave Twin reflex 11 --fail 1d4";
            default -> "damage Twin 20\nUSE";
        };
        return trouble.replace("USE", use) + "\n";
    }

    @Test
    void theListsAreWhole() {
        assertThat(hazards()).hasSizeGreaterThan(50);
        assertThat(items()).contains("stimpak", "rad-x", "buffout");
        Catalog percentile = WASTELAND.choosing("special");
        assertThat(percentile.hazards()).isEqualTo(WASTELAND.hazards());
        assertThat(percentile.items()).isEqualTo(WASTELAND.items());
    }

    @ParameterizedTest
    @MethodSource("hazards")
    void aHazardPlaysAlikeOnBothDieForDie(String lines) {
        assertThat(playAlike(lines)).as("some harm is done").anyMatch(twin -> !twin.isEmpty());
    }

    @ParameterizedTest
    @MethodSource("hazards")
    void aHazardHasTheSameExactOddsForBoth(String lines) {
        assertThat(solveAlike(lines)).isNotEqualTo(solveAlike(""));
    }

    @ParameterizedTest
    @MethodSource("items")
    void anItemWorksAlikeOnBoth(String item) {
        String with = needing(item, "use Twin " + item);
        String without = needing(item, "");

        assertThat(playAlike(with)).isNotEqualTo(playAlike(without));
        // Counted stores are sampled.
        if (!with.contains("--count")) {
            assertThat(solveAlike(with)).isNotEqualTo(solveAlike(without));
        }
    }

    /** Gives what each seed has done to the percentile twin. */
    private static List<List<String>> playAlike(String lines) {
        Script d20 = Script.parse(D20 + lines);
        Script percentile = Script.parse(PERCENTILE + lines);
        List<List<String>> results = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            List<String> one = new ArrayList<>();
            List<String> other = new ArrayList<>();
            World first = d20.play(new SeededDice(seed), event -> one.addAll(rolls(event)));
            World second = percentile.play(new SeededDice(seed), event -> other.addAll(rolls(event)));
            if (first.creature("Twin").vitals().isDead()) {
                assertThat(other.subList(0, one.size())).isEqualTo(one);
            } else {
                assertThat(other).isEqualTo(one);
                assertThat(harm(second)).isEqualTo(harm(first));
            }
            assertThat(second.creature("Twin").maxHp()).isEqualTo(5000);
            assertThat(second.creature("Twin").vitals().isDead()).isFalse();
            results.add(harm(second));
        }
        return results;
    }

    /** Each roll, with the modifier and the DC of a check. */
    private static List<String> rolls(Event event) {
        return event.rolls().stream().map(Object::toString).toList();
    }

    private static List<String> harm(World world) {
        Creature twin = world.creature("Twin");
        return Stream.of(
                        Stream.of(twin.vitals())
                                .filter(vitals -> !vitals.equals(Vitals.WHOLE))
                                .map(Vitals::toString),
                        world.scene().conditions(twin).stream(),
                        twin.agenda().hazards().stream())
                .flatMap(words -> words)
                .toList();
    }

    /** With no rest nobody comes back from Con 0, so being down is then as likely as being dead. Gives the percentile twin's odds. */
    private static Map<String, Double> solveAlike(String lines) {
        CreatureOdds d20 = solve(D20, lines).of("Twin");
        Forecast forecast = solve(PERCENTILE, lines);
        CreatureOdds percentile = forecast.of("Twin");

        assertThat(percentile.dead()).isZero();
        assertThat(percentile.chance(Status.DOWN)).isCloseTo(d20.dead(), within(1e-9));
        assertThat(percentile.out()).isCloseTo(d20.out(), within(1e-9));
        d20.abilities()
                .getOrDefault(Ability.CON, new TreeMap<>())
                .forEach((score, chance) ->
                        assertThat(scores(percentile, Ability.CON).get(score)).isCloseTo(chance, within(1e-9)));
        if (d20.dead() == 0) {
            for (Ability ability : Ability.ALL) {
                d20.abilities()
                        .get(ability)
                        .forEach((score, chance) -> assertThat(
                                        scores(percentile, ability).get(score))
                                .isCloseTo(chance, within(1e-9)));
            }
            assertThat(percentile.conditions().keySet())
                    .isEqualTo(d20.conditions().keySet());
            d20.conditions()
                    .forEach((id, chance) ->
                            assertThat(percentile.conditions().get(id)).isCloseTo(chance, within(1e-9)));
            // Each point of a level 1 character's Con modifier is a hit point.
            double moved = d20.abilities().get(Ability.CON).entrySet().stream()
                    .mapToDouble(con -> (Ability.modifier(con.getKey()) - Ability.modifier(6)) * con.getValue())
                    .sum();
            assertThat(percentile.meanHp() + moved).isCloseTo(d20.meanHp(), within(1e-6));
        }
        return Chances.of(forecast);
    }

    /** The odds leave out a percentile character's scores if none can change. */
    private static Map<Integer, Double> scores(CreatureOdds odds, Ability ability) {
        return odds.abilities().isEmpty()
                ? Map.of(odds.sheet().get(ability.stat()), 1.0)
                : odds.abilities().get(ability);
    }

    private static Forecast solve(String sheet, String lines) {
        return Ask.exact(Ask.atTheEnd(sheet + "rest Twin none\n" + lines));
    }
}
