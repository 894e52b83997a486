package peril.games.wasteland;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.Table.times;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.creature.stats.Status;
import peril.dice.SeededDice;
import peril.hazard.Party;

class LifeAndDeathTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            21 | up 1/22
            22 | disabled 0/22
            23 | dying -1/22, unconscious, helpless
            31 | dying -9/22, unconscious, helpless
            32 | dead -10/22
            """)
    void statusFollowsHitPoints(int damage, String standing) {
        Party.scout().play("rule massive-damage off\ndamage Scout " + damage).leaves("Scout", standing);
    }

    @Test
    void theDyingSaveEachRoundFromOneRoundAfterTheFall() {
        Party.dyingScout()
                .saysOnly("25 damage, -3 of 22 left. Dying.")
                .play("advance 5s")
                .play("advance 1s", 16)
                .saysOnly("Fortitude against dying: 16 +3 = 19, DC 20, fails. Loses 1, -4 of 22 left.")
                .play("advance 1r", 17)
                .leaves("Scout", "stable -4/22, unconscious, helpless");
    }

    @Test
    void moreHarmDoesNotMoveTheDyingClock() {
        Party.dyingScout()
                .play("advance 4s\ndamage Scout 1")
                .play("advance 2s", 2)
                .says("08:00:06", "-5 of 22");
    }

    @Test
    void bleedingToMinusTenIsDeath() {
        Party.dyingScout()
                .play("advance 1h", times(7, 2))
                .says("08:00:42", "Dead.")
                .leaves("Scout", "dead -10/22");
    }

    @Test
    void theStableSaveEachHourToWakeAndFailingCostsNothing() {
        Party.dyingScout()
                .play("advance 3s\nstabilize Scout\nadvance 59min59s")
                .saysOnly("Stable.")
                .play("advance 1s", 16)
                .saysOnly("Fortitude against unconsciousness: 16 +3 = 19, DC 20, fails. Stays unconscious.")
                .play("advance 9h", 17)
                .says("10:00:03", "Comes round, disabled.")
                .leaves("Scout", "disabled -3/22");
    }

    @Test
    void someoneDruggedDoesNotComeRoundOnWaking() {
        Party.dyingScout()
                .play("stabilize Scout\ncondition Scout unconscious")
                .play("advance 1h", 17)
                .saysOnly("Fortitude against unconsciousness: 17 +3 = 20, DC 20, succeeds. Disabled.");
    }

    @Test
    void anyLossMeansDyingAgainAsleepOrAwake() {
        Party.dyingScout()
                .play("stabilize Scout\nadvance 1min\ndamage Scout 0")
                .leaves("Scout", "stable -3/22, unconscious, helpless")
                .play("damage Scout 1\nadvance 1r", 20)
                .says("Dying.", "08:01:06", "Stable.")
                .play("advance 1h", 20)
                .play("damage Scout 1")
                .leaves("Scout", "dying -5/22, unconscious, helpless");
    }

    @Test
    void gainingHitPointsStabilisesButGainingNoneDoesNot() {
        Party.dyingScout()
                .play("heal Scout 0")
                .leaves("Scout", "dying -3/22, unconscious, helpless")
                .play("heal Scout 1")
                .saysOnly("Heals 1 hit point, now -2 of 22. Stable.");
    }

    @Test
    void healingThatLeavesThemNegativeNeitherWakesThemNorMovesTheClock() {
        Party.dyingScout()
                .play("stabilize Scout\nadvance 40min\nheal Scout 1")
                .leaves("Scout", "stable -2/22, unconscious, helpless")
                .play("advance 20min", 20)
                .play("heal Scout 1")
                .leaves("Scout", "disabled -1/22")
                .play("heal Scout 2")
                .says("Up again.");
    }

    @Test
    void healingToZeroOrMoreWakesThem() {
        Party.dyingScout().play("heal Scout 3\nadvance 2h").says("Comes round, disabled.");
        Party.dyingScout().play("heal Scout 99").says("Heals 25 hit points, now 22 of 22. Comes round, up.");
    }

    @Test
    void stabilizingSomeoneWhoIsNotDyingSaysSo() {
        Party.scout().play("stabilise Scout").saysOnly("Not dying, so there is nothing to stabilise.");
    }

    @Test
    void onlyPlainFortitudeBonusesCountForTheFallenAndOnMassiveDamage() {
        Party.scout()
                .play("bonus Scout fort:electricity 9\nbonus Scout fort 1")
                .play("expose Scout electricity --voltage medium\nadvance 1h1r", 1, 4, 4, 4, 4, 10, 16, 15)
                .says(
                        "massive damage: 10 +3 +1 bonus = 14",
                        "dying: 16 +3 +1 bonus = 20",
                        "unconsciousness: 15 +3 +1 bonus = 19");
    }

    @Test
    void hitPointsFallAndReturnWithCon() {
        Party.scout()
                .play("damage Scout 5\ndamage Scout 4 --ability con")
                .says("4 Con damage, Con 9 of 13, hit points 11 of 16.")
                .play("heal Scout 1 --ability con")
                .saysOnly("Heals 1 Con, Con 10 of 13, hit points 14 of 19.")
                .play("heal Scout 1 --ability constitution")
                .saysOnly("Heals 1 Con, Con 11 of 13.")
                .play("heal Scout 1d6+3 --ability con", 2)
                .says("Heals 2 Con (1d6+3: 2)")
                .leaves("Scout", "up 17/22");
    }

    @Test
    void hitPointsLostOrRegainedWithConCountAsALossOrGain() {
        Party.dyingScout()
                .play("stabilize Scout\ndamage Scout 1 --ability con")
                .leaves("Scout", "stable -3/22, Con 12, unconscious, helpless")
                .play("damage Scout 1 --ability con")
                .leaves("Scout", "dying -6/19, Con 11, unconscious, helpless")
                .play("heal Scout 1 --ability con")
                .leaves("Scout", "stable -3/22, Con 12, unconscious, helpless");
    }

    @ParameterizedTest
    @CsvSource({"5, 12, 5/5", "5, 3, 3/3", "1, 9, 4/4"})
    void maximumHitPointsStopAtTheLevelOrTheSheetsFigure(int level, int hp, String left) {
        Table.with("add A --level " + level + " --hp " + hp + "\ndamage A 9 --ability con")
                .leaves("A", "up " + left + ", Con 1");
    }

    @Test
    void aScoreStopsAtZeroAndTheExcessIsLost() {
        Party.scout()
                .play("damage Scout 15 --ability str")
                .saysOnly("15 Str damage, Str 0 of 10. Helpless.")
                .play("heal Scout 1 --ability str")
                .says("No longer helpless.")
                .leaves("Scout", "up 22/22, Str 1");
    }

    @Test
    void conZeroIsDeath() {
        Party.scout()
                .play("damage Scout 12 --ability con")
                .leaves("Scout", "up 4/4, Con 1")
                .play("damage Scout 1 --ability con")
                .leaves("Scout", "dead 4/4, Con 0");
    }

    @Test
    void oneHitGreaterThanCurrentConCallsForASave() {
        Party.scout().play("damage Scout 13").leaves("Scout", "up 9/22");
        Party.scout().play("damage Scout 14", 12).leaves("Scout", "up 8/22");
        Party.scout()
                .play("damage Scout 1 --ability con\ndamage Scout 13", 11)
                .says("Fortitude against massive damage: 11 +3 = 14, DC 15, fails. Drops to -1. Dying.")
                .leaves("Scout", "dying -1/22, Con 12, unconscious, helpless");
    }

    @Test
    void aHitThatDoesNotLeaveThemUpCallsForNone() {
        Party.scout().play("damage Scout 22").leaves("Scout", "disabled 0/22");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            acid --strength mild                   |      | 4          | true
            acid --strength mild --contact spray   | 1r   | 4          | true
            electricity --voltage jolt             |      | 1 3        | true
            fire                                   |      | 1 4        | true
            falling --height 10ft                  |      | 1 4        | true
            large-radscorpion --wound 4            |      |            | true
            cold --temp 0F                         |      | 1 1 4      | false
            heat                                   | 1h   | 1 1 4      | false
            smoke                                  | 2r   | 1 1 4      | false
            hunger                                 | 4d   | 1 4        | false
            thirst                                 | 27h  | 1 4        | false
            large-radscorpion                      | 1r   | 3          | false
            """)
    void someHarmIsAHitAndSomeIsNot(String hazard, String wait, String dice, boolean hit) {
        String faces = ((dice == null ? "" : dice) + (hit ? " 1" : "")).strip();

        Table table = Table.with("add A --hp 20 --con 2 --endurance 1")
                .play(
                        "expose A " + hazard + (wait == null ? "" : "\nadvance " + wait),
                        SeededDice.faces(faces).toArray(Integer[]::new));

        assertThat(table.status("A")).isEqualTo(hit ? Status.DYING : Status.UP);
        assertThat(table.hp("A")).isLessThan(20);
    }
}
