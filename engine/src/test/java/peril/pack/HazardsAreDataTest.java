package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.creature.stats.DamageTypes;
import peril.hazard.Rulebook;

class HazardsAreDataTest {
    /** Help shows commands as they are typed: an id there follows one of these within its string. */
    private static final Pattern HELP =
            Pattern.compile("peril |--hazard |Example|\\b(expose|end|antidote|reveal|adjust|bonus|give|take|add) \\S");

    private static final Pattern STRING_OR_COMMENT = Pattern.compile(
            "\"\"\"(?s:.*?)\"\"\"|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\])'|//.*|/\\*(?s:.*?)\\*/");

    /** An id that is also an everyday word may stand in a sentence, but never alone. Any other may not appear at all. */
    private static List<String> named(String source) {
        Rulebook rulebook = Packs.builtIn();
        List<String> found = new ArrayList<>();
        List<String> strings = STRING_OR_COMMENT
                .matcher(source)
                .results()
                .map(MatchResult::group)
                .filter(text -> text.startsWith("\"") && !HELP.matcher(text).find())
                .toList();
        Stream.concat(rulebook.hazards().keySet().stream(), rulebook.aliases().keySet().stream())
                .forEach(id -> {
                    boolean everyday =
                            !id.contains("-") && !rulebook.hazard(id).kind().matches("disease|poison");
                    Pattern use = Pattern.compile(
                            everyday ? "^\"(\\w+:)?" + id + "\"$" : "\\b" + id + "\\b", Pattern.CASE_INSENSITIVE);
                    strings.stream().filter(text -> use.matcher(text).find()).forEach(found::add);
                });
        return found;
    }

    @Test
    void theSearchFindsASpecialCase() {
        assertThat(
                        named(
                                "if (id.equals(\"cold\") || id.matches(\"ebola|x\")) { help(\"peril hazards anthrax\", \"a cold night\"); }"))
                .containsExactlyInAnyOrder("\"cold\"", "\"ebola|x\"");
    }

    @Test
    void noBuiltInHazardIsNamedInJavaOutsideHelp() throws IOException {
        Map<Path, List<String>> found = new TreeMap<>();
        for (String module : List.of("engine", "app")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    List<String> ids = named(Files.readString(file));
                    // Acid, cold, electricity and fire are types of damage too, which these files list.
                    if (file.endsWith("DamageTypes.java")
                            || file.toString().contains("imports")
                            || Files.readString(file).contains("List<String> damageTypes()")) {
                        ids.removeIf(id -> DamageTypes.ALL.contains(id.replace("\"", "")));
                    }
                    // A migration speaks of what an old release stored, which no pack can change.
                    if (!file.endsWith("FromFormat2.java")) {
                        found.put(file, ids);
                    }
                }
            }
        }
        assertThat(found).hasSizeGreaterThan(100);
        found.values().removeIf(List::isEmpty);
        assertThat(found).isEmpty();
    }
}
