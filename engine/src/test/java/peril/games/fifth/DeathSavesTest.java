package peril.games.fifth;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.creature.stats.Status;

class DeathSavesTest {
    private final Table table = Table.with("add Lia --system 5e --level 3 --hp 24 --con 14 --con-save 4");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            23 | UP
            24 | DYING
            47 | DYING
            48 | DEAD
            """)
    void whatIsLeftOverKillsIfItIsTheMaximum(int damage, Status status) {
        table.play("damage Lia " + damage);
        assertThat(table.status("Lia")).isEqualTo(status);
    }

    @Test
    void aBonusMayBeToDeathSavesAlone() {
        Table.with("add Pip --system 5e --hp 9\nbonus Pip death-saves advantage")
                .play("save Pip fort 10 --fail 9", 9)
                .play("advance 1r", 3, 12)
                .says("advantage", "1 success, 0 failures")
                .refuses("bonus Pip con-sav 1", "Did you mean con-save?");
    }

    @Test
    void threeSuccessesAreStableAndTheyWakeAfterSomeHours() {
        table.play("damage Lia 30\nadvance 5s").leaves("Lia", "dying 0/24, unconscious, helpless");
        table.play("advance 25s", 10, 9, 10, 9, 10, 2)
                .says("Death save: 10 +0 = 10", "2 successes, 2 failures", "2 hours", "Stable.");
        table.play("advance 7199s").saysOnly().play("advance 1s").leaves("Lia", "up 1/24");
    }

    @Test
    void aOneIsTwoFailuresAndATwentyOneHitPoint() {
        table.play("damage Lia 24\nadvance 2r", 1, 20)
                .says("2 failures", "Regains 1")
                .leaves("Lia", "up 1/24");
        table.play("damage Lia 1\nadvance 2r", 9, 1).leaves("Lia", "dead 0/24");
    }

    @Test
    void aFreshWoundIsAFailureAndKeepsTheRound() {
        table.play("damage Lia 24\nadvance 4s\ndamage Lia 23\ndamage Lia 0").says("0 successes, 1 failure");
        table.play("advance 2s", 12).says("1 success, 1 failure");
        table.play("damage Lia 24").says("massive damage", "Dead.");
    }

    @Test
    void oneBlowOfTwoTypesIsOneFailure() {
        table.play("damage Lia 24\ndamage Lia \"1 fire and 1 cold\"\nadvance 1r", 12)
                .says("1 success, 1 failure");
    }

    @Test
    void theStableWhoAreHurtStartAgainWithOneFailure() {
        table.play("damage Lia 24\nadvance 2r\nstabilize Lia", 1, 15, 1);
        table.play("advance 3s\ndamage Lia 1\nadvance 5s").says("0 successes, 1 failure", "Dying.");
        table.play("advance 1s", 15).says("1 success, 1 failure");
    }

    @Test
    void theHoursToWakeAreRolledUnderTheirOwnName() {
        table.play("damage Lia 24\nadvance 2r", 10, 10).play("advance 1r", 10, 3);
        assertThat(table.events().stream().flatMap(event -> event.rolls().stream()))
                .extracting(roll -> roll.question().cause())
                .containsExactly("dying", "unconsciousness");
        assertThat(table.events()).extracting(event -> event.cause()).containsOnly("dying");
    }

    @Test
    void exhaustionTakesNoTime() {
        table.refuses("save Lia con-save 10 --fail \"exhaustion 1 for 1 hour\"", "own course");
    }

    @Test
    void immunityToPoisonDamageLeavesAPoisonsConditions() {
        table.play("set Lia --immune poison\nexpose Lia truth-serum", 1).leaves("Lia", "up 24/24, poisoned");
    }

    @Test
    void healingClearsBothCounts() {
        table.play("damage Lia 24\nadvance 2r", 1, 15)
                .play("heal Lia 1\ndamage Lia 1\nadvance 1r", 5)
                .says("0 successes, 1 failure");
    }

    @Test
    void theGmMayEnterSomeoneWhoIsPartWayThrough() {
        table.play("set Lia --status dying --death-failures 2 --death-successes 1\nset Lia --status dying");
        table.play("advance 1r", 10).says("2 successes, 2 failures");
    }

    @Test
    void aCriticalHitAtZeroIsTwoFailures() {
        table.play("damage Lia 24 --critical\ndamage Lia 3 --critical")
                .says("two failed death saves (0 successes, 2 failures)");
        table.play("add Scout --hp 9").refuses("damage Scout 3 --critical", "no rule for critical hits");
    }
}
