package peril.app.views.odds;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ValueBandsTest {
    @Test
    void eachLevelOfExhaustionKeepsItsLine() {
        assertThat(ValueBands.of(Map.of(2, 0.25, 1, 0.5))).containsExactly(entry("1", 0.5), entry("2", 0.25));
    }

    @Test
    void aWeeksNonlethalDamageIsAFewBands() {
        Map<Integer, Double> totals =
                IntStream.rangeClosed(1, 128).boxed().collect(Collectors.toMap(total -> total, total -> 1 / 128.0));
        assertThat(ValueBands.of(totals))
                .containsExactly(
                        entry("1 to 49", 49 / 128.0), entry("50 to 99", 50 / 128.0), entry("100 to 149", 29 / 128.0));
    }
}
