package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RealDiceTest extends AtTheTable {
    @Test
    void allThatCanBeAskedAtOneInstantIsAskedTogetherAndSurvivesARestart() {
        gm.says("expose all cold --temp -10F --rolls 1,20,1,20\ndice all saves");
        assertThat(gm.says("advance 1h")).contains("""
                Time waits at Day 1 09:00 for:
                  Scout: Fortitude against cold, DC 14, +7, needs 7
                  Doc: Fortitude against cold, DC 14, +0, needs 14
                """);
        restart();
        assertThat(gm.says("answer doc 14")).contains("14 +0 = 14, DC 14, succeeds.  [roll 5 typed]");
        assertThat(gm.says("answer Scout 7")).endsWith("It is now Day 1 09:00.\n");
    }

    @Test
    void anAnswerIsWhatTheDiceCanShow() {
        gm.says("dice Scout all\nexpose Scout electricity --voltage low");
        assertThat(gm.isRefused("answer Scout 21")).contains("1 to 20");
        assertThat(gm.isRefused("answer Doc 5")).contains("No such roll is waiting for Doc");
        assertThat(gm.says("answer Scout 3"))
                .contains("Damage from electricity, 2d6  (so far: Fortitude 3 fails [roll 1])");
        assertThat(gm.isRefused("answer Scout 1")).contains("2 to 12");
        gm.says("answer Scout 9");
        assertThat(gm.hp("Scout")).isEqualTo(13);
        gm.says("damage Scout 1d4*2");
        assertThat(gm.isRefused("answer Scout 3")).contains("cannot show 3");
    }

    @Test
    void duringAWaitTheGmCanOnlyReadAnswerOrUndo() {
        String before = gm.says("dice all all\nstatus");
        gm.says("expose all electricity --voltage low\nanswer Scout 3\nanswer Doc 3\nboost 1 1");
        for (String line : List.of("heal Doc 1", "advance 1h", "continue", "dice all auto", "import party.csv")) {
            assertThat(gm.isRefused(line)).contains("Time waits for a roll");
        }
        assertThat(gm.says("undo --whole").lines()).hasSize(4);
        assertThat(gm.says("status")).isEqualTo(before);
    }

    @Test
    void anAnswerSentTwiceCountsOnce() {
        gm.says("dice Doc all\ndamage Doc 1d4");
        String answer = "answer Doc 2 --ask " + gm.waiting().get(0).ticket();
        gm.says(answer);
        gm.isRefused("answer Doc 2");
        gm.says("damage Doc 1d4");
        assertThat(gm.isRefused(answer)).contains("answered already");
        assertThat(gm.hp("Doc")).isEqualTo(7);
    }

    @Test
    void theRestIsThisInstantsAndAllIsTheCommands() {
        gm.says("expose Scout cold --temp 20F\ndice Scout all\nadvance 3h\nanswer --rest");
        assertThat(gm.clock()).isEqualTo("Day 1 10:00");
        gm.says("answer --all");
        assertThat(gm.clock()).isEqualTo("Day 1 11:00");
        assertThat(gm.waiting()).isEmpty();
        assertThat(gm.says("log")).doesNotContain("typed");
    }

    @Test
    void anAnswerThatStopsTimeSaysSo() {
        gm.says("dice Doc saves\nexpose Doc drowning\nadvance 5min");
        assertThat(gm.says("answer Doc 2"))
                .contains("Time stopped at Day 1 08:01: Doc is drowning.", "Left to play: 4 minutes.");
    }

    @Test
    void aSecretSaveIsNeverAskedFor() {
        gm.says("dice Scout all\nexpose Scout anthrax");
        assertThat(gm.waiting()).isEmpty();
        assertThat(gm.rolls()).isNotEmpty();
    }

    @Test
    void facesThatDoNotFitAreRefusedWithTheWholeCommand() {
        assertThat(gm.isRefused("damage all 1d4 --rolls 2,5")).contains("d4");
        assertThat(gm.isRefused("damage Doc 1d4 --rolls 2,2")).contains("left over");
        assertThat(gm.isRefused("status --rolls 2")).contains("rolls no dice");
    }
}
