package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.hazard.Party;
import peril.play.Event;

class DrowningTest {
    @ParameterizedTest
    @CsvSource({"drowning, drowning", "suffocation, suffocating"})
    void breathThenRisingSavesThenConEachRoundUntilDead(String hazard, String condition) {
        Table table = Party.of(Party.SCOUT + " --gear gas-mask,breather")
                .play("expose Scout " + hazard + "\nadvance 59s")
                .says("Breath lasts 1 minute.")
                .play("advance 1s", 17)
                .says("= 20, DC 20, succeeds. Holds on for 5 rounds.")
                .play("advance 29s")
                .play("advance 31s", 20, 19)
                .says("08:01:30", "DC 25, succeeds", "08:02 ", "DC 30, fails.")
                .leaves("Scout", "up 22/22, " + condition + "; " + hazard)
                .play("advance 5s")
                .play("advance 1h", 6, 6, 1)
                .says("08:02:06  Scout  6 Con damage from " + hazard, "08:02:12", "08:02:18", "Dead.")
                .leaves("Scout", "dead 4/4, Con 0");

        assertThat(table.rolled()).containsOnly("1d6");
    }

    @Test
    void rescueKeepsTheDamageAndANewExposureStartsAfresh() {
        Party.scout()
                .play("expose Scout drowning\nadvance 1min36s", 20, 2, 3)
                .play("end Scout drowning\nadvance 1h")
                .saysOnly("No longer exposed to drowning. No longer drowning.")
                .leaves("Scout", "up 19/19, Con 10")
                .play("expose Scout drowning\nadvance 1min", 18)
                .says("18 +2 = 20, DC 20, succeeds.");
    }

    @Test
    void breathReplacesTheMinuteAndExposingAgainKeepsTheClock() {
        Party.scout()
                .play("expose Scout drowning --breath 2r\nadvance 1r\nexpose Scout drowning --dc 10")
                .play("advance 36s", 7, 12)
                .says("08:00:12", "DC 10, succeeds", "08:00:42", "DC 15, succeeds");
    }

    @Test
    void theGmIsRemindedOfAFlameGoingUnderWater() {
        Table table = Party.of(
                        Party.SCOUT,
                        Party.DOC,
                        "light Scout torch",
                        "light Doc flashlight",
                        "light Doc candle",
                        "douse Doc candle")
                .play("expose all drowning\nexpose all suffocation");

        assertThat(table.events().stream().filter(event -> event.kind() == Event.Style.REMINDER))
                .map(Event::toString)
                .containsExactly("Day 1 08:00  Scout  Reminder: They carry a flame, which the water would put out.");
    }
}
