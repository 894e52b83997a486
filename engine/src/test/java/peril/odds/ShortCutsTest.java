package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.RandomScripts;
import peril.odds.model.CreatureScript;
import peril.odds.model.PartyScript;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.odds.work.Effort;
import peril.script.Script;
import peril.world.World;

/** Each short cut must give the plain solver's answer: days and hours shared, steps split, and tracks left out. */
class ShortCutsTest {
    private static final Map<String, Predicate<PlainSolver.State>> OUTCOMES = Map.of(
            "dead", state -> state.creature().vitals().isDead(),
            "drained",
                    state -> !state.creature().vitals().isDead()
                            && state.creature()
                                    .vitals()
                                    .isDrained(state.creature().sheet()),
            "afflicted", state -> !state.creature().agenda().hazards().isEmpty(),
            "ever.dying", PlainSolver.State::everDying,
            "ever.helpless", PlainSolver.State::everHelpless);

    @Test
    void reportsAndSingleFiguresEqualThoseOfThePlainSolverInEveryGame() {
        int compared = 0;
        for (int seed = 0; seed < 45; seed++) {
            String text = Outings.of(seed);
            Query query = Ask.atTheEnd(text);
            CreatureScript script = PartyScript.of(query.script()).members().get(0);
            Optional<Map<PlainSolver.State, Double>> plain = PlainSolver.solve(script);
            if (plain.isPresent()) {
                compare(text, query, plain.get());
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(28);
    }

    private static void compare(String text, Query query, Map<PlainSolver.State, Double> plain) {
        World world = RandomScripts.rehearse(text);
        Map<String, Double> expected = new HashMap<>();
        plain.forEach(
                (state, chance) -> Chances.count(expected, world.withCreatures(List.of(state.creature())), chance));
        Forecast forecast = Ask.exact(query);
        Chances.assertSame(Chances.of(forecast), expected, text);

        CreatureOdds ash = forecast.of("Ash");
        assertThat(ash.ever().dying()).as(text).isCloseTo(chance(plain, PlainSolver.State::everDying), within(1e-9));
        assertThat(ash.ever().helpless())
                .as(text)
                .isCloseTo(chance(plain, PlainSolver.State::everHelpless), within(1e-9));
        assertThat(figure(query, "out")).as(text).isCloseTo(ash.out(), within(1e-9));
        assertThat(figure(query, "mean-hp")).as(text).isCloseTo(ash.meanHpOfAll(), within(1e-7));
        OUTCOMES.forEach((name, holds) -> {
            if (!name.equals("drained") || !text.contains("pf2e")) {
                assertThat(figure(query, name))
                        .as(name + " of\n" + text)
                        .isCloseTo(
                                chance(
                                        plain,
                                        holds.or(state ->
                                                state.creature().vitals().isDead())),
                                within(1e-9));
            }
        });
    }

    private static double chance(Map<PlainSolver.State, Double> plain, Predicate<PlainSolver.State> holds) {
        return plain.entrySet().stream()
                .filter(end -> holds.test(end.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    private static double figure(Query query, String outcome) {
        return Odds.estimate(query, Outcome.of(outcome, "", List.of(query)), Precision.EXACT, Effort.full())
                .figure();
    }

    @Test
    void theChanceOfDeathNeedsLittleWorkWhereOnlyConMatters() {
        Query query = Ask.untilClear("add Ox --level 3 --hp 30 --str 18 --con 18\nexpose Ox hantavirus --no-save");

        Estimate dead = Odds.estimate(query, new Outcome("dead", ""), Precision.ROUGH, Effort.full());

        assertThat(dead.isExact()).isTrue();
        assertThat(Odds.of(query, Precision.ROUGH, Odds.UNWATCHED).isExact()).isFalse();
        assertThat(dead.figure()).isCloseTo(Ask.exact(query).anyoneDies(), within(1e-9));
    }

    @Test
    void sampledFiguresAgreeWithExactOnes() {
        for (int seed = 0; seed < 20; seed++) {
            Query query = Ask.atTheEnd(Outings.of(seed));
            CreatureOdds exact = Ask.exact(query).of("Ash");
            CreatureOdds sampled = Ask.sampled(query, 4000, seed, 1).of("Ash");

            assertThat(sampled.ever().dying())
                    .as(Outings.of(seed))
                    .isCloseTo(exact.ever().dying(), within(0.035));
            assertThat(sampled.ever().helpless())
                    .as(Outings.of(seed))
                    .isCloseTo(exact.ever().helpless(), within(0.035));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "treat Scout,Wren --by Doc",
                "treat all --by Doc",
                "treat Scout --by Doc; treat Wren --by Scout",
                "treat Scout --by Doc; treat Doc --by Scout"
            })
    void aWardIsSampledAsItIsPlayed(String care) {
        String text = """
                add Scout --level 2 --hp 12 --con 9 --treat-injury 12 --treat-ranks 9
                add Doc --hp 4 --con 6 --treat-injury 12 --treat-ranks 9
                add Wren --level 2 --hp 9 --con 8
                expose all anthrax --no-save --incubation 1d
                expose Doc cold --temp 20F --daily 08:00-09:00
                %s
                advance 6d
                """.formatted(care.replace(';', '\n'));

        Forecast sampled = Ask.sampled(Ask.atTheEnd(text).withCurves(true), 8000, 1, 2);

        Map<String, Double> played = Chances.played(Script.parse(text), 1000);
        Chances.of(sampled)
                .forEach((what, chance) ->
                        assertThat(chance).as(what).isCloseTo(played.getOrDefault(what, 0.0), within(0.06)));
        for (CreatureOdds odds : sampled.members()) {
            List<Curves.Point> points = odds.curves().points();
            assertThat(points.get(points.size() - 1).dead()).isCloseTo(odds.dead(), within(1e-12));
        }
    }

    @Test
    void madBovineDiseaseLeavesManyHelplessOnTheWayThoughNoneAtTheEnd() {
        String sick = Ask.SCOUT + "expose Scout mad-bovine-disease\n";
        double onDayTen =
                Ask.exact(Ask.atTheEnd(sick + "advance 10d")).of("Scout").helpless();

        CreatureOdds scout = Ask.exact(Ask.atTheEnd(sick + "advance 2y")).of("Scout");

        assertThat(scout.helpless()).isLessThan(1e-6);
        assertThat(scout.ever().helpless()).isGreaterThan(onDayTen);
        assertThat(onDayTen).isGreaterThan(0.1);
    }
}
