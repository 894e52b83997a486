package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.odds.Odds;
import peril.odds.Query;
import peril.script.Script;

/** The example ladder, against a chain that is written out here from its page and shares no code with the rules. */
class StagedExampleTest {
    private static final int HALF_DAYS = 10;

    /** The chance of death from reaching a stage so many half-days after the onset. */
    private static double death(int stage, int now, double pass) {
        if (stage == 0 || stage == 4) {
            return stage == 4 ? 1 : 0;
        }
        int save = now + (stage == 3 ? 1 : 2);
        return save > HALF_DAYS
                ? 0
                : pass * death(stage == 3 ? 1 : stage - 1, save, pass) + (1 - pass) * death(stage + 1, save, pass);
    }

    private static Table table() throws IOException {
        return new Table()
                .file("valley", Files.readString(Path.of("../examples/glow-valley.yaml")))
                .play("pack valley");
    }

    @ParameterizedTest
    @ValueSource(ints = {-9, -1, 3, 8, 15})
    void theOddsOfDeathMatchTheChain(int fort) throws IOException {
        double pass = Math.max(1, Math.min(19, 21 - (14 - fort))) / 20.0;
        Script script = table().script("add Scout --hp 20 --fort " + fort + "\nexpose Scout glass-lung");

        assertThat(Odds.exact(new Query(script, true, false), Odds.UNWATCHED)
                        .of("Scout")
                        .dead())
                .isCloseTo((1 - pass) * death(1, 0, pass), within(1e-12));
    }

    @Test
    void savesAndAnotherDoseMoveAVictimUpAndDown() throws IOException {
        Table table = table().play("add Scout --hp 20\nexpose Scout glass-lung\nadvance 2h", 5, 2);
        assertThat(table.conditions("Scout")).containsExactly("coughing");
        assertThat(table.play("expose Scout glass-lung", 5).conditions("Scout"))
                .containsExactlyInAnyOrder("coughing", "fatigued");
        assertThat(table.play("advance 1d", 5).conditions("Scout"))
                .contains("unconscious")
                .doesNotContain("coughing");
        assertThat(table.play("advance 12h", 15).conditions("Scout")).containsExactly("coughing");
        assertThat(table.play("advance 1d", 15).hazards("Scout")).isEmpty();
    }

    @Test
    void itEndsAfterItsLongestDuration() throws IOException {
        Table table = table().play("add Scout --hp 20\nexpose Scout glass-lung\nadvance 5d", 5, 1, 5, 15, 5, 15);
        assertThat(table.hazards("Scout")).containsExactly("glass-lung");
        assertThat(table.play("advance 1h", 5).hazards("Scout")).isEmpty();
        assertThat(table.conditions("Scout")).isEmpty();
    }
}
