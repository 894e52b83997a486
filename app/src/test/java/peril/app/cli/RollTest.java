package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 D3 + 2  | 3,1     | 2d3+2 (3, 1) = 6
            4d8dl1    | 7,2,8,5 | 4d8kh3 (7, 2, 8, 5) = 20
            d%        | 100     | 1d100 (100) = 100
            -d6 / 2   | 5       | -1d6/2 (5) = -3
            """)
    void diceMayBeTypedAsOneWordOrSeveral(String dice, String faces, String line) {
        assertThat(peril("roll", dice, "--rolls", faces).done().lines()).containsExactly(line);
        assertThat(peril((Object[]) ("roll --rolls " + faces + " " + dice).split(" ", -1))
                        .done()
                        .lines())
                .containsExactly(line);
    }

    @Test
    void jsonLeadsWithTheTotal() {
        assertThat(peril("roll", "2d6+2", "--rolls", "4,3", "--json").done())
                .isEqualToIgnoringWhitespace("{\"total\": 9, \"dice\": \"2d6+2\", \"faces\": [4, 3]}");
    }

    @Test
    void theSameSeedRollsTheSame() {
        assertThat(peril("roll", "20d20", "--seed", 5).done())
                .isEqualTo(peril("roll", "20d20", "--seed", 5).done())
                .isNotEqualTo(peril("roll", "20d20", "--seed", 6).done());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4d6k3           | Say kh
            1d6!            | dice tools disagree
            1001d6          | more than 1,000 dice
            1d0             | 0 sides
            1d6/0           | divide by zero
            1d6 --rolls 7   | Give 1 to 6
            1d6 --rolls 1,2 | 1 left over
            1d6 --jsno      | Did you mean --json?
            """)
    void badDiceAreRefusedInOneLine(String words, String cause) {
        assertThat(peril((Object[]) ("roll " + words).split(" ", -1)).refused())
                .contains(cause)
                .hasLineCount(1);
    }
}
