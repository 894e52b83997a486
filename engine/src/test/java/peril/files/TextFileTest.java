package peril.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private final List<String> remarks = new ArrayList<>();

    private String read(byte[] bytes) {
        return TextFile.decode(bytes, "party.csv", remarks::add);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "a", "ë", "Name,HP\nRök,9", "Name,HP\nTór,9", "Name,HP\nSól,9", "HP,Name\n9,Zoë", "9,🐺"})
    void aUnicodeFileIsReadWithoutAWord(String text) {
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(text);
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            assertThat(read(("\uFEFF" + text).getBytes(Charset.forName(encoding))))
                    .isEqualTo(text);
        }
        assertThat(remarks).isEmpty();
    }

    @Test
    void anyValidUtf8IsUtf8() {
        Random random = new Random(7);
        for (int trial = 0; trial < 2_000; trial++) {
            StringBuilder text = new StringBuilder("Name ");
            random.ints(random.nextInt(6), 32, trial % 2 == 0 ? 0x500 : 0x20000)
                    .filter(point -> Character.getType(point) != Character.SURROGATE)
                    .forEach(text::appendCodePoint);
            assertThat(read(text.toString().getBytes(UTF_8))).isEqualTo(text.toString());
        }
        assertThat(remarks).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 100_000})
    void anAccentInTheLastByteShowsAWindowsFile(int before) {
        String text = "x".repeat(before) + "é";

        assertThat(read(text.getBytes(Charset.forName("windows-1252")))).isEqualTo(text);
        assertThat(remarks).singleElement().asString().contains("party.csv", "windows-1252", "save it as UTF-8");
    }

    @Test
    void noLetterIsReplacedInSilence() {
        byte[] markedButNotUtf8 = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF, 'Z', 'o', (byte) 0xEB, '\n'};
        byte[] fromDos = "Jürgen".getBytes(Charset.forName("IBM850"));
        byte[] wide = "\uFEFFZoë".getBytes(Charset.forName("UTF-32LE"));

        for (byte[] bytes : List.of(markedButNotUtf8, fromDos, wide)) {
            assertThatThrownBy(() -> read(bytes)).hasMessageContainingAll("party.csv", "UTF-8");
        }
    }

    @Test
    void pastedTextIsNeverTakenForAnotherKindOfFile() {
        assertThat(Content.of("GIF89a the Rök").text("pasted", remarks::add)).isEqualTo("GIF89a the Rök");
    }
}
