package peril.games.fifth;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.hazard.Creature;

/** Short and long rests, Hit Dice, and what interrupts them. */
class RestsTest {
    private final Table table = Table.with("""
            rule system 5e
            add Lia --level 3 --hp 30 --con 14 --con-save 2 --hit-die d10
            add Ogre --hp 50
            """);

    private int dice(String who) {
        Creature creature = table.world().creature(who);
        return new HitPointDice().left(creature.sheet(), creature.vitals());
    }

    @Test
    void aShortRestSpendsDiceWhileOneWouldNotBeWasted() {
        table.play("damage Lia 20\nrest Lia short").says("Begins a short rest, until 09:00.");
        table.play("advance 59min").leaves("Lia", "up 10/30");
        table.play("advance 1min", 10, 1)
                .saysOnly(
                        "The short rest ends. Hit Die, d10: 10 +2 = 12. Heals 12 hit points, now 22 of 30. 2 Hit Dice left.",
                        "Hit Die, d10: 1 +2 = 3. Heals 3 hit points, now 25 of 30. 1 Hit Die left.");
        assertThat(dice("Lia")).isEqualTo(1);
    }

    @Test
    void sevenWoundsAreTooFewForADieThatHealsSevenAndAHalf() {
        table.play("damage Lia 7\nrest Lia short\nadvance 1h").says("too lightly hurt");
        table.play("damage Lia 1\nrest Lia short\nadvance 1h", 2).leaves("Lia", "up 26/30");
    }

    @Test
    void theNumberThatIsToldIsSpentAsFarAsTheyHaveIt() {
        table.play("damage Lia 2\nrest Lia short --dice 2\nadvance 1h", 1, 1).leaves("Lia", "up 30/30");
        table.play("damage Lia 20\nrest Lia short --dice 0\nadvance 1h").leaves("Lia", "up 10/30");
        table.play("rest Lia short --dice 3\nadvance 1h", 4).leaves("Lia", "up 16/30");
        table.play("rest Lia short\nadvance 1h").says("Has no Hit Dice left.");
    }

    @Test
    void aDieHealsAtLeastOneAndIsAD8UnlessGiven() {
        table.play("add Imp --hp 9 --con 3\ndamage Imp 5\nrest Imp short\nadvance 1h", 2)
                .says("d8: 2 -4, which counts as 1")
                .leaves("Imp", "up 5/9");
    }

    @Test
    void diceMayBeSpentOneByOneAfterTheRest() {
        table.play("damage Lia 20\nrest Lia short --now --dice 1", 5).leaves("Lia", "up 17/30");
        table.play("rest Lia short --now", 1, 1).leaves("Lia", "up 23/30");
        assertThat(dice("Lia")).isZero();
    }

    @Test
    void aNightGivesAllDiceBackEvenToTheUnhurt() {
        table.play("set Lia --hit-dice 0\nadvance to 06:00").says("All Hit Dice are back.");
        assertThat(dice("Lia")).isEqualTo(3);
        table.play("set Lia --hit-dice 1\nset Lia --level 4");
        assertThat(dice("Lia")).isEqualTo(2);
    }

    @Test
    void damageOrAFightBreaksAShortRest() {
        table.play("damage Lia 20\nset Lia --temp-hp 5\nrest all short\nadvance 59min\ndamage Lia 1")
                .says("The short rest is broken.");
        table.play("advance 1h\nrest Lia short\nturns Ogre")
                .play("turns --add Lia")
                .says("is broken");
        table.play("advance 2h").leaves("Lia", "up 10/30");
    }

    @Test
    void aBlowThatDoesNothingAndOthersFightsBreakNothing() {
        table.play("set Lia --immune fire\ndamage Lia 9\nrest Lia short\ndamage Lia \"9 fire\"\nturns Ogre");
        table.play("advance 1h", 7).leaves("Lia", "up 30/30");
    }

    @Test
    void nobodyBeginsARestAtZero() {
        table.play("damage Lia 30\nstabilize Lia\nrest all long", 1).says("Cannot begin a rest at 0 hit points.");
        table.play("advance 8h").leaves("Lia", "up 1/30");
    }

    @Test
    void aLongRestGivesWhatANightGivesAtAnyHour() {
        table.play("damage Lia 9\ncondition Lia exhaustion 2\nset Lia --temp-hp 3 --hit-dice 0\nrest Lia long");
        table.play("advance 8h")
                .says("Day 1 16:00", "The long rest ends.", "Temporary hit points end. All Hit Dice are back.")
                .leaves("Lia", "up 30/30, exhaustion 1");
    }

    @Test
    void hitAtOneMinuteToSixSheIsNotWholeUntilSeven() {
        table.play("advance to 05:59\ndamage Lia 9").says("The night's rest is put back to 07:00.");
        table.play("advance to 06:59").leaves("Lia", "up 21/30");
        table.play("advance 1min").leaves("Lia", "up 30/30");
        table.play("damage Lia 9\nadvance to 06:00").leaves("Lia", "up 30/30");
    }

    @Test
    void theNightRunsFromTen() {
        table.play("advance to 21:59\ndamage Lia 9\nadvance 1min\ndamage Ogre 9\nadvance to 06:00")
                .leaves("Lia", "up 30/30")
                .leaves("Ogre", "up 41/50");
    }

    @Test
    void aFightCountsOnceWithItsAmbushItsBlowsAndAnyNewOrder() {
        table.play("advance to 23:00\ndamage Lia 3\nturns Ogre,Lia\ndamage Lia 3\nturn\nturn\nturns Lia,Ogre");
        table.play("advance to 23:59\ndamage Lia 3\nadvance to 07:00").leaves("Lia", "up 30/30");
    }

    @Test
    void aFightThatRunsOnPastBedtimePutsTheNightBackOnce() {
        table.play("advance to 21:59\nturns Ogre,Lia" + "\nturn".repeat(20));
        table.play("turn").says("The night's rest is put back to 07:00.");
        table.play("turn\n".repeat(60) + "damage Lia 3\nadvance to 06:59").leaves("Lia", "up 27/30");
        table.play("advance 1min").leaves("Lia", "up 30/30");
    }

    @Test
    void nobodyRestsWhileTheyTakeTurnsButTheyMayAsTheFightEnds() {
        table.play("damage Lia 9\nturns Ogre,Lia\nrest Lia short").play("turn").says("The short rest is broken.");
        table.play("turn\nrest Lia short").play("advance 1h", 7).leaves("Lia", "up 30/30");
    }

    @Test
    void aSecondFightCountsAgainAndSoDoesDamageAnHourOn() {
        table.play("advance to 23:00\nturns Ogre,Lia\nadvance to 23:30\nturns Ogre,Lia")
                .says("put back to 08:00");
        table.play("advance to 00:30\ndamage Lia 1").says("put back to 09:00");
        table.play("advance to 08:30\ndamage Lia 1").says("put back to 10:00");
    }

    @Test
    void aRestThatIsPutBackEightHoursIsLost() {
        table.play("rest Lia long\ndamage Lia 1" + "\nadvance 1h\ndamage Lia 1".repeat(6))
                .says("put back to 23:00");
        table.play("advance 1h\ndamage Lia 1").says("The long rest has been put back too often, and is lost.");
        table.play("advance to 22:00\ndamage Lia 1" + "\nadvance 1h\ndamage Lia 1".repeat(7))
                .says("The night's rest has been put back too often");
        table.play("advance to 05:30\ndamage Lia 1\nadvance to 20:00")
                .says("Dawn: the night's rest was lost")
                .leaves("Lia", "up 13/30");
        table.play("advance to 06:00").leaves("Lia", "up 30/30");
    }

    @Test
    void aCalledRestThatIsGivenUpLeavesTheNightWithItsInterruptions() {
        table.play("advance to 23:00\nrest Lia long\ndamage Lia 9")
                .saysOnly(
                        "Begins a long rest, until 07:00.",
                        "9 damage, 21 of 30 left. The long rest is put back to 08:00.");
        table.play("advance to 03:00\nrest Lia --stop\nadvance to 06:30").leaves("Lia", "up 21/30");
        table.play("advance to 07:00").leaves("Lia", "up 30/30");
    }

    @Test
    void aNightThatWasPutBackGivesNothingBesideACalledRest() {
        table.play("condition Lia exhaustion 3\nadvance to 23:00\ndamage Lia 9\nadvance to 06:30\nrest Lia long");
        table.play("advance to 14:00").leaves("Lia", "up 21/30, exhaustion 3");
        table.play("advance to 07:00").leaves("Lia", "up 30/30, exhaustion 2");
    }

    @Test
    void byTheOlderRuleNoLevelGoesWhileHungerRuns() {
        table.play("condition Lia exhaustion 2\nexpose Lia hunger\nadvance to 06:00")
                .leaves("Lia", "up 30/30, exhaustion 1; hunger");
        table.play("rule exhaustion 2014\ndamage Lia 5\nadvance to 06:00")
                .says("Exhaustion does not ease without food and drink.")
                .leaves("Lia", "up 30/30, exhaustion 1; hunger");
        table.play("end Lia hunger\nrest Lia long\nadvance 8h").leaves("Lia", "up 30/30");
    }

    @Test
    void sewerPlagueHalvesHitDiceButALongRestStillReturnsThem() {
        table.play("expose Lia sewer-plague --no-save --incubation 1h\nadvance 1h\ndamage Lia 20");
        table.play("rest Lia short --dice 1\nadvance 1h", 7).leaves("Lia", "up 14/30, exhaustion 1; sewer-plague");
        table.play("rest Lia long\nadvance 8h").leaves("Lia", "up 14/30, exhaustion 1; sewer-plague");
        assertThat(dice("Lia")).isEqualTo(3);
    }

    @Test
    void cackleFeverIsSavedAgainstAsEachLongRestEndsAndAtNoOtherDawn() {
        table.play("expose Lia cackle-fever --no-save --incubation 1h\nadvance 1h\nrest Lia long");
        table.play("advance to 17:00", 20).says("The long rest ends", "against cackle fever");
        table.play("advance to 23:00\nadvance to 23:00\ndamage Lia 1\nadvance to 06:59");
        table.play("advance 1min", 20).says("2 of 3");
        table.play("rest Lia none\nadvance 3d\nrest Lia long\nadvance 7h");
        table.play("advance 1h", 20).leaves("Lia", "up 30/30");
    }

    @Test
    void whatCannotBeUsedIsRefused() {
        table.refuses("rest Lia short --dice 4", "at most 3 Hit Dice")
                .refuses("rest Lia long --dice 1", "--dice is for a short rest")
                .refuses("rest Lia short --for 2h", "--for is for a long rest")
                .refuses("rest Lia bed --for 2h", "--for is for a long rest")
                .refuses("rest Lia long --stop", "Leave out long")
                .refuses("rest Lia long --for 0h", "0")
                .refuses("rest Lia", "none, nightly, bed, short, long")
                .refuses("set Lia --hit-die d7", "d4, d6, d8, d10, d12, d20")
                .refuses("set Lia --hit-dice 4", "at most 3 Hit Dice")
                .refuses("add Val --system pf2e --hp 9 --hit-die d8", "no --hit-die");
    }
}
