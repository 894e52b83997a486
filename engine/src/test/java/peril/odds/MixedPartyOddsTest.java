package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.RandomScripts;
import peril.dice.TooLarge;
import peril.odds.result.Forecast;
import peril.script.Script;

/** The odds agree with play when percentile characters and objects take part, and people come, go and are renamed. */
class MixedPartyOddsTest {
    @Test
    void theSolverAgreesWithPlay() {
        int solved = 0;
        for (int seed = 0; seed < 30; seed++) {
            String text = RandomScripts.mixed(seed);
            Script script = Script.parse(text);
            try {
                Forecast exact = Odds.exact(new Query(script, false, false), Odds.UNWATCHED);
                Chances.assertSampled(Chances.played(script, 200), Chances.of(exact), 200, text);
                solved++;
            } catch (TooLarge tied) {
                assertThat(tied).as(text).hasMessageContaining("may fall or change in skill while treating");
            }
        }
        assertThat(solved).isGreaterThan(20);
    }
}
