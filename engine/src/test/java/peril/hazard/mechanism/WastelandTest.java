package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.Table.times;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.hazard.Party;

class WastelandTest {
    @ParameterizedTest
    @CsvSource({"heat, 3600, 1d4", "heat --severity extreme, 600, 1d6"})
    void heatGetsHarderWithEachSave(String heat, int seconds, String damage) {
        Table table = Party.scout()
                .play("expose Scout " + heat + "\nadvance " + (seconds - 1) + "s")
                .play("advance 1s", 8, 12)
                .says("Survival check against heat: 8 +6 = 14", "12 +3 = 15, DC 15, succeeds.")
                .play("advance " + 2 * seconds + "s", 12, 4, 14)
                .says("DC 16, fails. 4 fire damage", "DC 17, succeeds.")
                .leaves("Scout", "up 18/22, fatigued; heat");

        assertThat(table.rolled()).containsExactly("1d20", damage, "1d20");
    }

    @Test
    void coldGearIsMinusFourInTheHeatAndSurvivalKeepsItsOwnClock() {
        Party.of(Party.SCOUT + " --gear cold-gear")
                .play("expose Scout cold --temp 30F --for 1min\nexpose Scout heat\nadvance 1h", 1, 20, 9, 12)
                .says("Fortitude against heat: 12 +3 -4 cold gear +4 Survival = 15")
                .play("advance 23h", times(23, 20))
                .play("advance 1h", 8, 20)
                .says("Survival check against heat");
    }

    @Test
    void inHeatGearNoSaveIsMadeOrCounted() {
        Party.scout()
                .play("give Scout heat-gear\nexpose Scout heat\nadvance 3h")
                .says("The heat gear keeps out heat.")
                .play("take Scout heat-gear\nadvance 1h", 1, 12)
                .says("DC 15, succeeds.");
    }

    @Test
    void thirstBeginsAfterADayAndConHoursAsConStoodOnExposure() {
        Table table = Party.scout()
                .play("damage Scout 2 --ability con\nexpose Scout thirst")
                .says("The first roll comes in 1 day 12 hours.")
                .play("advance 35h59min59s")
                .play("advance 1h1s", 9, 9, 6)
                .says("Con check against thirst: 9 +1 = 10, DC 10, succeeds.", "9 +1 = 10, DC 11, fails.")
                .leaves("Scout", "up 16/22, Con 12, fatigued; thirst");

        assertThat(table.rolled()).containsExactly("1d20", "1d20", "1d6");
    }

    @Test
    void hungerRollsDailyAfterThreeDaysAndFortitudeBonusesDoNotCount() {
        Table table = Party.scout()
                .play("bonus Scout fort 9\nexpose Scout hunger\nadvance 95h59min59s")
                .play("advance 1d 1s", 8, 6, 10)
                .says(
                        "Day 5 08:00  Scout  Con check against hunger: 8 +1 = 9, DC 10, fails.",
                        "no hit points heal",
                        "DC 11, succeeds.")
                .leaves("Scout", "up 16/22, fatigued; hunger");

        assertThat(table.rolled()).containsExactly("1d20", "1d6", "1d20");
    }

    @ParameterizedTest
    @ValueSource(strings = {"heat", "thirst", "hunger"})
    void theWornDownHealNoHitPointsUntilItEnds(String hazard) {
        Party.scout()
                .play("damage Scout 5\nexpose Scout " + hazard + "\nadjust Scout " + hazard
                        + " --stage 2 --due 9d\nadvance 1d")
                .leaves("Scout", "up 17/22, fatigued; " + hazard)
                .play("end Scout " + hazard + "\nadvance 1d")
                .leaves("Scout", "up 20/22");
    }

    @Test
    void smokeChokesUntilASuccessAndHurtsOnEverySecondFailureInARow() {
        Table table = Party.scout()
                .play("expose Scout smoke\nadvance 1r", 8)
                .says("DC 10, fails. Choking.")
                .play("advance 1r", 10)
                .says("DC 11, succeeds. No longer choking.")
                .play("advance 4r", 2, 2, 6, 2, 2, 1)
                .says(
                        "DC 12, fails. Choking.",
                        "DC 13, fails. 6 smoke damage",
                        "DC 14, fails.\n",
                        "DC 15, fails. 1 smoke")
                .leaves("Scout", "up 15/22, choking; smoke");

        assertThat(table.rolled()).containsOnly("1d20", "1d6");
    }

    @Test
    void aMaskStopsTheChokingAndBreaksTheRun() {
        Party.scout()
                .play("expose Scout smoke\nadvance 1r", 2)
                .play("give Scout gas-mask\nadvance 1r")
                .says("The gas mask keeps out smoke. No longer choking.")
                .play("take Scout gas-mask\nadvance 1r", 2)
                .says("DC 11, fails.")
                .leaves("Scout", "up 22/22, choking; smoke");
    }

    @Test
    void fireBurnsAtOnceThenEachRoundUntilASaveEndsIt() {
        Table table = Party.scout().play("expose Scout fire", 14, 6).leaves("Scout", "up 16/22, burning; fire");

        assertThat(table.rolled()).containsExactly("1d20", "1d6");
        table.play("advance 1h", 14, 1, 15)
                .says("08:00:06", "08:00:12", "DC 15, succeeds. No longer exposed to fire. No longer burning.")
                .play("expose Scout fire", 15)
                .leaves("Scout", "up 15/22");
    }

    @ParameterizedTest
    @CsvSource({
        "10ft, 11, 1",
        "19.9ft, 11, 1",
        "3m, 11, 1",
        "20ft, 12, 2",
        "9m, 13, 3",
        "200ft, 30, 20",
        "250ft, 35, 20"
    })
    void aFallIsHarderForEachFullTenFeet(String height, int dc, int dice) {
        new Printed(dice + "d6")
                .afterFailedSave(dc)
                .playAt(Party.of(Party.OX), "expose Ox falling --height " + height)
                .leaves("Ox", "up " + (900 - 6 * dice) + "/900");
    }

    @Test
    void aSaveHalvesAFallAndUnderTenFeetIsNothing() {
        Party.scout()
                .play("expose Scout falling --height 9.9ft")
                .saysOnly("Exposed to falling (height 9.9ft). No harm: the fall is under 10 ft.")
                .play("expose Scout falling --height 20ft", 12, 3, 4)
                .says("Reflex against falling")
                .leaves("Scout", "up 19/22");
    }
}
