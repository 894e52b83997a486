package peril.games.fifth;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.creature.stats.Ability;

class LastingHarmTest {
    private final Table table =
            new Table().homebrew("""
                    system: 5e
                    hazards:
                      chill: {kind: ongoing, save: con-save, dc: 13, initial: 2d6 necrotic drain, success: half}
                      rot: {kind: action, effect: cursed and no healing, rests-on: cursed, every: 24 hours,
                        each-time: 3d6 max hp, holds: max hp}
                      deep-rot: {kind: action, effect: cursed, holds: all max hp}
                      clay: {kind: action, on-hit: 5 bludgeoning, effect: max hp by the damage, holds: max hp, gives-back: max hp}
                      palsy: {kind: ongoing, dc: 30, initial: 3 Dex and poisoned, holds: Dex}
                      dreams: {kind: action, effect: no short rest and no long rest}
                      wound: {kind: action, dc: 10, effect: no healing, repeat: 6 hours}
                    """).play("add Lia --system 5e --level 3 --hp 24 --str 8 --con 14 --con-save 4");

    @Test
    void aLowerMaximumOnlyCapsHitPoints() {
        table.play("damage Lia 10\ndamage Lia \"1d10 max hp\"", 6).leaves("Lia", "up 14/18");
        table.play("damage Lia \"6 max hp\"").leaves("Lia", "up 12/12");
        table.play("heal Lia 5").leaves("Lia", "up 12/12");
    }

    @Test
    void aMaximumOfNothingIsDeathAndTheRaisedHaveOneHitPoint() {
        table.play("damage Lia \"30 max hp\"").leaves("Lia", "dead 0/0");
        table.play("set Lia --status up").leaves("Lia", "up 1/1");
    }

    @Test
    void drainIsWhatWasTakenAfterResistanceAndWithTemporaryHitPoints() {
        table.play("set Lia --resist necrotic --temp-hp 2\nexpose Lia chill", 1, 5, 6)
                .leaves("Lia", "up 19/19");
    }

    @Test
    void aSaveForHalfDrainsNothing() {
        table.play("expose Lia chill", 20, 5, 6).leaves("Lia", "up 19/24");
    }

    @Test
    void massiveDamageIsMeasuredAgainstTheMaximumAsItWas() {
        table.play("set Lia --current-hp 1\ndamage Lia \"20 necrotic drain\"")
                .leaves("Lia", "dying 0/4, unconscious, helpless");
    }

    @Test
    void aLongRestRestoresTheMaximumAndTheScores() {
        table.play("damage Lia \"9 necrotic drain and 3 Str\"\nrest Lia short --dice 0\nadvance 1h")
                .leaves("Lia", "up 15/15, Str 5");
        table.play("advance 1d").leaves("Lia", "up 24/24");
    }

    @Test
    void aShortRestRestoresOnlyWhatWasToLastUntilOne() {
        table.play("damage Lia \"2 Str\"\nsave Lia con-save 30 --fail \"1d4 Str until short rest\"", 1, 3)
                .leaves("Lia", "up 24/24, Str 3");
        table.play("rest Lia short\nadvance 1h").leaves("Lia", "up 24/24, Str 6");
    }

    @Test
    void aScoreOfNothingIsDeath() {
        table.play("damage Lia \"7 Str\"").leaves("Lia", "up 24/24, Str 1");
        table.play("damage Lia \"1d4 Str\"", 4).leaves("Lia", "dead 24/24, Str 0");
        assertThat(table.play("set Lia --status up").score("Lia", Ability.STR)).isEqualTo(1);
    }

    @Test
    void savesAndHitPointsMoveWithTheScore() {
        table.play("damage Lia \"4 Con\"").leaves("Lia", "up 18/18, Con 10");
        table.play("save Lia con-save 10 --fail 1", 8).says("8 +2 = 10");
    }

    @Test
    void aCurseKeepsWhatItTookAndNoMore() {
        table.play("expose Lia rot\nadvance 1d", 1, 2, 3).leaves("Lia", "up 18/18, cursed, no-healing; rot");
        table.play("damage Lia \"4 necrotic drain\"\nadvance 23h")
                .says("back to 18", "Cannot regain hit points")
                .leaves("Lia", "up 14/18, cursed, no-healing; rot");
        table.play("use Lia remove-curse").leaves("Lia", "up 14/18");
        table.play("advance 1d").leaves("Lia", "up 24/24");
    }

    @Test
    void aCurseMayKeepEveryLoss() {
        table.play("damage Lia \"4 max hp\"\nexpose Lia deep-rot\nadvance 1d")
                .leaves("Lia", "up 20/20, cursed; deep-rot");
    }

    @Test
    void whatIsGivenBackComesAtOnceAndHealsNothing() {
        table.play("expose Lia clay\nexpose Lia clay\nadvance 1d").leaves("Lia", "up 14/14; clay");
        table.play("end Lia clay").leaves("Lia", "up 14/24");
    }

    @Test
    void theGmMayTakeTheLossBack() {
        table.play("damage Lia \"9 necrotic drain\"\nset Lia --max-hp-lost 0").leaves("Lia", "up 15/24");
    }

    @Test
    void aHazardMayHoldAScore() {
        table.play("expose Lia palsy\nadvance 1d", 1).leaves("Lia", "up 24/24, Dex 7, poisoned; palsy");
    }

    @Test
    void withNoHealingNeitherPotionNorHitDieHelps() {
        table.play("damage Lia 10\ncondition Lia \"no healing\" --for 2h\nheal Lia 5\nrest Lia short\nadvance 1h")
                .says("Cannot regain hit points.", "spends no Hit Dice")
                .leaves("Lia", "up 14/24, no-healing");
        table.play("advance 1h\nheal Lia 5").says("No healing ends.").leaves("Lia", "up 19/24");
    }

    @Test
    void withNoHealingATwentyIsOneSuccessAndTheStableSleepOn() {
        table.play("expose Lia wound\ndamage Lia 24\nadvance 3r", 1, 20, 10, 10, 1)
                .says("1 success", "Stable");
        table.play("advance 5h").leaves("Lia", "stable 0/24, no-healing, unconscious, helpless; wound");
        table.play("advance 2h", 20).leaves("Lia", "up 1/24");
    }

    @Test
    void someCursesSpoilEveryRest() {
        table.play("damage Lia 10\nexpose Lia dreams\nrest Lia short\nadvance 1d")
                .says("does no good", "does no good")
                .leaves("Lia", "up 14/24, no-short-rest, no-long-rest; dreams");
    }

    @Test
    void otherGamesHaveNoSuchRuleAndThisOneNoDrain() {
        table.play("add Scout --hp 9")
                .refuses("damage Scout \"1d10 max hp\"", "no rule for lowering the hit point maximum")
                .refuses("damage Lia \"1 Con drain\"", "no rule for Con drain");
    }
}
