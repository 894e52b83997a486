package peril.games.fifth;

import org.junit.jupiter.api.Test;
import peril.Table;

class ExhaustionTest {
    private final Table table = Table.with("add Lia --system 5e --level 3 --hp 24 --con 14 --con-save 4");

    @Test
    void eachLevelIsTwoOffEveryRollAndSixIsDeath() {
        table.play("condition Lia \"exhaustion 5\"\nsave Lia con 10", 15).says("15 +4 -10 exhaustion = 9");
        table.play("damage Lia 24\nadvance 1r", 19).says("19 +0 -10 exhaustion = 9", "1 failure");
        table.play("save Lia con 30 --fail 1 exhaustion", 1).says("Exhaustion 6. Dead.");
        table.play("set Lia --status up").leaves("Lia", "up 1/24, exhaustion 5");
        table.refuses("condition Lia \"exhaustion 7\"", "no higher than 6");
    }

    @Test
    void theOlderRuleGivesDisadvantageOnChecksAtOneAndOnSavesAtThree() {
        table.play("rule exhaustion 2014\ncondition Lia \"exhaustion 2\"\nsave Lia con 10", 6)
                .says("6 +4 = 10");
        table.play("expose Lia smoke --for 1r\nadvance 1r", 9, 8).says("disadvantage");
        table.play("condition Lia \"exhaustion 3\"\nsave Lia con 10", 6, 5).says("5 (6, 5, disadvantage) +4 = 9");
        table.play("damage Lia 24\nadvance 1r", 20, 9).says("1 failure");
    }

    @Test
    void theOlderRuleHalvesTheMaximumAtFour() {
        table.play("rule exhaustion 2014\ncondition Lia \"exhaustion 4\"").leaves("Lia", "up 12/12, exhaustion 4");
        table.play("set Lia --hp 27").leaves("Lia", "up 13/13, exhaustion 4");
        table.play("damage Lia 3\ncondition Lia \"exhaustion 3\"").leaves("Lia", "up 10/27, exhaustion 3");
        table.play("condition Lia \"exhaustion 4\"").leaves("Lia", "up 10/13, exhaustion 4");
        table.play("damage Lia 23").says("massive damage", "Dead.");
        table.play("rule exhaustion 2024\nset Lia --status up").leaves("Lia", "up 1/27, exhaustion 4");
    }

    @Test
    void aNightEasesOneLevelAndThenRestoresEverything() {
        table.play("rule exhaustion 2014\ncondition Lia \"exhaustion 4\"\ndamage Lia 5\nset Lia --temp-hp 3");
        table.play("advance to 05:59").saysOnly();
        table.play("advance 1min").says("Temporary hit points end").leaves("Lia", "up 24/24, exhaustion 3");
        table.play("rest Lia bed\nadvance 1d").leaves("Lia", "up 24/24, exhaustion 2");
        table.play("rest Lia none\nadvance 1d").leaves("Lia", "up 24/24, exhaustion 2");
    }

    @Test
    void nobodyRestsAtZero() {
        table.play("condition Lia exhaustion\nadvance to 05:00\ndamage Lia 24\nstabilize Lia", 3);
        table.play("advance 3h").leaves("Lia", "up 1/24, exhaustion 1");
    }

    @Test
    void whoeverWakesAtDawnHasRested() {
        table.play("advance to 05:00\nset Lia --current-hp 0\nstabilize Lia\nadvance 1h", 1)
                .leaves("Lia", "up 24/24");
    }

    @Test
    void heldLevelsStayUntilTheHazardEnds() {
        table.play("condition Lia exhaustion\nexpose Lia thirst\nadvance 71h")
                .leaves("Lia", "up 24/24, exhaustion 2; thirst");
        table.play("end Lia thirst\nadvance 1d").leaves("Lia", "up 24/24, exhaustion 1");
    }

    @Test
    void aLevelThatTheGmRemovesIsNoLongerHeld() {
        table.play(
                "expose Lia thirst\nadvance 2d\ncondition Lia \"exhaustion 1\"\nsave Lia con 30 --fail 1 exhaustion",
                1);
        table.play("advance to dawn").leaves("Lia", "up 24/24, exhaustion 1; thirst");
    }
}
