package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.odds.result.Forecast;
import peril.script.Script;

/** In 3.5 smoke never kills, so every round of a long stay must be followed. */
class LongStaysTest {
    private static Forecast inSmokeFor(String stay) {
        Script script =
                Script.parse("rule system 3.5\nadd Val --level 3 --hp 22 --fort 3\nexpose Val smoke\nadvance " + stay);
        return Odds.of(new Query(script, false, false), Precision.GLANCE, Odds.UNWATCHED);
    }

    @Test
    void trialsThatCannotBeRememberedAreFew() {
        // Their steps alone would afford 130.
        Forecast halfADay = inSmokeFor("12h");
        assertThat(halfADay.trials()).isEqualTo(20);
        assertThat(halfADay.of("Val").out()).isEqualTo(1);
    }

    @Test
    void thoseThatCanAreNot() {
        assertThat(inSmokeFor("1h").trials()).isGreaterThanOrEqualTo(150);
    }
}
