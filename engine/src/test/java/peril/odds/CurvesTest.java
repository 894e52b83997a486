package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import java.util.List;
import org.junit.jupiter.api.Test;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.script.Script;
import peril.units.Durations;

class CurvesTest {
    private static Curves curves(String script, boolean untilClear) {
        return Ask.exact(new Query(Script.parse(script), untilClear, true))
                .of("Scout")
                .curves();
    }

    @Test
    void eachPointIsTheOddsOfAScriptThatStopsThere() {
        String start = SCOUT + "expose Scout ebola\nexpose Scout cold --temp -30F --for 9h\n";
        List<Curves.Point> points = curves(start + "advance 12d", false).points();

        assertThat(points)
                .extracting(Curves.Point::after)
                .contains(Durations.HOUR, 9 * Durations.HOUR, 12 * Durations.DAY);
        for (Curves.Point point : points.subList(1, points.size())) {
            CreatureOdds then = Ask.exact(Ask.atTheEnd(start + "advance " + point.after() + "s"))
                    .of("Scout");
            assertThat(point.dead()).isCloseTo(then.dead(), within(1e-9));
            assertThat(point.helpless()).isCloseTo(then.helpless(), within(1e-9));
            assertThat(point.afflicted()).isCloseTo(then.afflicted(), within(1e-9));
            assertThat(point.meanHp()).isCloseTo(then.meanHp(), within(1e-8));
        }
        assertThat(points.get(points.size() - 1).dead()).isGreaterThan(0.1);
    }

    @Test
    void someoneWhoDrownsInMinutesIsNotDrawnAliveForADay() {
        List<Curves.Point> points = curves(SCOUT + "advance 3d\nexpose Scout drowning\nadvance 20d", false)
                .points();

        Curves.Point drowned =
                points.stream().filter(point -> point.dead() > 0.9).findFirst().orElseThrow();
        assertThat(drowned.after() - 3 * Durations.DAY).isLessThan(5 * Durations.MINUTE);
        assertThat(points).hasSizeLessThan(80);
    }

    @Test
    void salmonellaEndsAtOnceOnASaveAndOtherwiseNoSoonerThanTheThirdDay() {
        // +3 against DC 13 needs a 10, and salmonella never touches Con.
        double save = 0.55;
        Curves curves = curves(SCOUT + "expose Scout salmonella", true);

        assertThat(curves.endings().subList(0, 3))
                .extracting(Curves.Ending::after)
                .containsExactly(0L, 3 * Durations.DAY, 4 * Durations.DAY);
        assertThat(curves.endings().get(0).clear()).isCloseTo(save, within(1e-12));
        assertThat(curves.endings().get(1).clear()).isCloseTo((1 - save) * save * save, within(1e-12));
        assertThat(curves.endings().get(2).clear()).isCloseTo((1 - save) * (1 - save) * save * save, within(1e-12));
        assertThat(curves.endedBy(0.5)).hasValue(0);
        assertThat(curves.endedBy(0.6)).hasValue(3 * Durations.DAY);
    }

    @Test
    void theEndingsAddUpToTheOddsUntilClear() {
        CreatureOdds scout = Ask.exact(new Query(Script.parse(SCOUT + "expose Scout anthrax"), true, true))
                .of("Scout");

        List<Curves.Ending> endings = scout.curves().endings();
        assertThat(endings.stream().mapToDouble(Curves.Ending::dead).sum()).isCloseTo(scout.dead(), within(1e-9));
        assertThat(endings.stream().mapToDouble(Curves.Ending::clear).sum()).isCloseTo(1 - scout.dead(), within(1e-9));
    }

    @Test
    void whatIsStillGoingAtTheEndHasNotEnded() {
        assertThat(curves(SCOUT + "expose Scout tuberculosis --no-save\nadvance 2d", false)
                        .endedBy(0.01))
                .isEmpty();
    }

    @Test
    void sampledCurvesFollowTheExactOnes() {
        Query query = new Query(Script.parse(SCOUT + "expose Scout anthrax\nadvance 10d"), false, true);
        List<Curves.Point> exact = Ask.exact(query).of("Scout").curves().points();
        List<Curves.Point> sampled =
                Ask.sampled(query, 40_000, 3, 2).of("Scout").curves().points();

        assertThat(sampled).hasSameSizeAs(exact);
        for (int i = 0; i < exact.size(); i++) {
            assertThat(sampled.get(i).dead()).isCloseTo(exact.get(i).dead(), within(0.012));
            assertThat(sampled.get(i).afflicted()).isCloseTo(exact.get(i).afflicted(), within(0.012));
        }
    }
}
