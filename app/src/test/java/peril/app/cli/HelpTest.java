package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import peril.script.Script;
import peril.script.verbs.Language;
import peril.script.verbs.line.Verb;

class HelpTest {
    static List<String> commands() {
        return Help.names();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandIsListedAndHasHelpWithAnExample(String name) {
        assertThat(peril("--help").done()).containsPattern("(?m)^  " + name + " ");
        assertThat(peril(name, "--help").done())
                .startsWith("Usage: ")
                .containsPattern("Examples?: .*" + name)
                .isEqualTo(peril("help", name).done());
    }

    @Test
    void withNoWordsItGivesTheOverview() {
        assertThat(peril().done())
                .contains("Usage: peril")
                .isEqualTo(peril("-h").done());
    }

    @Test
    void theExampleOfEveryLineCanBeTyped() {
        String named = """
                add Scout --hp 22
                add Doc --hp 19
                add Wire --hp 15
                give Doc torch --count 3
                add Scorpion --hp 9 --group town
                when Scout dying then stabilize them
                when Doc dying then stabilize them
                route party 9mi hills
                turns Scout,Doc
                """;
        for (Verb verb : Language.VERBS) {
            String party = verb.name().equals("add") ? "" : named;
            String example = verb.usage().example().replace("pack ", "pack ../examples/");
            assertThat(Script.parse(party + example).statements())
                    .as(example)
                    .hasSize((int) party.lines().count() + 1);
        }
    }

    @Test
    void helpOnAnExposureHasItsHazardsOptions() {
        assertThat(peril("expose", "Scout", "acid", "--help").done()).contains("--strength", "--daily");
        assertThat(peril("expose", "--help").done()).doesNotContain("--strength");
    }
}
