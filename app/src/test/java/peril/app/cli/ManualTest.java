package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.Manual;
import peril.script.verbs.Language;
import peril.script.verbs.line.Verb;

/** Keeps the README and the pages on rules and commands true. */
class ManualTest {
    @TempDir
    Path folder;

    private static String page(String name) throws IOException {
        return Files.readString(Path.of("../docs", name));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "docs/rules.md",
                "docs/5e.md",
                "docs/third-edition.md",
                "docs/commands.md",
                "docs/journey.md",
                "docs/supplies.md",
                "docs/travel.md"
            })
    void everyExamplePrintsWhatIsShown(String name) throws IOException {
        assertThat(Manual.run(name, folder)).isPositive();
    }

    @Test
    void everyCommandAndOptionIsDescribed() throws IOException {
        String page = page("commands.md");
        for (Verb verb : Language.VERBS) {
            assertThat(page).containsPattern("`" + verb.name() + "[ `]");
            verb.usage().options().stream()
                    .map(option -> "--" + option.name().replaceFirst("^...-(damage|drain)$", "con-$1"))
                    .forEach(option -> assertThat(page).contains(option));
        }
    }
}
