package peril.games.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.creature.stats.Status;

class DyingTest {
    private final Table table = Table.with("add Kyra --system pf2e --level 3 --hp 38 --con-mod 2 --fort 9");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20 | stable 0/38, wounded 1, unconscious, helpless
            12 | dying 0/38, dying 1, unconscious, helpless
            11 | dying 0/38, dying 3, unconscious, helpless
            3 | dying 0/38, dying 3, unconscious, helpless
            2 | dead 0/38
            """)
    void theRecoveryCheckMovesDying(int face, String left) {
        table.play("bonus Kyra all 5\ncondition Kyra \"dying 2\"\nadvance 5s")
                .play("advance 1s", face)
                .leaves("Kyra", left);
    }

    @Test
    void ofTheResistancesThatCoverABlowTheHighestCounts() {
        Table table = Table.with("add Val --system pf2e --hp 50 --resist all:2,physical:5,fire:1");
        assertThat(table.play("damage Val \"10 slashing\"").hp("Val")).isEqualTo(45);
        assertThat(table.play("damage Val \"10 fire\"").hp("Val")).isEqualTo(37);
        assertThat(table.play("damage Val 10").hp("Val")).isEqualTo(29);
    }

    @Test
    void aFreshWoundAddsOneAndKeepsTheRound() {
        table.play("damage Kyra 50\nadvance 3s\ndamage Kyra 0\ndamage Kyra 1").says("Dying 1.", "Dying 2.");
        table.play("advance 3s", 11)
                .says("DC 12", "Dying 3.")
                .play("damage Kyra 1")
                .says("dying 4", "Dead.");
    }

    @Test
    void aCriticalFailureCountsTwo() {
        table.play("save Kyra fort 25 --fail 38", 6).says("Dying 2.");
        table.play("advance 1r", 12).play("save Kyra fort 25 --fail 1", 6).says("Dying 3.");
    }

    @Test
    void losingDyingInAnyWayAddsWoundedWhichAddsToTheNextFall() {
        table.play("damage Kyra 38\nheal Kyra 1").leaves("Kyra", "up 1/38, wounded 1");
        table.play("damage Kyra 1").says("Dying 2.").play("stabilize Kyra").says("Wounded 2.");
        table.play("damage Kyra 1")
                .says("Dying 3.")
                .play("condition Kyra dying --remove")
                .says("Stable.", "Wounded 3.");
        table.play("advance 599s").saysOnly().play("advance 1s").leaves("Kyra", "up 1/38, wounded 3");
        table.play("damage Kyra 1").leaves("Kyra", "dead 0/38");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            69 | DYING
            70 | DEAD
            """)
    void oneBlowOfTwiceThePresentMaximumKills(int damage, Status status) {
        table.play("condition Kyra \"drained 1\"\nset Kyra --temp-hp 5\ndamage Kyra " + damage);
        assertThat(table.status("Kyra")).isEqualTo(status);
    }

    @Test
    void doomedBringsDeathSooner() {
        table.play("condition Kyra \"doomed 2\"\ndamage Kyra 38\nadvance 1r", 10)
                .says("Dying 1.", "Dying 2. Dead.");
        table.play("set Kyra --status up").leaves("Kyra", "up 1/38, doomed 2");
        table.play("condition Kyra \"doomed 4\"").saysOnly("Doomed 4. Dead.");
    }

    @Test
    void beingDrainedToZeroIsAPlainFallAndNothingMoreAfterThat() {
        table.play("set Kyra --current-hp 3\nsave Kyra fort 30 --fail drained 1", 2)
                .leaves("Kyra", "dying 0/35, dying 1, drained 1, unconscious, helpless");
        table.play("condition Kyra \"drained 2\"")
                .leaves("Kyra", "dying 0/32, dying 1, drained 2, unconscious, helpless");
        table.play("stabilize Kyra\ncondition Kyra \"drained 3\"")
                .leaves("Kyra", "stable 0/29, wounded 1, drained 3, unconscious, helpless");
    }
}
