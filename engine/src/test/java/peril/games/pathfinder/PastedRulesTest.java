package peril.games.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import peril.Table;

/** Every block here is invented. */
class PastedRulesTest {
    private static final String SAVE = " Saving Throw DC 20 Fortitude; ";

    private static Table exposedTo(String block) {
        return new Table()
                .file("book.txt", block)
                .play("add Kyra --system pf2e --level 3 --hp 40 --con-mod 1 --fort 9\npack book.txt")
                .play("expose Kyra rot", 5);
    }

    @Test
    void sickenedFromAStageIsRetchedAwayUntilTheStageLandsAgain() {
        Table table = exposedTo("Rot (poison)" + SAVE + "Stage 1 sickened 2 and clumsy 1 (1 round)");
        table.play("condition Kyra sickened 1").leaves("Kyra", "up 40/40, sickened 1, clumsy 1; rot");
        table.play("advance 1r", 11).says("11 +9 -1").leaves("Kyra", "up 40/40, sickened 2, clumsy 1; rot");
        table.play("condition Kyra sickened --remove\ncondition Kyra clumsy --remove")
                .says("Still clumsy")
                .leaves("Kyra", "up 40/40, clumsy 1; rot");
        table.play("advance 1r", 5).leaves("Kyra", "up 40/40, sickened 2, clumsy 1; rot");
        table.play("condition Kyra sickened 1\nend Kyra rot").leaves("Kyra", "up 40/40");
    }

    @Test
    void aStageThatTheGmSetsBringsItsConditionsAndNotItsDamage() {
        exposedTo("Rot (poison)" + SAVE
                        + "Stage 1 clumsy 1 (1 hour); Stage 2 9 poison damage, drained 1, and slowed 1 (1 hour)")
                .play("adjust Kyra rot --stage 2")
                .leaves("Kyra", "up 37/37, slowed 1, drained 1; rot");
    }

    @Test
    void aCurseWithOnlyAnEffectLastsUntilItIsEnded() {
        Table table = exposedTo("Rot (curse, magical)" + SAVE + "Effect You are clumsy 2. Milk sours near you.\n\n"
                + "Pox (disease)" + SAVE + "Stage 1 fatigued (1 day)");
        table.says("Milk sours near you").play("advance 30d").leaves("Kyra", "up 40/40, clumsy 2; rot");
        table.play("end Kyra rot").leaves("Kyra", "up 40/40");
    }

    @Test
    void asAnEarlierStageUnlessKeepsItsEffectAndItsInterval() {
        exposedTo("Rot (poison)" + SAVE + "Stage 1 3 poison damage (1 round); Stage 2 as stage 1, unless it is raining")
                .play("advance 1r", 5)
                .says("Stage 2", "Next save in 1 round", "unless it is raining")
                .leaves("Kyra", "up 34/40; rot");
    }

    @Test
    void damageThatCannotBeHealedWaitsForTheCure() {
        Table table = exposedTo("Rot (poison) This damage can't be healed until the poison is cured." + SAVE
                + "Stage 1 4 poison damage (1 round); Stage 2 6 poison damage (1 round)");
        assertThat(table.world().rulebook().hazard("rot").with(Map.of()).unplayed())
                .isEmpty();
        table.play("advance 1r\nexpose Kyra rot\ndamage Kyra 5\nheal Kyra 40", 5, 5)
                .leaves("Kyra", "up 24/40; rot");
        table.play("end Kyra rot\nheal Kyra 40").leaves("Kyra", "up 40/40");
    }

    @Test
    void oneStageMaySayItOfItsOwnDamageAlone() {
        exposedTo(
                        "Rot (poison)" + SAVE
                                + "Stage 1 4 poison damage (1 round); Stage 2 6 poison damage; this damage can't be healed (1 round)")
                .play("advance 1r\nheal Kyra 40", 5)
                .leaves("Kyra", "up 34/40; rot");
    }

    @Test
    void aCreatureBelowLevelOneCountsAsLevelOneWhereTheLevelMultiplies() {
        Table.with("add Rat --system pf2e --level -1 --hp 8 --con-mod 2\ncondition Rat drained 2")
                .leaves("Rat", "up 6/6, drained 2")
                .play("damage Rat 4\nadvance 1d")
                .leaves("Rat", "up 4/7, drained 1")
                .refuses("set Rat --level -2", "-1")
                .refuses("add Scout --hp 8 --system d20 --level 0", "from 1");
    }

    @Test
    void theDiehardDieAtDyingFive() {
        Table table = Table.with("add Kyra --system pf2e --hp 40 --trait diehard\nadd Ezren --system pf2e --hp 40");
        table.play("damage all 40 --critical\ndamage all 1 --critical");
        assertThat(table.world().creature("Ezren").vitals().isDead()).isTrue();
        table.leaves("Kyra", "dying 0/40, dying 4, unconscious, helpless")
                .play("damage Kyra 1")
                .leaves("Kyra", "dead 0/40");
    }
}
