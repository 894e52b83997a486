package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.dice.TooLarge;
import peril.odds.result.Forecast;
import peril.odds.work.Effort;
import peril.text.Refusal;

/** Questions that have no answer, or none within reach. */
class GivingUpTest {
    private static final String FOUR_DISEASES = SCOUT + """
            expose Scout anthrax
            expose Scout hantavirus
            expose Scout blood-fly-virus
            expose Scout smallpox
            advance 30d
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            expose Scout darkness                                            | darkness
            expose Scout cold --temp 0F --daily 20:00-06:00                  | cold
            give Scout gas-mask; expose Scout acid-fumes --strength potent   | acid-fumes
            rations Scout triple; expose Scout glutton-syndrome --no-save; rule gorging-cures off | glutton-syndrome
            rule natural-rolls off; set Scout --fort -9; expose Scout salmonella | salmonella
            """)
    void aHazardThatCannotEndIsRefusedByName(String lines, String hazard) {
        Query query = Ask.untilClear(SCOUT + lines.replace(';', '\n'));

        assertThatThrownBy(() -> Ask.exact(query))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("Scout", hazard, "cannot end");
        assertThatThrownBy(() -> Ask.sampled(query, 100, 1, 2))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(hazard);
    }

    @Test
    void drowningEndsInDeath() {
        assertThat(Ask.exact(Ask.untilClear(SCOUT + "expose Scout drowning")).anyoneDies())
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void aProblemThatWouldOutgrowMemoryPointsToSimulate() {
        assertThatThrownBy(() ->
                        Odds.exact(Ask.atTheEnd(FOUR_DISEASES), new Effort(4 << 20, Long.MAX_VALUE, 1), Odds.UNWATCHED))
                .isInstanceOf(TooLarge.class)
                .hasMessageContainingAll("Scout", "simulate");
    }

    @Test
    void aProblemThatIsLargeAtItsOutsetIsGivenUpWhileOneThatGrowsLateIsSolved() {
        Effort effort = new Effort(1 << 20, 64 << 20, Long.MAX_VALUE, 1);
        String illness = SCOUT + "expose Scout hantavirus\nadvance ";

        assertThat(Odds.exact(Ask.atTheEnd(illness + "12d"), effort, Odds.UNWATCHED))
                .isEqualTo(Ask.exact(Ask.atTheEnd(illness + "12d")));
        assertThatThrownBy(() -> Odds.exact(Ask.atTheEnd(illness + "100y"), effort, Odds.UNWATCHED))
                .isInstanceOf(TooLarge.class);
    }

    @Test
    void aPartyThatWillNotFitSideBySideIsSolvedInTurn() {
        Query query =
                Ask.atTheEnd(SCOUT + "add Doc --hp 20\nadd Ox --hp 30 --con 12\nexpose all hantavirus\nadvance 12d");
        Forecast inTurn = Odds.exact(query, new Effort(64 << 20, Long.MAX_VALUE, 1), Odds.UNWATCHED);

        assertThat(Odds.exact(query, new Effort(192 << 20, Long.MAX_VALUE, 3), Odds.UNWATCHED))
                .isEqualTo(inTurn);
        assertThatThrownBy(() -> Odds.exact(query, new Effort(1 << 20, Long.MAX_VALUE, 1), Odds.UNWATCHED))
                .isInstanceOf(TooLarge.class);
        assertThat(Odds.exact(query, new Effort(4 << 20, Long.MAX_VALUE, 3), Odds.UNWATCHED))
                .isEqualTo(inTurn);
    }

    @Test
    void whatIsSlowToSolveIsSampledAlikeOnAnyNumberOfCores() {
        Query query = Ask.atTheEnd(FOUR_DISEASES);

        assertThat(Odds.of(query, Precision.ROUGH, Effort.full().on(1), Odds.UNWATCHED))
                .isEqualTo(Odds.of(query, Precision.ROUGH, Effort.full().on(5), Odds.UNWATCHED));
        assertThat(Odds.of(Ask.atTheEnd(FOUR_DISEASES), Precision.ROUGH, Odds.UNWATCHED)
                        .isExact())
                .isFalse();
        assertThat(Odds.of(Ask.untilClear(SCOUT + "expose Scout anthrax"), Precision.ROUGH, Odds.UNWATCHED)
                        .isExact())
                .isTrue();
    }

    @Test
    void interruptingTheThreadStopsTheWork() {
        Query query = Ask.atTheEnd(FOUR_DISEASES);
        Thread asker = Thread.currentThread();
        try {
            assertThatThrownBy(() -> Odds.exact(query, fraction -> asker.interrupt()))
                    .isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
            assertThatThrownBy(() -> Odds.simulate(
                            query, new Sampling(Sampling.MOST_TRIALS, 1, 1), fraction -> asker.interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void progressRunsFromNoughtTowardsOne() {
        List<Double> heard = new ArrayList<>();
        Odds.exact(Ask.atTheEnd(SCOUT + "add Doc --hp 20\nexpose all hantavirus\nadvance 30d"), heard::add);

        assertThat(heard).hasSizeGreaterThan(2).isSorted().allMatch(fraction -> fraction >= 0 && fraction <= 1);
    }

    @Test
    void longTrialsShowProgressToo() {
        List<Double> heard = new ArrayList<>();
        Query query = Ask.atTheEnd(SCOUT + "give Scout gas-mask\nexpose Scout smoke\nadvance 1d");
        Odds.simulate(query, new Sampling(10, 1, 1), heard::add);

        assertThat(heard).hasSizeGreaterThan(3).isSorted();
    }
}
