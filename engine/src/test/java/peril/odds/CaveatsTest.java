package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Sweep;
import peril.odds.result.Forecast;
import peril.script.StartingPoint;
import peril.world.World;

/** Odds that would mislead if they did not say whom and what they leave out. */
class CaveatsTest {
    @Test
    void someoneWhoIsDeadAlreadyDoesNotCountAsDying() {
        World world = Table.with(SCOUT + "add Doc --hp 5\ndamage Doc 40\ndamage Scout 30")
                .world();
        Query query = Query.ifNothingChanges(StartingPoint.of(world));

        Forecast exact = Ask.exact(query);

        assertThat(exact.anyoneDies()).isCloseTo(0.64, within(1e-12));
        assertThat(exact.caveats().deadAtStart()).containsExactly("Doc");
        assertThat(Ask.sampled(query, 4000, 1, 1).anyoneDies()).isCloseTo(0.64, within(0.03));
        assertThat(swept(query, "dead")).isCloseTo(0.64, within(1e-9));
        World unhurt = Table.with(SCOUT + "add Doc --hp 5\ndamage Doc 40").world();
        assertThat(swept(Query.ifNothingChanges(StartingPoint.of(unhurt)), "out"))
                .isZero();
    }

    private static double swept(Query query, String outcome) {
        List<Axis> once = List.of(new Axis("any", List.of("1")));
        return Sweep.of(values -> query, once, Outcome.of(outcome, "", List.of(query)), Precision.USUAL, Odds.UNWATCHED)
                .cells()
                .get(0)
                .figure();
    }

    @Test
    void whoeverAllSkippedIsSaidToBeLeftOut() {
        Forecast forecast = Ask.exact(Ask.untilClear(SCOUT + "add Drifter --system pf2e --hp 9\nexpose all anthrax"));

        assertThat(forecast.caveats().leftOut()).containsOnlyKeys("Drifter");
        assertThat(forecast.isLeftOut(forecast.of("Drifter"))).isTrue();
        assertThat(forecast.isLeftOut(forecast.of("Scout"))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            expose Scout darkness                                                       | darkness
            set Scout --fort 40; rule natural-rolls off; expose Scout cold --temp 0F --daily 20:00-06:00 | cold
            rations Scout triple; rule gorging-cures off; expose Scout glutton-syndrome --no-save | glutton-syndrome
            """)
    void whatCanEndIsFollowedToItsEndBesideWhatCannot(String endless, String hazard) {
        Query query = Ask.untilClear(SCOUT + endless.replace(';', '\n') + "\nexpose Scout salmonella --no-save");

        for (Forecast forecast : List.of(Ask.exact(query), Ask.sampled(query, 200, 1, 2))) {
            assertThat(forecast.caveats().leftAside()).containsExactly(Map.entry("Scout", List.of(hazard)));
            assertThat(forecast.of("Scout").hazards()).doesNotContainKey("salmonella");
        }
    }

    @Test
    void theSheetIsAsTheScriptLeavesIt() {
        Forecast forecast = Ask.exact(Ask.atTheEnd(SCOUT + "give Scout cold-gear\ntake Scout cold-gear"));

        assertThat(forecast.of("Scout").sheet().gear()).isEmpty();
    }

    @Test
    void theUsualOutcomeForAPercentileCharacterIsBeingOut() {
        Query query = Ask.atTheEnd(SCOUT + "add Drifter --system special --hp 9");

        assertThat(Outcome.usual(query, "drifter").name()).isEqualTo("out");
        assertThat(Outcome.usual(query, "Scout").name()).isEqualTo("dead");
    }
}
