package peril.games.fifth;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;

class TrapsTest {
    private final Table table = Table.with("add Lia --system 5e --level 9 --hp 80");

    @Test
    void aTrapIsScaledByLevel() {
        table.play("expose Lia collapsing-roof --version levels-5-10", 15, 5, 5, 5, 6)
                .says("DC 15, succeeds")
                .leaves("Lia", "up 70/80");
    }

    @Test
    void eachDartRollsItsOwnDice() {
        table.play("expose Lia poisoned-darts --version levels-5-10", 2, 3, 1, 2, 3, 4, 5, 6)
                .says("Is struck 3 times")
                .leaves("Lia", "up 59/80");
    }

    @Test
    void aNetHoldsUntilTheyEscape() {
        table.play("expose Lia falling-net\nadvance 1h", 9).leaves("Lia", "up 80/80, restrained; falling-net");
        table.play("condition Lia restrained --remove").leaves("Lia", "up 80/80");
    }

    @Test
    void theOlderNetCatchesEvenThoseWhoSave() {
        table.play("expose Lia falling-net --version srd-2014", 10).leaves("Lia", "up 80/80, restrained");
    }

    @Test
    void poisonedSpikesComeAfterTheFall() {
        table.play("expose Lia spiked-pit-2014 --depth 20ft --spikes poisoned", 1, 1, 2, 2, 13, 3, 3, 3, 3)
                .leaves("Lia", "up 68/80, prone");
        assertThat(table.rolled()).containsExactly("2d6", "2d10", "1d20", "4d10");
    }
}
