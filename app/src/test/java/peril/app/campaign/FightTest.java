package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.campaign.line.Completion;

/** A fight in a campaign, as the GM and the players read it. */
class FightTest {
    private static final String PATHFINDER =
            "rule system pf2e\nadd Amiri --hp 30 --fort 5\nadd Ogre --hp 50 --group foes\ndice Amiri all\n";
    private static final String FIFTH =
            "rule system 5e\nadd Bren --hp 30\nadd Ogre --hp 50 --group foes\nadd Imp --hp 9 --group foes\n";
    private static final String BLEEDING = "condition Amiri dying 2\ncondition Amiri 1d4 persistent bleed\n";

    private Gm gm;

    @BeforeEach
    void open(@TempDir Path folder) {
        gm = Gm.in(folder, 1);
    }

    @AfterEach
    void close() {
        gm.close();
    }

    @Test
    void amiriIsToldThatSheNeeds12AndLivesOnA12() {
        assertThat(gm.says(PATHFINDER + BLEEDING + "turns Ogre,Amiri\nstatus"))
                .containsSubsequence(
                        "Amiri: Recovery check against dying, DC 12, at the start of their next turn, needs 12",
                        "Amiri: Damage from persistent bleed (1d4), at the end of their next turn");
        assertThat(gm.says("turn\nanswer Amiri 12")).contains("succeeds", "Dying 1");
    }

    @Test
    void theBleedingThatComesFirstIsAllowedFor() {
        assertThat(gm.says(PATHFINDER + BLEEDING + "turns Amiri,Ogre\nanswer Amiri 12\nstatus"))
                .contains("dying 1", "DC 12, at the start of their next turn, needs 12");
        assertThat(gm.says("turn\nanswer Amiri 1\nanswer Amiri 2\nturn")).contains("DC 12, +0, needs 12");
    }

    @Test
    void ifEarlierDiceDecideWhatIsNeededARangeIsGiven() {
        gm.says(FIFTH + "set Bren --con 30\nturns Ogre,Bren\nexpose Bren crawler-mucus --dc 20 --rolls 1");
        gm.says("expose Bren cold --temp -10F --dc 20\nadjust Bren cold --due 1r\nturn\nturn --rolls 1,20");
        gm.says("adjust Bren crawler-mucus --due 2r\nadjust Bren cold --due 1r");
        assertThat(gm.says("status")).contains("DC 20, at the end of their turn in round 3, needs 10 to 12");
    }

    @Test
    void firstAidThatMayBeBotchedIsAllowedFor() {
        gm.says(PATHFINDER + "add Kyra --hp 20 --medicine 8\ncondition Amiri dying 1\nturns Ogre,Amiri,Kyra");
        assertThat(gm.says("status")).contains("DC 11, at the start of their next turn, needs 11 (");
        assertThat(gm.says("aid party\nstatus"))
                .contains("DC 11 to 12, at the start of their next turn, needs 11 to 12");
        assertThat(gm.says("turn --rolls 1")).contains("DC 12, +0, needs 12");
    }

    @Test
    void aPlayerWhoRollsTheirSavesRollsTheTenPercentToo() {
        gm.says("add Val --system 3.5 --hp 10\ndice Val saves\ndamage Val 12");
        assertThat(gm.says("advance 1r")).contains("Percent chance of stabilizing");
        assertThat(gm.says("answer Val 00")).contains("shows 100, fails");
        assertThat(gm.says("advance 1r\nanswer Val 7")).contains("shows 7, succeeds");
    }

    @Test
    void anOrderThatComesFirstIsAllowedFor() {
        gm.says(FIFTH + "turns Ogre,Bren\nexpose Bren crawler-mucus --rolls 1\nexpose Bren fire\ndice Bren saves");
        gm.says("when Bren hp under 30 then bonus them saves 5");
        assertThat(gm.says("status")).contains("DC 13, at the end of their next turn, needs 8");
        assertThat(gm.says("turn\nturn")).contains("DC 13, +5, needs 8");
    }

    @Test
    void aHealersCheckThatIsStillToComeGivesARange() {
        gm.says("add Doc --hp 40\nexpose Doc rattlesnake-venom --dc 15 --rolls 20\ntreat Doc --skill 9 --ranks 4");
        assertThat(gm.says("status")).contains("DC 15, in 1 minute, needs 11 to 15");
    }

    @Test
    void theVenomsPainOutlastsItsLastDamage() {
        gm.says("add Doc --hp 40 --endurance 1\nadd Bug --hp 9\nturns Bug,Doc\nexpose Doc large-radscorpion");
        assertThat(gm.says("turn\n".repeat(6) + "turn"))
                .contains("round 4 of 4")
                .doesNotContain("Pain ends");
        assertThat(gm.says("status"))
                .contains("Doc: The dose of large radscorpion wears off, at the start of Bug's next turn");
        assertThat(gm.says("turn")).contains("Pain ends.");
    }

    @Test
    void theFightIsStillShownWhenWhoeverWasActingIsRemoved() {
        gm.says(FIFTH + "turns Ogre,Bren,Imp\nremove Ogre");
        assertThat(gm.says("status")).contains("Round 1: the turn of someone who has left. Then Bren, Imp.");
    }

    @Test
    void aBonusThatWillHaveRunOutIsNotCounted() {
        gm.says(FIFTH + "expose Bren cold --temp -10F\nbonus Bren saves 4 --for 10min");
        assertThat(gm.says("status")).contains("DC 10, in 1 hour, needs 10");
        gm.says("turns Ogre,Imp,Bren\nexpose Bren crawler-mucus --rolls 1\nbonus Bren saves 2 --name song --for 1r");
        assertThat(gm.says("status")).contains("DC 13, at the end of their next turn, needs 7");
        assertThat(gm.says("turn\nturn\nturn --rolls 1\nbonus Bren saves 3 --name x --for 1r\nturn\nstatus"))
                .contains("DC 13, at the end of their next turn, needs 6");
    }

    @Test
    void whatLastsIsListedAtItsPointAndOnce() {
        gm.says(FIFTH + "condition Imp prone --for 2r\nturns Ogre,Bren,Imp");
        gm.says("save Bren con-save 30 --fail \"blinded 1 round\"\nturn\nturn");
        gm.says("save Bren con-save 30 --fail \"blinded 1 round\"\ncondition Ogre stunned --for 3r");
        assertThat(gm.says("status"))
                .containsSubsequence(
                        "Bren: Blinded ends, at the start of Imp's next turn",
                        "Imp: Prone ends, at the end of round 2",
                        "Ogre: Stunned ends, at the start of Imp's turn in round 4")
                .containsOnlyOnce("Blinded ends");
        assertThat(gm.says("status --json").replaceAll("\\s", ""))
                .contains("\"turn\":{\"round\":4,\"whose\":\"Imp\",\"moment\":\"start\"}");
    }

    @Test
    void whatTheDeadBeganIsSeenToEndAsTheNextTurnStarts() {
        gm.says(FIFTH + "turns Ogre,Imp,Bren\ncondition Bren stunned --for 1r\nturn\nset Ogre --status dead");
        assertThat(gm.says("status")).contains("Bren: Stunned ends, at the start of Imp's next turn");
    }

    @Test
    void aPlayerIsToldWhoseTurnItIsOnlyIfTheirGroupIsInTheFight() {
        gm.says(FIFTH + "add Lia --hp 9\nturns Ogre,Imp");
        assertThat(gm.seenBy("Lia")).doesNotContain("Ogre");
        gm.says("turns --add Bren");
        assertThat(gm.says("status --as Lia")).contains("Turn\n  Ogre");
        assertThat(gm.says("status --json --as Lia")).contains("\"turn\"", "Ogre");
    }

    @Test
    void aRollThatIsDueBetweenTwoRoundsKeepsTheRollsBeforeIt() {
        gm.says(PATHFINDER + "add Kyra --hp 9\ncondition Amiri 1d4 persistent bleed\nadvance 3s");
        assertThat(gm.says("turns Amiri,Ogre\nturn\nanswer Amiri 3")).contains("so far: damage 3");
        assertThat(gm.says("answer Amiri 20")).contains("08:00:03  Amiri  3 persistent bleed damage");
    }

    @Test
    void aLatecomersNameAndPlaceAreCompleted() {
        gm.says(FIFTH + "turns Ogre,Bren");
        assertThat(Completion.of("turns --add I", gm.world()).candidates()).containsExactly("Imp");
        assertThat(Completion.of("turns --add Imp --after o", gm.world()).candidates())
                .containsExactly("Ogre");
    }

    @Test
    void advanceNextEndsTheFightAndGoesToWhatItLeft() {
        gm.says(FIFTH + "turns Ogre,Bren\ncondition Bren stunned --for 3r");
        assertThat(gm.says("advance next")).containsSubsequence("The fight is over", "No longer stunned");
        assertThat(gm.clock()).isEqualTo("Day 1 08:00:18");
    }
}
