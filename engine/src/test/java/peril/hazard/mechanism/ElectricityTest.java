package peril.hazard.mechanism;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.hazard.Party;

class ElectricityTest {
    @ParameterizedTest
    @CsvSource({"jolt, 1d3, 10, 3", "low, 2d6, 15, 12", "medium, 4d6, 15, 24", "high, 8d6, 20, 48"})
    void theTableOfVoltages(String voltage, String damage, int dc, int most) {
        new Printed(damage)
                .afterFailedSave(dc)
                .playAt(Party.of(Party.OX), "expose Ox electricity --voltage " + voltage)
                .leaves("Ox", "up " + (900 - most) + "/900");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "3, 1"})
    void halvedDamageRoundsDownToNoLessThanOne(int face, int damage) {
        Party.scout()
                .play("expose Scout electricity --voltage jolt", 7, face)
                .leaves("Scout", "up " + (22 - damage) + "/22");
    }

    @Test
    void theHalvedDamageIsWhatCountsAsMassive() {
        Party.scout()
                .play("expose Scout electricity --voltage medium", 12, 6, 6, 6, 5)
                .says("11 electricity damage (half of 23; 4d6: 6, 6, 6, 5), 11 of 22 left.");
    }

    @ParameterizedTest
    @CsvSource({
        "--ungrounded, gas-mask, The save cancels the damage.",
        "'', insulated-gear, The insulated gear keeps out electricity."
    })
    void ungroundedOrInsulatedASuccessCancelsItButAFailureDoesNot(String option, String gear, String why) {
        String shock = "expose Scout electricity --voltage low " + option;

        Party.scout()
                .play("give Scout " + gear + "\n" + shock, 12)
                .says(why)
                .play(shock, 11, 3, 4)
                .leaves("Scout", "up 15/22");
    }
}
