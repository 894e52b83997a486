package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.hazard.Party;
import peril.play.Event;

class DiseaseTest {
    /** Scout has just shown the first symptoms, and heals nothing by resting. */
    private static Table sickWith(String disease, Integer... initial) {
        return Party.scout()
                .play("rest Scout none\nexpose Scout " + disease + " --no-save --incubation 1s\nadvance 1s", initial);
    }

    @Test
    void oneSuccessOnExposureEndsIt() {
        Party.scout()
                .play("expose Scout anthrax\nadvance 9d", 13)
                .saysOnly("Exposed to anthrax (inhaled). Fortitude against anthrax: 13 +3 = 16, DC 16, succeeds.")
                .leaves("Scout", "up 22/22");
    }

    @Test
    void someoneWhoHasItDoesNotRollAgain() {
        Party.scout()
                .play("expose Scout anthrax", 12, 2)
                .says("fails. Infected; incubates for 2 days (1d2: 2).")
                .play("expose Scout anthrax --route injury")
                .says("Already has it, so there is no roll.")
                .leaves("Scout", "up 22/22; anthrax");
    }

    @Test
    void itTakesTwoSuccessesInARow() {
        sickWith("dysentery")
                .saysOnly(
                        "Goes without rest from now on.",
                        "Exposed to dysentery (ingested, no-save, incubation 1 second). Infected; incubates for 1 second.",
                        "First symptoms of dysentery. Nauseated.")
                .play("advance 3d", 10, 9, 1, 10)
                .says("1 of 2 in a row.", "fails. 1 Con damage", "1 of 2 in a row.")
                .leaves("Scout", "up 22/22, Con 12, nauseated; dysentery")
                .play("advance 1d", 10)
                .says("Recovers from dysentery. No longer nauseated.")
                .leaves("Scout", "up 22/22, Con 12");
    }

    @Test
    void aStarSavesAgainWithConAsItNowStandsAndOnePointBecomesDrain() {
        sickWith("anthrax")
                .play("bonus Scout fort:disease 1\nadvance 1d", 11, 4, 13)
                .says(
                        "11 +3 +1 bonus = 15, DC 16, fails.",
                        "Con drain save against anthrax: 13 +1 +1 bonus = 15, DC 16, fails. 1 point of that Con is drained for good.")
                .leaves("Scout", "up 16/16, Con 8 (1 drained); anthrax")
                .play("end Scout anthrax\nrest Scout bed\nadvance 9d")
                .says("Clear of anthrax.")
                .leaves("Scout", "up 22/22, Con 12 (1 drained)");
    }

    @Test
    void allTheDamageLandsBeforeTheStarSavesWhichCountTowardNoStreak() {
        sickWith("hantavirus", 1)
                .play("advance 1d", 1, 2, 2, 11, 20)
                .says("2 Str damage", "2 Con damage", "Str drain save against hantavirus: 11 +2 = 13", "Con drain save")
                .play("advance 1d", 20)
                .leaves("Scout", "up 19/19, Str 7 (1 drained), Con 11; hantavirus");
    }

    @Test
    void aStarWithNoPointLandedOrOnTheDeadCallsForNoSave() {
        sickWith("hantavirus", 1)
                .play("damage Scout 9 --ability str\nadvance 1d", 1, 2, 1, 20)
                .leaves("Scout", "up 22/22, Str 0, Con 12, helpless; hantavirus")
                .play("set Scout --str-damage 0 --con-damage 12\nadvance 1d", 1, 1, 1)
                .leaves("Scout", "dead 4/4, Str 9, Con 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gas mask", "breather"})
    void aMaskBlocksTheInhaledRouteAlone(String mask) {
        Party.scout()
                .play("give Scout " + mask + "\nexpose Scout anthrax --no-save")
                .says("The " + mask + " keeps out anthrax.")
                .leaves("Scout", "up 22/22")
                .play("expose Scout anthrax --route contact", 20);
    }

    @Test
    void theGmMayReplaceTheIncubationAndTheDc() {
        Party.scout()
                .play("expose Scout Mad Bovine Disease --incubation 30y --dc 30", 19)
                .play("advance 10949d")
                .play("advance 2d", 1, 2, 19, 1)
                .says("Day 10951 08:00", "3 Int damage", "DC 30, fails.");
    }

    @Test
    void theGmIsRemindedDailyOfContagionUntilItEnds() {
        Table table = Party.of(Party.SCOUT, Party.DOC).play("expose Scout pneumonia --no-save\nadvance 9d", 2, 20, 20);

        assertThat(table.events().stream().filter(event -> event.kind() == Event.Style.REMINDER))
                .map(Event::toString)
                .containsExactly(
                        "Day 3 08:00  Scout  Reminder: Pneumonia is contagious: expose anyone in close company.",
                        "Day 4 08:00  Scout  Reminder: Pneumonia is contagious: expose anyone in close company.");
        table.leaves("Doc", "up 14/14");
    }

    @Test
    void tripleRationsDelayGluttonSyndromeAndKeepTheStreak() {
        sickWith("glutton-syndrome")
                .play("advance 1d", 20)
                .play("rations Scout triple\ntreat Scout --skill 9 --ranks 1\nadvance 5d")
                .says("On triple rations from now on.", "Triple rations hold off glutton syndrome today, with no roll.")
                .leaves("Scout", "up 22/22, Str 9; glutton-syndrome")
                .play("rations Scout normal\nadvance 1d", 1, 20)
                .leaves("Scout", "up 22/22, Str 9");
    }

    @Test
    void aHouseRuleMakesGorgingCureThatDiseaseAlone() {
        sickWith("glutton-syndrome")
                .play("rule gorging-cures on\nrations Scout triple\nadvance 2d")
                .leaves("Scout", "up 22/22, Str 9");
        sickWith("dysentery")
                .play("rule gorging-cures on\nrations Scout triple\nadvance 1d", 1, 1)
                .says("fails");
    }

    @ParameterizedTest
    @CsvSource({"muscular-degeneration, str, Str 9", "tuberculosis, con, Con 12"})
    void aWastingDiseaseStopsOneAbilityHealingFromItsSymptomsToItsEnd(String disease, String ability, String score) {
        Party.scout()
                .play("damage Scout 1 --ability " + ability + "\nexpose Scout " + disease
                        + " --no-save --incubation 1d\nadvance 1d")
                .leaves("Scout", "up 22/22, " + score + "; " + disease)
                .play("damage Scout 1 --ability wis\ndamage Scout 1\nadvance 1d", 20)
                .says("does not heal while the wasting disease lasts.")
                .leaves("Scout", "up 22/22, " + score + "; " + disease)
                .play("advance 2d", 20)
                .leaves("Scout", "up 22/22");
    }

    @Test
    void aWastedAbilityHealsOnTheGmsWordOrByHouseRule() {
        sickWith("tuberculosis").play("heal Scout 1 --ability con").leaves("Scout", "up 22/22; tuberculosis");
        sickWith("tuberculosis")
                .play("rule wasting off\nrest Scout nightly\nadvance 23h")
                .leaves("Scout", "up 22/22; tuberculosis");
    }

    @Test
    void aHealerRollsBeforeEachDailySaveAndNoOther() {
        Party.scout()
                .play("treat Scout --skill 9 --ranks 6\nbonus Scout fort 1\nrest Scout none")
                .says("In the care of a healer: skill +9, 6 ranks.")
                .play("expose Scout anthrax\nadvance 1d", 2, 1)
                .play("advance 1d", 6, 5, 1, 20)
                .says(
                        "Healer's check against anthrax: 6 +9 = 15, DC 15, succeeds.",
                        "5 +3 +1 bonus +6 treatment = 15",
                        "20 +2 +1 bonus = 23")
                .play("advance 1d", 5, 13)
                .says("5 +9 = 14, DC 15, fails. Fortitude against anthrax: 13 +2 +1 bonus = 16")
                .play("treat Scout --stop\ntreat Scout --stop\nadvance 1d", 13)
                .says("No longer in a healer's care.", "In no healer's care, so nothing changes.", "Recovers");
    }

    @Test
    void aHealersOneAndTwentyAreOrdinaryNumbers() {
        sickWith("dysentery")
                .play(
                        "treat Scout --skill 14 --ranks 1\nadvance 1d\ntreat Scout --skill -6 --ranks 1\nadvance 1d",
                        1,
                        20,
                        20,
                        20)
                .says("1 rank.", "1 +14 = 15, DC 15, succeeds.", "20 -6 = 14, DC 15, fails.");
    }

    @Test
    void aHealerInThePartyGivesTheSkillOnTheirSheet() {
        sickWith("dysentery")
                .play(Party.DOC + " --treat-injury 8 --treat-ranks 5\ntreat Scout --by doc\nadvance 1d", 7, 5)
                .says("In the care of Doc: skill +8, 5 ranks.", "7 +8 = 15", "5 +3 +5 treatment = 13")
                .play("treat Scout --by Doc --ranks 0")
                .says("skill +8, 0 ranks. With no ranks it adds nothing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"damage Doc 99", "condition Doc paralyzed --for 1r", "remove Doc"})
    void careStopsWhenTheHealerCannotGiveIt(String fate) {
        sickWith("dysentery")
                .play(Party.DOC + "\ntreat Scout --by Doc\n" + fate + "\nadvance 1d", 20)
                .says("Scout  Doc can no longer treat them.");
    }

    @Test
    void careStopsWhenAHazardFellsTheHealerAsTimePasses() {
        sickWith("dysentery")
                .play(Party.DOC + "\ntreat Scout --by Doc\nexpose Doc knockout-gas", 20)
                .play("advance 1d", 1, 1, 20)
                .says("08:01:01  Scout  Doc can no longer treat them.");
    }

    @Test
    void theDeadAreNotToldThatTheirHealerHasGone() {
        Party.of(Party.SCOUT, Party.DOC, "treat Scout --by Doc", "damage Scout 99")
                .play("damage Doc 99\nremove Doc")
                .saysOnly("99 damage, -85 of 14 left. Dead.", "Leaves the game.");
    }
}
