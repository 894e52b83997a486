package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;
import static peril.units.Durations.HOUR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.odds.analysis.Comparison;
import peril.odds.analysis.Remedies;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Curves;
import peril.odds.result.Forecast;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.units.Clock;

/** The odds of arriving, against what can be worked out on paper. */
class ArrivalTest {
    /** 3 miles an hour on this road, so 24 a day. */
    private static final String ON_THE_ROAD = SCOUT + "route party 30mi plains --road --to Junktown\nmarch party\n";

    private static ArrivalOdds arrival(String script) {
        return Ask.sampled(Ask.atTheEnd(script), 4000, 1, 2).arrivals().get(0);
    }

    @Test
    void aRoadTakesAsLongInEveryTrial() {
        ArrivalOdds arrival = arrival(ON_THE_ROAD + "advance to arrival");
        assertThat(arrival)
                .isEqualTo(new ArrivalOdds("party", "Junktown", 1, 1, new TreeMap<>(Map.of(26 * HOUR, 1.0))));
    }

    @Test
    void aScriptThatEndsOnTheWayOrOnTheWayBackHasNoArrival() {
        assertThat(arrival(ON_THE_ROAD + "advance 1d").chance()).isZero();
        assertThat(arrival(ON_THE_ROAD + "advance to arrival\nroute party --back\nadvance 1h")
                        .chance())
                .isZero();
    }

    @Test
    void aGuideWhoIsLostCostsOneToSixHoursRoundedUp() {
        // 2.25 miles an hour, so 80 minutes; and DC 14 at +0 passes 35% of the time.
        ArrivalOdds arrival = arrival(SCOUT + "route party 3mi plains\nmarch party\nadvance to arrival");
        assertThat(arrival.when().keySet())
                .containsExactly(2 * HOUR, 3 * HOUR, 4 * HOUR, 5 * HOUR, 6 * HOUR, 7 * HOUR, 8 * HOUR);
        assertThat(arrival.when().get(2 * HOUR)).isCloseTo(0.35, within(0.03));
        assertThat(arrival.when().get(8 * HOUR)).isCloseTo(0.65 / 6, within(0.02));
    }

    @Test
    void aDeathOnTheWayCountsAgainstEveryoneAndOneAfterwardsDoesNot() {
        String pair = "add Doc --hp 9 --fort 0\n" + ON_THE_ROAD;
        String risk = "save Doc fort 11 --fail 99\n";
        assertThat(arrival(pair + risk + "advance to arrival").withEveryone()).isCloseTo(0.5, within(0.03));
        assertThat(arrival(pair + "advance to arrival\n" + risk).withEveryone()).isEqualTo(1);
    }

    @Test
    void theScreensFigureRunsToTheirOwnArrivalOnly() {
        StartingPoint table = Ask.after("add Doc --hp 9 --group camp;expose Doc anthrax --no-save;" + ON_THE_ROAD
                + "expose Scout anthrax --no-save --incubation 3d");
        Odds.Outlook marching = Odds.outlook(table, "Scout", Precision.ROUGH);
        assertThat(marching.arrival().place()).isEqualTo("Junktown");
        assertThat(marching.dead()).isZero();
        Odds.Outlook inCamp = Odds.outlook(table, "Doc", Precision.ROUGH);
        assertThat(inCamp.arrival()).isNull();
        assertThat(inCamp.dead()).isGreaterThan(0.3);
    }

    @Test
    void plansThatPassNoTimeAreFollowedToArrivalAndADayOfRestCostsADay() {
        StartingPoint table = Ask.after(ON_THE_ROAD);
        LineContext noFiles = LineContext.in(Path.of(""), false);
        List<Comparison.Plan> plans = Stream.of("march party --hours 4", "march party --hours 8")
                .map(lines -> new Comparison.Plan(
                        lines, new Query(Script.after(table, "plan", lines, noFiles), false, false)))
                .toList();
        Comparison comparison =
                Comparison.of(plans, Outcome.usual(plans.get(0).query(), ""), Precision.ROUGH, Odds.UNWATCHED);
        assertThat(comparison.results())
                .extracting(result -> result.forecast().arrivals().get(0).when().firstKey())
                .containsExactly(50 * HOUR, 26 * HOUR);

        Remedies remedies = Remedies.onTheRoad(
                new RoadAhead(table, "party"), List.of("march party --stop\nadvance 1d\nmarch party"), Precision.ROUGH);
        assertThat(remedies.daysLost(remedies.remedies().get(0))).hasValueCloseTo(1.0, within(1e-9));
    }

    @Test
    void theCurvesOfAJourneyEndOnItsHeadline() {
        String dry = SCOUT
                + "give party water --count 1 --common\nroute party 60mi desert --weather desert --encounters ash-flats\nmarch party\nadvance to arrival";
        Forecast forecast = Ask.sampled(Ask.atTheEnd(dry).withCurves(true), 500, 1, 2);
        List<Curves.Point> points = forecast.of("Scout").curves().points();
        assertThat(points.get(points.size() - 1).dead())
                .isPositive()
                .isCloseTo(forecast.of("Scout").dead(), within(1e-9));
        assertThat(forecast.caveats().encountersLeftOut()).isPositive();
    }

    /** The figures are from 36,000 trials of a plain simulation that a model wrote from the rules, without the engine. */
    @Test
    void theBorderTrekAgreesWithASimulationWrittenFromTheRulesAlone() throws IOException {
        Forecast forecast =
                Ask.sampled(Ask.atTheEnd(Files.readString(Path.of("../examples/border.peril"))), 4000, 1, 2);
        Map<Long, Double> byDay = new TreeMap<>();
        forecast.arrivals()
                .get(0)
                .when()
                .forEach((seconds, chance) -> byDay.merge(Clock.day(8 * HOUR + seconds - 1), chance, Double::sum));
        Map.of(4L, 0.0323, 5L, 0.2460, 6L, 0.4827, 7L, 0.2163, 8L, 0.0213)
                .forEach((day, chance) -> assertThat(byDay.get(day))
                        .isCloseTo(chance, within(4 * Math.sqrt(chance * (1 - chance) / 3600))));
        assertThat(forecast.anyoneDies()).isLessThan(0.002);
    }

    @Test
    void aGroupThatSplitsOffDoesNotRunOutOfWhatItNeverHad() {
        Forecast forecast = Ask.sampled(
                Ask.atTheEnd(SCOUT + "add Doc --hp 9\ngive Doc stimpak --count 2\nmove Scout rear\nadvance 1d"),
                10,
                1,
                1);
        assertThat(forecast.stores()).extracting(store -> store.group()).containsExactly("party");
    }
}
