package peril.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.hazard.Party;

/** Hazards that meet in one character. */
class TogetherTest {
    @Test
    void aSecondDiseaseLeavesTheFirstRunningAndWeakensItsSaves() {
        Party.scout()
                .play(
                        "rest Scout none\nexpose Scout dysentery --no-save\nexpose Scout salmonella --no-save\nadvance 1d")
                .leaves("Scout", "up 22/22, Str 9, Dex 9, nauseated; dysentery, salmonella")
                .play("advance 1d", 9, 2, 10, 1)
                .says("against dysentery: 9 +3", "Con 11", "against salmonella: 10 +2 = 12, DC 13, fails");
    }

    @Test
    void fatigueFromTwoCausesEndsWithTheLast() {
        Party.scout()
                .play(
                        "expose Scout cold --temp 30F --for 1h\nexpose Scout heat --for 90min\nadvance 1h",
                        1,
                        1,
                        1,
                        20,
                        1,
                        1,
                        1)
                .leaves("Scout", "up 20/22, fatigued; heat")
                .play("advance 30min")
                .leaves("Scout", "up 20/22");
    }

    @Test
    void theTiredAndBlindDodgeAFallWithDex3() {
        Party.of("add Cat --hp 30 --dex 18")
                .play("expose Cat cold --temp 30F\nexpose Cat falling --height 10ft", 1, 1, 1, 8, 2)
                .says("Reflex against falling: 8 +3 = 11")
                .play("expose Cat darkness\nexpose Cat falling --height 10ft", 8, 2)
                .says("Reflex against falling: 8 -4 = 4");
    }

    @Test
    void paralysisThatEndsAtAnInstantStillFailsThatInstantsSave() {
        Party.scout()
                .play("condition Scout paralyzed --for 1r\nexpose Scout fire\nadvance 1r", 1, 2)
                .leaves("Scout", "up 19/22, burning; fire")
                .play("advance 1r", 15)
                .leaves("Scout", "up 19/22");
    }

    @Test
    void drowningCanStartTheWoundedDyingAndRescueDoesNotStopThat() {
        Party.scout()
                .play("set Scout --current-hp 2\nexpose Scout drowning --breath 1r --for 2r\nadvance 2r", 1, 2)
                .leaves("Scout", "dying -1/19, Con 11, unconscious, helpless")
                .play("advance 1r", 18)
                .says("18 +2 = 20", "Stable.");
    }

    @Test
    void aStayEndingWithABonusStillHasIt() {
        Party.scout()
                .play(
                        "bonus Scout fort:disease 5 --for 1r\nexpose Scout radiation --source area --intensity light --for 1r")
                .play("advance 1r", 4)
                .says("4 +3 +5 bonus = 12, DC 12, succeeds", "runs out");
    }

    @Test
    void aConditionGivenTwiceIsKeptOnce() {
        Table table = Party.scout().play("expose Scout tear-gas\nexpose Scout tear-gas", 1, 2, 1, 5);
        assertThat(table.world().creature("Scout").agenda().entries()).hasSize(1);
    }
}
