package peril.games.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

class ConditionsTest {
    private final Table table = Table.with("add Kyra --system pf2e --level 3 --hp 38 --con-mod 2 --fort 9");

    @Test
    void fearFallsEachRoundAndTheHigherValueCounts() {
        table.play("condition Kyra \"frightened 3\"\nadvance 5s\nsave Kyra will 15 --fail frightened 2", 10)
                .leaves("Kyra", "up 38/38, frightened 3");
        table.play("advance 1s")
                .leaves("Kyra", "up 38/38, frightened 2")
                .play("advance 2r")
                .leaves("Kyra", "up 38/38");
    }

    @Test
    void drainedTakesTheLevelAndRestGivesBackTheMaximumAlone() {
        table.play("damage Kyra 20\ncondition Kyra \"drained 2\"").leaves("Kyra", "up 12/32, drained 2");
        table.play("save Kyra fort 15 --fail drained 3", 5).leaves("Kyra", "up 9/29, drained 3");
        table.play("save Kyra fort 15 --fail drained 1", 5).leaves("Kyra", "up 9/29, drained 3");
        table.play("advance to dawn").leaves("Kyra", "up 15/32, drained 2");
    }

    @Test
    void bedDoublesTheHitPointsAlone() {
        table.play("damage Kyra 30\ncondition Kyra \"doomed 2\"\ncondition Kyra fatigued\nrest Kyra bed\nadvance 1d")
                .leaves("Kyra", "up 20/38, doomed 1");
        table.play("set Kyra --con-mod -1 --hp 38\nrest Kyra nightly\nadvance 1d")
                .leaves("Kyra", "up 23/38");
    }

    @Test
    void woundedEndsWithANightThatLeavesThemWhole() {
        table.play("condition Kyra \"wounded 2\"\ndamage Kyra 7\nadvance 1d").leaves("Kyra", "up 37/38, wounded 2");
        table.play("heal Kyra 1")
                .leaves("Kyra", "up 38/38, wounded 2")
                .play("advance 1d")
                .leaves("Kyra", "up 38/38");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            damage Kyra 1
            heal Kyra 1
            """)
    void damageOrHealingWakes(String line) {
        table.play("set Kyra --temp-hp 5\ncondition Kyra unconscious\ndamage Kyra 0")
                .leaves("Kyra", "up 38/38, unconscious, helpless");
        table.play(line).leaves("Kyra", "up 38/38");
    }

    @Test
    void persistentDamageLandsAndThenAnUnmodifiedFifteenEndsIt() {
        table.play("condition Kyra \"sickened 2\"\ncondition Kyra \"1d6 persistent bleed\"\nadvance 5s");
        table.play("advance 1s", 3, 14)
                .says("3 persistent bleed damage")
                .play("advance 9r", 2, 15)
                .leaves("Kyra", "up 33/38, sickened 2");
    }

    @Test
    void ofOneTypeTheHigherCounts() {
        table.play(
                "condition Kyra \"1d6 persistent fire\"\ncondition Kyra \"2d6 persistent fire\"\ncondition Kyra \"1d4 persistent fire\"");
        assertThat(table.play("advance 1r", 1, 1, 15).rolled()).containsExactly("2d6", "1d20");
    }

    @Test
    void severalTypesRaiseDyingOnce() {
        table.play(
                "condition Kyra \"2 persistent fire\"\ncondition Kyra \"3 persistent bleed\"\nset Kyra --current-hp 1");
        table.play("advance 1r", 2, 2).says("Dying 1.");
        table.play("advance 1r", 10, 2, 2).says("DC 11, fails", "Dying 2.", "Dying 3.");
    }
}
