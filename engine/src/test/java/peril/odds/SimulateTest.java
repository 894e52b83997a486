package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import peril.odds.result.Forecast;
import peril.text.Refusal;

class SimulateTest {
    private static final Query AMBUSH = Ask.atTheEnd(SCOUT + """
            add Doc --hp 14 --con 11
            expose all anthrax
            expose Doc electricity --voltage medium
            advance 9d
            """);

    @Test
    void oneSeedGivesOneResultOnAnyNumberOfThreads() {
        Forecast alone = Ask.sampled(AMBUSH, 10_001, 7, 1);

        assertThat(Ask.sampled(AMBUSH, 10_001, 7, 2)).isEqualTo(alone);
        assertThat(Ask.sampled(AMBUSH, 10_001, 7, 5)).isEqualTo(alone);
        assertThat(Ask.sampled(AMBUSH, 10_001, 8, 1)).isNotEqualTo(alone);
    }

    @Test
    void aboutNineteenIntervalsInTwentyHoldTheTrueChance() {
        double truth = Ask.exact(AMBUSH).anyoneDies();

        long held = LongStream.range(0, 200)
                .mapToObj(seed -> Ask.sampled(AMBUSH, 200, seed, 1))
                .map(forecast -> forecast.interval(forecast.anyoneDies()))
                .filter(range -> range.low() <= truth && truth <= range.high())
                .count();
        assertThat(held).isBetween(180L, 198L);
    }

    @Test
    void whatNoTrialShowedIsStillPossible() {
        Forecast forecast = Ask.sampled(Ask.atTheEnd(SCOUT), 1000, 1, 1);

        assertThat(forecast.interval(0).low()).isZero();
        assertThat(forecast.interval(0).high()).isCloseTo(0.003827, within(1e-6));
    }

    @Test
    void diceWithTooManyTotalsToRememberAreStillRolledFairly() {
        Query query = Ask.atTheEnd("add Ox --system special --hp 900\ndamage Ox d200\ndamage Ox 3d100\ndamage Ox 1d4");

        assertThat(Ask.sampled(query, 20_000, 1, 1).of("Ox").meanHp())
                .isCloseTo(900 - 100.5 - 151.5 - 2.5, within(2.5));
    }

    @Test
    void noTrialsAreRefused() {
        assertThatThrownBy(() -> new Sampling(0, 1))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("1 to 100,000,000");
    }
}
