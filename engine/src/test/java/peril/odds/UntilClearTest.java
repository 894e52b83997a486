package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Forecast;
import peril.units.Durations;

/** "Until it is all over" means the same in the headline, the curves and the figure on the GM's screen. */
class UntilClearTest {
    private static <T> T last(List<T> all) {
        return all.get(all.size() - 1);
    }

    /** Solved, sampled alone, and sampled as a party that shares its food. */
    private static List<Forecast> everyWay(String lines) {
        Query query = Ask.untilClear(lines.replace(';', '\n')).withCurves(true);
        Query tied = Ask.untilClear(lines.replace(';', '\n') + "\ngive all food --count 900")
                .withCurves(true);
        return List.of(Ask.exact(query), Ask.sampled(query, 3000, 1, 1), Ask.sampled(tied, 600, 1, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "expose Scout anthrax",
                "expose Scout tuberculosis",
                "rest Scout bed; expose Scout smallpox",
                "expose Scout anthrax; expose Scout cold --temp 0F --daily 20:00-23:00"
            })
    void theCurveEndsOnTheHeadline(String lines) {
        List<Forecast> ways = everyWay(SCOUT + lines);
        for (Forecast forecast : ways) {
            CreatureOdds scout = forecast.of("Scout");
            assertThat(last(scout.curves().points()).dead()).isCloseTo(scout.dead(), within(1e-4));
            assertThat(scout.dead()).isCloseTo(ways.get(0).anyoneDies(), within(0.08));
        }
    }

    @Test
    void soDoesTheCurveOfACrowd() {
        for (Forecast forecast : everyWay("add Villager --count 13 --hp 6 --fort 6; expose all anthrax")) {
            assertThat(last(forecast.crowds().get(0).points()).dead()).isCloseTo(forecast.meanDeaths(), within(1e-3));
        }
    }

    @Test
    void chloroformLeavesNobodyHelplessAndIsOverWhenTheyWake() {
        for (Forecast forecast : everyWay(SCOUT + "expose Scout chloroform --no-save")) {
            CreatureOdds scout = forecast.of("Scout");
            assertThat(scout.ever().helpless()).isEqualTo(1);
            assertThat(scout.out()).isZero();
            assertThat(scout.curves().endedBy(1)).hasValue(3 * Durations.HOUR);
        }
    }

    @Test
    void whoeverIsParalyzedWithNoEndIsLeftSo() {
        assertThat(Ask.exact(Ask.untilClear(SCOUT + "condition Scout paralyzed"))
                        .of("Scout")
                        .helpless())
                .isEqualTo(1);
    }

    @Test
    void aQuarantineNeitherRewritesTheTownsPastNorTakesItsDead() {
        String town = """
                add Villager --count 20 --group town --hp 6
                expose "Villager 1","Villager 2" anthrax --no-save --incubation 1d
                advance 2d
                """;
        Forecast forecast = Ask.exact(Ask.atTheEnd(town + "move \"Villager 1\",\"Villager 2\" ward\nadvance 18d"));
        assertThat(forecast.listed()).isEmpty();
        assertThat(forecast.crowds().get(0).points().get(0).ill()).isEqualTo(2);
        assertThat(last(forecast.crowds().get(0).points()).dead())
                .isPositive()
                .isCloseTo(forecast.meanDeaths(), within(1e-9));
    }

    private static List<String> fears(String lines) {
        return Odds.outlook(Ask.after(lines), "Scout", Precision.ROUGH).fears();
    }

    @Test
    void aHighFigureFearsWhatWouldKillThemAndNotAllThatIsRunning() {
        assertThat(fears(SCOUT + "give Scout water --count 90\nweather party arctic"))
                .containsExactly("cold");
        assertThat(fears(SCOUT + "give Scout water --count 1\nweather party temperate"))
                .containsExactly("thirst");
        assertThat(fears(SCOUT + "expose Scout darkness\nexpose Scout anthrax --no-save"))
                .containsExactly("anthrax");
        assertThat(fears(SCOUT + "damage Scout 30")).containsExactly("dying");
        assertThat(fears(SCOUT + "weather party temperate")).isEmpty();
    }
}
