package peril.script.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.hazard.Option;

class OptionParserTest {
    private static final List<Option> KNOWN = List.of(
            Option.of("for", Option.Type.DURATION, ""),
            Option.of("dc", Option.Type.NUMBER, ""),
            Option.of("quiet", Option.Type.FLAG, ""));

    private static Arguments read(String line) {
        return new Arguments(Usage.of("wait", "", "wait").with(() -> KNOWN), Words.split(line));
    }

    @Test
    void argumentsMayStandAmongOptions() {
        Arguments words = read("one --DC=5 two --quiet \"--three\" --for 8 hours");

        assertThat(words.read(Argument.of("TEXT", Argument.Type.TEXT, "words").taking(Argument.Extent.REST)))
                .isEqualTo("one two --three");
        assertThat(words.done().options()).isEqualTo(Map.of("dc", "5", "quiet", "yes", "for", "8 hours"));
    }

    @Test
    void someOptionsCanBeTakenOutForAnotherReaderToHaveTheRest() {
        OptionParser.Parsed parsed = OptionParser.some(KNOWN, Words.split("hit --for 2r Bo --hard=yes"));

        assertThat(parsed.options()).isEqualTo(Map.of("for", "2r"));
        assertThat(parsed.rest()).extracting(Words.Word::text).containsExactly("hit", "Bo", "--hard=yes");
    }

    @ParameterizedTest
    @CsvSource({"--dc 1 --dc 2, given twice", "--dc --quiet, needs a value", "--quite, --quiet", "x, one word too many"
    })
    void nothingIsDropped(String line, String cause) {
        assertThatThrownBy(() -> read(line).done()).hasMessageContaining(cause);
    }
}
