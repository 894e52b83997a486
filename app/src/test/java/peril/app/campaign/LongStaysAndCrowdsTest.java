package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Play that must survive being stored. */
class LongStaysAndCrowdsTest extends AtTheTable {
    @ParameterizedTest
    @CsvSource({"1002, '2,501,2,500', 1002", "2000, '2,1000,2,999', 2000", "2000, '1,1', 2"})
    void anyoneInTheLargestTownMayBeMet(int size, String rolls, int met) {
        gm.says(
                "remove all\nadd Folk --hp 9 --count " + size
                        + "\nexpose \"Folk 1\" smallpox --no-save --incubation 9d\nadjust \"Folk 1\" smallpox --stage sick\nmingle party 1");
        gm.says("advance to dawn --rolls " + rolls);
        restart();

        assertThat(gm.says("log")).contains("Meets Folk " + met + ".");
    }

    @Test
    void aStayRemembersItsDosesOverARestart() {
        gm.says("expose Scout radiation --source area --intensity light\nadvance 1h\nuse Scout rad-x\nadvance 9h");
        restart();

        assertThat(gm.says("status")).doesNotContain("stops counting");
        assertThat(gm.says("end Scout radiation --rolls 20")).contains("20 +3 +4 rad-x = 27");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "5e", "pf2e"})
    void theDigestDoesNotCallAFirstAiderDying(String game) {
        gm.says(
                "remove all\nadd Ash --hp 9 --system %s\nadd Bo --hp 9 --system %1$s\naid party\nset Ash --status dying\nadvance 1r --rolls 19"
                        .formatted(game));

        assertThat(gm.says("log --digest")).contains("Bo  First aid: passed 1 of 1.");
    }
}
