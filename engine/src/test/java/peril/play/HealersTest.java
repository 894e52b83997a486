package peril.play;

import org.junit.jupiter.api.Test;
import peril.Table;

class HealersTest {
    private final Table table = Table.with(
                    "rule system pf1e\nadd Val --hp 22 --con 18 --fort 4\nadd Kira --hp 9 --wis 16 --medicine 9")
            .play("expose Val deathblade", 2, 1);

    @Test
    void careFollowsTheHealersConditionsAsTheyComeAndGo() {
        table.play("treat Val --by Kira\ncondition Kira sickened --for 1r").says("Kira now treats them at +7.");
        table.play("advance 1r", 12, 19).says("12 +7 = 19", "Kira now treats them at +9.");
        table.play("advance 1r", 12, 19).says("12 +9 = 21");
    }

    @Test
    void soDoesHarmThatTheHealerHadBeforeItBegan() {
        table.play("damage Kira \"4 Wis\"\ntreat Val --by Kira");
        table.play("advance 1r", 12, 19).says("12 +7 = 19");
    }
}
