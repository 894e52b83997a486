package peril.hazard.mechanism;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.hazard.Party;

class RadiationTest {
    /** Mild up to 1 minute, low up to 1 hour, then moderate. */
    private static final String STAY = "expose Scout radiation --source area --intensity moderate";

    @ParameterizedTest
    @CsvSource({
        "area, light, mild mild mild mild low",
        "area, moderate, mild mild low low moderate",
        "area, high, low low moderate moderate high",
        "area, severe, moderate moderate high high severe",
        "material, light, mild mild low low low",
        "material, moderate, low low moderate moderate moderate",
        "material, high, moderate moderate high high high",
        "material, severe, high high severe severe severe"
    })
    void aStayIsReadInTheFirstColumnThatIsAtLeastAsLong(String source, String intensity, String row) {
        String[] degrees = row.split(" ", -1);
        int[][] stays = {{1, 6}, {7, 60}, {61, 600}, {601, 3600}, {3601, 86399}};
        for (int column = 0; column < stays.length; column++) {
            for (int seconds : stays[column]) {
                Party.scout()
                        .play(
                                "expose Scout radiation --source %s --intensity %s --for %ds\nadvance 1d"
                                        .formatted(source, intensity, seconds),
                                20)
                        .says("Exposed to radiation sickness (" + degrees[column] + ").");
            }
        }
    }

    @Test
    void allTheTimeSpentInTheLastDayCounts() {
        Party.scout()
                .play(STAY + "\nadvance 40min\nend Scout radiation", 20)
                .says("40 minutes of radiation in the last day.", "(low)")
                .leaves("Scout", "up 22/22")
                .play("advance 2h\n" + STAY + "\nadvance 21min\nend Scout radiation", 20)
                .says("1 hour 1 minute of radiation", "(moderate)");
    }

    @Test
    void anEarlierStaySlidesOutOfTheDay() {
        Party.scout()
                .play(STAY + " --for 2h\nadvance 25h\n" + STAY + " --for 30min\nadvance 30min", 20, 20)
                .says("Day 2 09:30", "1 hour of radiation", "(low)")
                .play("advance 1d\n" + STAY + " --for 1r\nadvance 1r", 20)
                .says("1 round of radiation", "(mild)");
    }

    @Test
    void eachFullDayOfAStayExposesThemAndSoDoesItsEnd() {
        Party.scout()
                .play(STAY + " --for 49h\nadvance 23h59min59s")
                .play("advance 9d", 20, 20, 20)
                .says(
                        "Day 2 08:00  Scout  1 day of",
                        "Day 3 08:00  Scout  1 day of",
                        "Day 3 09:00  Scout  No longer exposed to radiation. 1 day of");
    }

    @Test
    void aStayOfExactlyOneDayExposesThemTwice() {
        Party.scout()
                .play(STAY + " --for 1d\nadvance 1d", 20, 20)
                .says("(moderate)", "No longer exposed", "(moderate)");
    }

    @Test
    void aChangeOfIntensityKeepsTheClock() {
        Party.scout()
                .play(
                        STAY
                                + "\nadvance 1h\nexpose Scout radiation --source area --intensity severe --for 1r\nadvance 1r",
                        20)
                .says("(severe)");
    }

    @Test
    void someoneAlreadySickRollsOnlyAgainstAWorseDegree() {
        Party.scout()
                .play("expose Scout radiation-sickness --degree low --no-save --incubation 5h")
                .play("expose Scout radiation-sickness --degree low\n" + STAY + "\nend Scout radiation")
                .says("(low). Already has it", "(mild). Already has it")
                .play("expose Scout radiation-sickness --degree high", 18)
                .play("advance 5h", 1)
                .says("0 Con damage from radiation sickness (1d6-2: 1)");
    }

    @Test
    void failingAgainstAWorseDegreeReplacesTheCourse() {
        Party.scout()
                .play("expose Scout radiation-sickness --degree mild --no-save\nadvance 2d", 1, 20)
                .play("expose Scout radiation-sickness --degree severe\nadvance 2h", 2, 2, 1, 1)
                .says("First symptoms", "2 Con damage (2d6: 1, 1)")
                .play("advance 1d", 20)
                .says("DC 24", "1 of 2 in a row.");
    }

    @Test
    void theSicknessIsATreatableDiseaseThatNoMaskKeepsOut() {
        Party.of(Party.SCOUT + " --gear gas-mask", "bonus Scout fort:disease 2", "treat Scout --skill 9 --ranks 1")
                .play("expose Scout radiation-sickness --degree mild\nadvance 2d", 6, 1, 6, 6)
                .says("6 +3 +2 bonus = 11", "6 +3 +2 bonus +1 treatment = 12, DC 12, succeeds.");
    }

    @Test
    void deathEndsAStayWithNoRoll() {
        Party.scout().play(STAY + " --for 1h\ndamage Scout 40\nadvance 2d").leaves("Scout", "dead -18/22");
    }

    @Test
    void radiationSickensAndDoesNotInfect() {
        Table.with("add Bo --hp 9")
                .play("expose Bo radiation-sickness --degree mild --no-save")
                .says("Sickened; symptoms begin in 1 day.");
    }
}
