package peril.app.homebrew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables copied from a book, with its footnote marks. */
class FootnotesTest {
    private static final String PLAIN = "Sand blight,Ingested,16,1d3 days,1d4 Str";

    private static Conversion convert(String rows) {
        String table = "Disease,Infection,DC,Incubation,Damage\n" + rows;
        return Conversion.of("t.csv", table.getBytes(StandardCharsets.UTF_8), "brew", remark -> {});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sand blight,Ingested,16,1d3 days,1d4 Str1",
                "Sand blight3,Ingested,16,1d3 days2,\"1d4 Str1,2\"",
                "Sand blight³,Ingested¹,16²,1d3 days,1d4 Str¹"
            })
    void theMarksAreTakenOffAndNamed(String row) {
        assertThat(convert(row).text()).isEqualTo(convert(PLAIN).text());
        assertThat(convert(row).report()).anyMatch(line -> line.startsWith("Footnote marks were taken off"));
    }

    @Test
    void aFigureAfterAMarkIsKept() {
        assertThat(convert("Rot,Injury,12,1 day,\"1d3 Dex1, 1 Con2\"").text()).contains("1d3 Dex, 1 Con\n");
    }

    @Test
    void aNameKeepsADigitOfItsOwn() {
        assertThat(convert("Strain2,Injury,12,1 day,1 Con").text()).contains("strain2:");
    }

    @Test
    void theNotesUnderTheTableGoOnTheCards() {
        String text = convert(
                        PLAIN + "1\nChills2,Injury,14,1 day,1 Str\n1 May blind the victim.\n\n2 Takes three saves.")
                .text();

        assertThat(text).containsSubsequence("sand-blight:", "May blind the victim.", "chills:", "Takes three saves.");
    }

    @Test
    void aFaultInACellThatFillsTwoKeysIsToldOnce() {
        assertThatThrownBy(() -> convert(PLAIN + "r"))
                .satisfies(refusal -> assertThat(refusal.getMessage().lines())
                        .singleElement()
                        .asString()
                        .contains("row 2, column E", "strr"));
    }
}
