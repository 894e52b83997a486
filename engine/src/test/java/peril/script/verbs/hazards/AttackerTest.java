package peril.script.verbs.hazards;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

class AttackerTest {
    private final Table table = new Table().homebrew("""
                    system: 5e
                    hazards:
                      bog-drake-sting: {kind: action, effect: poisoned 1 round}
                      bog-drake-glare: {kind: action, effect: frightened until end of source's next turn}
                      bog-drake-claw: {kind: action, effect: paralyzed until end of next turn}
                    """).play("""
                    rule system 5e
                    add Ash --hp 20
                    add "Bog Drake 1" --hp 50 --group foes
                    add Zed --hp 20
                    turns "Ash,Bog Drake 1,Zed"
                    """);

    private int turnsUntilClear() {
        int turns = 0;
        for (; !table.conditions("Ash").isEmpty() && turns < 20; turns++) {
            table.play("turn");
        }
        return turns;
    }

    /** The numbers are the turns that end before it strikes, and then before Ash is clear. */
    @ParameterizedTest
    @CsvSource({
        "sting, 0, 1", "sting, 1, 3", "sting, 2, 2",
        "glare, 0, 2", "glare, 1, 4", "glare, 2, 3",
        "claw, 0, 4", "claw, 1, 3", "claw, 2, 2"
    })
    void theMonstersNextTurnIsItsOwnWheneverItStrikes(String action, int before, int lasts) {
        table.play("turn\n".repeat(before) + "expose Ash bog-drake-" + action);
        assertThat(turnsUntilClear()).isEqualTo(lasts);
    }

    @Test
    void theLogSaysSoOnlyOutOfItsTurn() {
        table.play("expose Ash bog-drake-sting").says("That counts from Bog Drake 1's turn.");
        table.play("turn\nexpose Zed bog-drake-sting");
        assertThat(table.log()).doesNotContain("counts from");
    }

    @Test
    void ofTwoSuchMonstersItIsTheOneWhoseTurnItIs() {
        table.play("add \"Bog Drake 2\" --hp 50 --group foes\nturns --add \"Bog Drake 2\"");
        table.play("turn\nturn\nturn\nexpose Ash bog-drake-sting");
        assertThat(turnsUntilClear()).isEqualTo(4);
    }

    @Test
    void itIsOverOnceTheFightIs() {
        table.play("turn\nturn\nexpose Ash bog-drake-glare\nturns --stop\nadvance 1r");
        assertThat(table.conditions("Ash")).isEmpty();
    }
}
