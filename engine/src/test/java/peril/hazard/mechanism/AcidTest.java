package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.Table.times;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.hazard.Party;

class AcidTest {
    @ParameterizedTest
    @CsvSource({"mild, 1", "potent, 2", "concentrated, 3"})
    void theTableOfStrengths(String strength, int dice) {
        String acid = "expose Ox acid --strength " + strength;

        assertThat(Party.of(Party.OX)
                        .play(acid, times(dice, 6))
                        .leaves("Ox", "up " + (900 - 6 * dice) + "/900")
                        .rolled())
                .containsExactly(dice + "d6");
        assertThat(Party.of(Party.OX)
                        .play(acid + " --contact spray\nadvance 2r", times(2 * dice, 1))
                        .rolled())
                .containsExactly(dice + "d6", dice + "d6");
        assertThat(Party.of(Party.OX)
                        .play(acid + " --contact immersion\nadvance 2r", times(2 * dice, 1))
                        .rolled())
                .containsExactly(dice + "d10", dice + "d10");
    }

    @Test
    void aSplashGivenForHitsEveryRoundAndNotAtOnce() {
        Party.scout()
                .play("expose Scout acid --strength mild --for 2r")
                .play("advance 1min", 1, 2)
                .leaves("Scout", "up 19/22");
    }

    @Test
    void aSplashIsApartFromAnyOtherAcid() {
        Party.scout()
                .play("expose Scout acid --strength mild --contact immersion\nadvance 3s")
                .play("expose Scout acid --strength potent", 1, 1)
                .play("advance 3s", 10)
                .leaves("Scout", "up 10/22; acid");
    }

    @Test
    void strongAcidRemindsTheGmOfItsFumes() {
        Party.scout()
                .play("expose Scout acid --strength potent", 1, 1)
                .says("Reminder: Acid this strong gives off fumes.")
                .play("expose Scout acid --strength concentrated --contact spray")
                .says("Reminder: Acid this strong gives off fumes.")
                .play("expose Scout acid --strength mild", 1)
                .saysOnly("Exposed to acid (mild, splash). 1 acid damage, 19 of 22 left.");
    }

    @Test
    void acidEatsHardnessForGoodThenHitPoints() {
        Table.with("object Door --hardness 10 --hp 12")
                .saysOnly("Placed: 12 hit points, hardness 10.")
                .play("expose Door acid --strength mild --contact immersion\nadvance 2r", 6, 9)
                .says(
                        "6 acid damage: hardness takes 6 and is now 4, 12 of 12 left.",
                        "9 acid damage: hardness takes 4 and is now 0, 7 of 12 left.")
                .play("end Door acid\nadvance 2d")
                .saysOnly("No longer exposed to acid.")
                .play("expose Door acid --strength mild --contact immersion\nadvance 1h", 6, 10)
                .says("1 of 12 left.", "0 of 12 left. Destroyed.")
                .play("expose Door acid --strength mild")
                .saysOnly("Destroyed, so skipped.");
    }

    @Test
    void aHouseRuleOnlySubtractsHardnessFromEachHit() {
        Table.with("rule acid-eats-hardness off\nobject Door --hardness 5 --hp 12")
                .play("expose Door acid --strength mild --contact immersion\nadvance 3r", 5, 8, 8)
                .says("hardness takes 5 and is now 5, 6 of 12 left.");
    }

    @Test
    void exactlyOneMinuteOfFumesIsHarmless() {
        Party.scout()
                .play("expose Scout acid-fumes --strength potent --for 1min\nadvance 1h")
                .leaves("Scout", "up 22/22");
    }

    @Test
    void fumesRollAtOneMinuteSixThenOnEachMinute() {
        Table table = Party.scout()
                .play("expose Scout acid-fumes --strength concentrated --distance 5ft\nadvance 65s")
                .says("The first roll comes in 1 minute 6 seconds.")
                .play("advance 2min54s", 1, 3, 2)
                .says(
                        "08:01:06  Scout  1 Con damage from acid fumes, Con 12 of 13.",
                        "08:02  Scout  3 Con",
                        "08:03  Scout  2 Con");

        assertThat(table.rolled()).containsOnly("1d3");
    }

    @ParameterizedTest
    @CsvSource({
        "--strength mild, mild acid gives off no fumes",
        "--strength potent --distance 5.1ft, the fumes reach only 5 ft",
        "--strength potent --distance 2m, the fumes reach only 5 ft"
    })
    void mildAcidOrAGreaterDistanceEndsTheFumes(String options, String why) {
        Party.scout()
                .play("expose Scout acid-fumes --strength potent --distance 1.5m\nadvance 1min")
                .leaves("Scout", "up 22/22; acid-fumes")
                .play("expose Scout acid-fumes " + options + "\nadvance 1h")
                .says("No harm: " + why + ". No longer exposed to acid fumes.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gas mask", "breather"})
    void aMaskWornAtThatMomentCancelsTheRollAndTheClockRunsOn(String mask) {
        Party.scout()
                .play("expose Scout acid-fumes --strength potent\nadvance 1min\ngive Scout " + mask + "\nadvance 59s")
                .says("08:01:06  Scout  The " + mask + " keeps out acid fumes.")
                .play("take Scout " + mask + "\nadvance 1s", 1)
                .leaves("Scout", "up 22/22, Con 12; acid-fumes");
    }

    @Test
    void acidThatEndsBeforeItHasLandedLandsOnce() {
        Table.with("add Bo --hp 40")
                .play("expose Bo acid --strength mild --contact immersion\nend Bo acid", 7)
                .leaves("Bo", "up 33/40")
                .play("expose Bo acid --strength mild --contact spray --for 3s\nadvance 1min", 2)
                .leaves("Bo", "up 31/40")
                .play("expose Bo acid --strength mild --contact immersion\nadvance 9s\nend Bo acid", 1)
                .leaves("Bo", "up 30/40");
    }
}
