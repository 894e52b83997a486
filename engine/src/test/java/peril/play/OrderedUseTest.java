package peril.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;

class OrderedUseTest {
    private final Table table = Table.with("""
            rule system 5e
            add Ash --hp 20
            give Ash potion-of-healing --count 3
            condition Ash "no healing" --for 10min
            """);

    private double potions() {
        return table.world().journey().stores().total("party", "potion-of-healing");
    }

    @Test
    void potionsAreKeptUntilTheyCanHeal() {
        table.play("when party hp under 50% then use them potion-of-healing\ndamage Ash 12")
                .says("Cannot regain hit points, so order 1 keeps its potion of healing.");
        table.play("advance 9min");
        assertThat(table.log()).doesNotContain("potion");
        assertThat(potions()).isEqualTo(3);

        table.play("advance 2min", 2, 2).leaves("Ash", "up 14/20");
        assertThat(potions()).isEqualTo(2);
    }

    @Test
    void anOrderByTheClockKeepsThemToo() {
        table.play("damage Ash 12\nwhen Ash at 08:05 then use them potion-of-healing\nadvance 1h");
        assertThat(potions()).isEqualTo(3);
    }

    @Test
    void anItemThatDoesSomethingElseIsUsed() {
        table.play("when party hp under 50% then use them antitoxin\ndamage Ash 12")
                .says("Uses antitoxin");
    }
}
