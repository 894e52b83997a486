package peril.games.pathfinder;

import org.junit.jupiter.api.Test;
import peril.Table;

class WoundsTest {
    private final Table table = Table.with("add Kyra --system pf2e --level 3 --hp 38");

    @Test
    void aCriticalHitGivesDyingTwo() {
        table.play("damage Kyra 40 --critical").says("Dying 2.");
    }

    @Test
    void bleedingEndsOnlyOnHealingToFull() {
        table.play("damage Kyra 5\ncondition Kyra \"1d6 persistent bleed\"\nheal Kyra 4")
                .play("advance 1r", 2, 3)
                .says("35 of 38");
        table.play("heal Kyra 3\nadvance 1min").leaves("Kyra", "up 38/38");
    }

    @Test
    void aCriticalFailureAtABasicSaveDoublesPersistentDamageToo() {
        table.play("save Kyra reflex 25 --fail \"2 fire and 1d6 persistent fire\" --pass half", 2)
                .says("34 of 38");
        table.play("advance 1r", 3, 20).says("6 persistent fire damage");
    }
}
