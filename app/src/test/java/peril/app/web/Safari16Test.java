package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An iPhone 8 stays on Safari 16. The WebKit that the tests drive is newer, and takes all of these without a word. */
class Safari16Test {
    @Test
    void theStyleSheetsUseNothingNewer() throws IOException {
        assertThat(uses(
                        ".css",
                        "@media[^{]*[<>]",
                        "(?<!content: \"[^\"]{1,9}\"; )content: \"[^\"]*\" / ",
                        "color-mix\\(|light-dark\\(|@starting-style|@scope|@property|:popover-open|:user-invalid",
                        "(^|[{;] *)& ",
                        "\\d(lh|rlh)\\b"))
                .isEmpty();
    }

    @Test
    void theScriptsUseNothingNewer() throws IOException {
        assertThat(uses(
                        ".js",
                        "\\(\\?<[=!]",
                        "\\b(groupBy|withResolvers|fromAsync|canParse|checkVisibility|requestIdleCallback)\\b",
                        "\\b(show|hide|toggle)Popover|AbortSignal\\.any|URL\\.parse|startViewTransition",
                        "\\.(union|intersection|difference|isSubsetOf)\\(",
                        "new FormData\\(\\w+,",
                        // A Set or a Map has a size, but URLSearchParams has none.
                        "(?s)(\\w+) = new URLSearchParams.*?\\b\\1\\.size\\b"))
                .isEmpty();
    }

    @Test
    void thePagesUseNothingNewer() throws IOException {
        assertThat(uses(".jte", "\\bpopover(target)?\\b", "<search\\b", "<details[^>]* name=", "importmap"))
                .isEmpty();
    }

    private static List<String> uses(String ending, String... features) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of("src/main"))) {
            files = all.filter(file -> file.toString().endsWith(ending)).toList();
        }
        assertThat(files).isNotEmpty();
        List<String> found = new ArrayList<>();
        for (Path file : files) {
            String text = Files.readString(file);
            for (String feature : features) {
                Pattern.compile(feature, Pattern.MULTILINE)
                        .matcher(text)
                        .results()
                        .forEach(use -> found.add(file.getFileName() + ": " + use.group()));
            }
        }
        return found;
    }
}
