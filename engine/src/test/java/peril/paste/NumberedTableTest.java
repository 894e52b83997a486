package peril.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;

class NumberedTableTest {
    private static List<String> rows(String text) {
        assertThat(NumberedTable.recognises(text)).isTrue();
        return NumberedTable.read("table", text).rows().stream()
                .map(row -> row.weight() + " " + row.text())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-3 Raiders\n4 2 wild dogs\n5-6 A cistern",
                "d6 Encounter\r\n1\u20133\tRaiders\r\n4\t2 wild dogs\r\n5\u20136\tA cistern\r\n",
                "Ash Flats\n\n1 - 3. Raiders\n4) 2 wild dogs\n5 or 6: A\n   cistern",
                "| 1d6 | Encounter |\n|:--|---|\n| **1\u20143** | Raiders |\n| 4 | 2 wild dogs |\n| 5+ | A cistern |",
                "1d6\nEncounter\n1-3\nRaiders\n4\n2 wild dogs\n5-6\nA cistern",
                "1\u00a0to\u00a03 - Raiders\n4 - 2 wild dogs\n5-6 - A cistern"
            })
    void aTableIsReadHoweverABookPrintsIt(String text) {
        assertThat(rows(text)).containsExactly("3 Raiders", "1 2 wild dogs", "2 A cistern");
    }

    @Test
    void percentilesEndAtDoubleZeroAndSeveralDiceGiveABell() {
        assertThat(rows("d% Encounter Avg. CR\n01\u201385\t1d4 wolves\t3\n86\u201300\tA dragon\t9"))
                .containsExactly("85 1d4 wolves, 3", "15 A dragon, 9");
        assertThat(rows("2d6\n2 A dragon\n3-6 Wolves\n7 Rain\n8-12 Pedlars"))
                .containsExactly("1 A dragon", "14 Wolves", "6 Rain", "15 Pedlars");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1-3 A~5-6 B             ; table:2: This row begins at 5
            1-3 A~3-6 B             ; table:2: This row begins at 3
            2-7 A~8-12 B            ; the dice are in doubt
            d8~1-3 A~4-6 B          ; goes up to 8
            d4~1-3 A~4-6 B          ; table:3: 1d4 has no numbers from 4 to 6
            1-3 A~4-6               ; table:2: This row has no text
            1-3 | 1-2 | A~4-6 | - | B ; two columns of numbers
            4d6~4-24 A              ; more than 1,000 ways
            Raiders~Wolves          ; no numbered row
            """)
    void whatIsInDoubtIsRefusedAtItsLine(String text, String fault) {
        assertThatThrownBy(() -> NumberedTable.read("table", text.replace('~', '\n')))
                .hasMessageContaining(fault);
    }

    @Test
    void aFileOfOneIsAPackAndItsEmptyRowsAreItsChance() {
        Table.with("add Scout --hp 9")
                .file("Salt Road.txt", "d20\n1-15 No encounter\n16-19 Pedlars: \"cheap\" #1\n20 A wyrm")
                .play("pack \"Salt Road.txt\"")
                .says("salt-road (1 in 4 every 6 hours)")
                .play("route party 9mi plains --encounters salt-road\nadvance 6h", 1, 4)
                .says("Encounter for party: Pedlars: \"cheap\" #1.");
    }
}
