package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.RandomParty;
import peril.odds.model.PartyScript;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Forecast;
import peril.route.RandomTreks;
import peril.script.Script;
import peril.text.Refusal;

/** Every figure of the odds, sampled or exact, is held to plain play. */
class OddsMatchPlayTest {
    static final int TRIALS = 200;

    /** Thousands of figures are compared, and none of them should fail by luck. */
    private static final double BY_LUCK = 1e-7;

    private final List<String> faults = new ArrayList<>();

    @Test
    void aTorchThatBurnsOutLeavesThemBlindThoughTheyShareStores() {
        Query query = Ask.atTheEnd("""
                add Flo --hp 20
                give Flo food --count 9
                expose Flo darkness
                light Flo torch
                advance 2h""");
        assertThat(Ask.sampled(query, 100, 1, 1).of("Flo").conditions()).containsEntry("blinded", 1.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "add Ash --hp 9; give Ash food --count 9; advance 2h; add Fen --hp 9; condition Fen paralyzed; advance 2h",
                "add Ash --hp 9; give Ash water --count 2; move Ash camp; advance 1h"
            })
    void aLatecomerAndAnEmptyCampAreAsInPlay(String lines) {
        Query query = Ask.atTheEnd(lines.replace(';', '\n')).withCurves(true);
        Forecast forecast = Ask.sampled(query, 3, 1, 1);
        compare(lines, forecast, new PlainTrials(query.script(), forecast).play(1), Double::equals);
        assertThat(faults).isEmpty();
    }

    @Test
    void someoneWhoIsBothDownAndHelplessIsOutOnlyOnce() {
        String lines = "add Dune --hp 9 --system special --fort 0\nsave Dune fort 11 --fail \"20 and paralyzed 1 day\"";
        CreatureOdds dune = Ask.exact(Ask.atTheEnd(lines)).of("Dune");
        assertThat(dune.out()).isBetween(0.01, 0.99).isEqualTo(dune.helpless());
    }

    @Test
    void whereNoDieIsRolledEveryFigureIsThatOfPlay() {
        int compared = 0;
        for (int seed = 0; seed < 200; seed++) {
            String text = Expeditions.calm(seed);
            Query query = new Query(RandomParty.parse(text), false, true);
            // A second and third trial show whatever the first leaves behind.
            for (Forecast forecast : forecasts(query, 3)) {
                PlainTrials plain = new PlainTrials(query.script(), forecast);
                Map<String, Double> played = plain.play(1);
                if (!plain.rolled) {
                    compare(text, forecast, played, (found, expected) -> Math.abs(found - expected) < 1e-9);
                    compared++;
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(compared).isGreaterThan(150);
    }

    @Test
    void whereDiceAreRolledNoFigureDiffersFromPlayByMoreThanLuck() {
        int compared = 0;
        for (int seed = 0; seed < 20; seed++) {
            String text = Expeditions.eventful(seed);
            Query query = new Query(RandomParty.parse(text), false, true);
            for (Forecast forecast : forecasts(query, TRIALS)) {
                Map<String, Double> played = new PlainTrials(query.script(), forecast).play(TRIALS);
                compare(
                        text,
                        forecast,
                        played,
                        forecast.isExact() ? OddsMatchPlayTest::fits : OddsMatchPlayTest::agree);
                compared++;
            }
        }
        assertThat(faults).isEmpty();
        assertThat(compared).isGreaterThan(17);
    }

    @Test
    void onTheRoadNoFigureDiffersFromPlayByMoreThanLuck() {
        // The cold slows them between the march's own instants, and so decides whether they reach the hail.
        String slowed = """
                rule system 5e
                add Ash --hp 30 --con-save 2
                route party 23mi plains --road
                route party 90mi plains --road --encounters high-moors
                expose Ash cold --temp -10F --for 6h
                march party
                advance 23h""";
        Stream<String> random = IntStream.range(0, 5)
                .mapToObj(RandomTreks::new)
                .map(trek -> trek.settingOut() + "advance 1d\n" + trek.event() + "\nadvance 2d");
        Stream.concat(Stream.of(slowed), random).forEach(text -> {
            Query query = new Query(RandomParty.parse(text), false, true);
            Forecast forecast = Ask.sampled(query, TRIALS, 1, 1);
            compare(text, forecast, new PlainTrials(query.script(), forecast).play(TRIALS), OddsMatchPlayTest::agree);
        });
        assertThat(faults).isEmpty();
    }

    @Test
    void anAdvanceToArrivalTiesThoseWhoStayBehindToo() {
        String lines = "add Ash --hp 9\nadd Bo --hp 9 --group town\nroute party 9mi hills\nmarch party\nadvance ";
        assertThat(PartyScript.of(RandomParty.parse(lines + "1d")).tied()).containsOnlyKeys("ash");
        assertThat(PartyScript.of(RandomParty.parse(lines + "to arrival")).tied())
                .containsOnlyKeys("ash", "bo");
    }

    /** A sample, and the exact odds if they are quick. None if orders make play refuse a later line. */
    private static List<Forecast> forecasts(Query query, int trials) {
        try {
            Forecast sampled = Ask.sampled(query, trials, 1, 1);
            boolean tied = !PartyScript.of(query.script()).tied().isEmpty();
            Forecast quick = tied ? sampled : Odds.of(query, Precision.ROUGH, Odds.UNWATCHED);
            return quick.isExact() ? List.of(sampled, quick) : List.of(sampled);
        } catch (Refusal refused) {
            assertThat(isEverRefused(query.script())).as(refused.getMessage()).isTrue();
            return List.of();
        }
    }

    private static boolean isEverRefused(Script script) {
        try {
            Chances.played(script, 4 * TRIALS);
            return false;
        } catch (Refusal refused) {
            return true;
        }
    }

    private void compare(
            String text, Forecast forecast, Map<String, Double> played, BiPredicate<Double, Double> alike) {
        Map<String, Double> found = PlainTrials.figures(forecast);
        TreeSet<String> names = new TreeSet<>(found.keySet());
        names.addAll(played.keySet());
        names.stream()
                .filter(name -> !alike.test(found.getOrDefault(name, 0.0), played.getOrDefault(name, 0.0)))
                .findFirst()
                .ifPresent(name -> faults.add("%n%s: %s %s, and %s in play, after%n%s"
                        .formatted(
                                name,
                                found.getOrDefault(name, 0.0),
                                forecast.isExact() ? "exactly" : "sampled",
                                played.getOrDefault(name, 0.0),
                                text)));
    }

    /** Chernoff's bound on a sample of a known chance. What is exactly 0 or 1 must always hold. */
    static boolean fits(double exact, double played) {
        return Math.exp(-TRIALS * divergence(played, exact)) > BY_LUCK;
    }

    /** The likelihood-ratio test that two samples are of one chance. */
    static boolean agree(double sampled, double played) {
        double pooled = (sampled + played) / 2;
        return Math.exp(-TRIALS * (divergence(sampled, pooled) + divergence(played, pooled))) > BY_LUCK;
    }

    private static double divergence(double seen, double chance) {
        return part(seen, chance) + part(1 - seen, 1 - chance);
    }

    private static double part(double seen, double chance) {
        return seen < 1e-9 ? 0 : seen * Math.log(seen / chance);
    }
}
