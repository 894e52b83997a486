package peril.creature.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.creature.Body;
import peril.creature.stats.Stat;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grade;
import peril.dice.Grading;
import peril.world.World;

class ChecksTest {
    private static final String PATHFINDER = "add Ez --system pf2e --level 3 --hp 40 --fort 8 --survival 7";

    @Test
    void aSkillAddsTheSheetsTotalAndItsBonuses() {
        Table.with("add Scout --hp 22 --survival 6\nbonus Scout checks 1")
                .play("check Scout survival 15 --pass fatigued --fail 1d6", 8)
                .says("Survival check: 8 +6 +1 bonus = 15, DC 15, succeeds.")
                .leaves("Scout", "up 22/22, fatigued")
                .play("check Scout survival 15 --fail 1d6", 7, 4)
                .leaves("Scout", "up 18/22, fatigued");
    }

    @Test
    void anAbilityAddsItsModifierAndANatural20IsOnlyANumber() {
        Table.with("add Scout --hp 22 --str 14")
                .play("check Scout strength 23 --fail 1", 20)
                .says("Str check: 20 +2 = 22, DC 23, fails.");
    }

    @Test
    void in5eSurvivalFollowsWisdomAndPoisonGivesDisadvantage() {
        Table.with("add Val --system 5e --hp 20 --wis 16\ncondition Val poisoned")
                .play("check Val survival 10", 18, 6)
                .says("6 (18, 6, disadvantage) +3 = 9, DC 10, fails.");
    }

    @Test
    void theHelplessFailAllButConChecksWithoutARoll() {
        Table.with("add Scout --hp 22 --survival 30\ncondition Scout paralyzed")
                .play("check Scout survival 5 --fail 2")
                .says("fails without a roll", "20 of 22")
                .play("check Scout con 5", 9)
                .says("succeeds");
    }

    @Test
    void aCriticalResultLandsItsOwnEffectOrElseThePlainOne() {
        String check = "check Ez survival 15 --pass 1 --fail 2 --critical-pass 4";
        Table.with(PATHFINDER)
                .play(check, 18)
                .leaves("Ez", "up 36/40")
                .play(check, 17)
                .leaves("Ez", "up 35/40")
                .play(check, 1)
                .leaves("Ez", "up 33/40");
    }

    @Test
    void aCriticalEffectTakesThePlaceOfDoubleDamageOnABasicSave() {
        String save = "save Ez fort 20 --fail 6 --pass half --critical-fail 7 and sickened 2";
        Table.with(PATHFINDER)
                .play(save, 2)
                .leaves("Ez", "up 33/40, sickened 2")
                .play(save, 14)
                .leaves("Ez", "up 30/40, sickened 2");
    }

    @Test
    void whatCannotBeRolledIsRefused() {
        Table.with("add Scout --hp 22\n" + PATHFINDER)
                .refuses("check Scout fort 12", "is a save")
                .refuses("check Scout survial 12", "survival")
                .refuses("check Scout medicine 12", "treat-injury")
                .refuses("check Ez str 12", "con")
                .refuses("check Scout con 12 --fail 1d4 Con*", "second save")
                .refuses("check Scout con 12 --critical-fail 2", "no rule for critical results")
                .refuses("save Scout fort 12 --critical-pass 2", "no rule for critical results");
    }

    @Test
    void aMeasuredCheckKeepsEveryFaceForTheOdds() {
        assertThat(new Check(Check.Role.MEASURED, Dice.D20, 3, 15, Grading.PLAIN).results())
                .hasSize(20);
        World world = Table.with("add Scout --hp 22 --survival 6").world();
        Body body = world.scene().body(world.creature("Scout"), question -> Answer.of(13), null);
        assertThat(Checks.measure(body, Stat.SURVIVAL, 15, null)).isEqualTo(new Checks.Result(Grade.SUCCESS, 4));
    }
}
