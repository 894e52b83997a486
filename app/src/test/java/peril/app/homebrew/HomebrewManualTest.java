package peril.app.homebrew;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.views.format.Percent;
import peril.hazard.Rulebook;
import peril.odds.Odds;
import peril.odds.Query;
import peril.odds.result.CreatureOdds;
import peril.pack.Packs;
import peril.pack.kinds.Format;
import peril.pack.kinds.HazardKind;
import peril.pack.yaml.Field;
import peril.script.Script;
import peril.script.verbs.line.LineContext;
import peril.text.UserText;
import peril.world.World;

class HomebrewManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\\R(.*?)```");
    private static final Pattern CLAIM = Pattern.compile("# ([a-z-]+): (\\S+)");

    @TempDir
    Path folder;

    static String manual() throws IOException {
        return Files.readString(Path.of("../docs/homebrew.md"));
    }

    static List<MatchResult> blocks() throws IOException {
        return BLOCK.matcher(manual()).results().toList();
    }

    /** An example as a whole pack. */
    static String pack(String yaml) {
        return yaml.startsWith("pack:")
                ? yaml
                : "pack: manual\n" + (yaml.startsWith("races:") ? yaml : "hazards:\n" + yaml.indent(2));
    }

    @Test
    void yourFirstHazardGoesAsShown() throws IOException {
        List<String> blocks = blocks().stream().map(block -> block.group(2)).toList();
        Path pack = Files.writeString(folder.resolve("valley.yaml"), blocks.get(0));
        Path script = Files.writeString(folder.resolve("wade.peril"), blocks.get(2));

        assertThat(peril("pack", "check", pack).done()).isEqualToNormalizingNewlines(blocks.get(1));
        assertThat(peril("run", script, "--rolls", "5,2").done()).isEqualToNormalizingNewlines(blocks.get(3));
    }

    @Test
    void everyKindHasAnExampleWithTheChanceShown() throws IOException {
        List<MatchResult> blocks = blocks();
        String scout = manual().replaceFirst("(?s).*`(add Scout [^`]+)`.*", "$1");
        StringBuilder tried = new StringBuilder();
        for (int i = 4; i < blocks.size(); i++) {
            if (blocks.get(i).group(1).equals("yaml")) {
                String lines = blocks.get(i + 1).group(2);
                Rulebook rulebook =
                        Packs.add(Packs.builtIn(), "manual", pack(blocks.get(i).group(2)));
                Script script = Script.parse(
                        "manual", scout + "\n" + lines, World.fresh(rulebook), LineContext.in(folder, false));
                CreatureOdds odds = Odds.exact(new Query(script, false, false), Odds.UNWATCHED)
                        .of("Scout");
                Map<String, Double> chances = new HashMap<>(odds.conditions());
                chances.putAll(odds.hazards());
                odds.status().forEach((status, chance) -> chances.put(UserText.word(status), chance));
                MatchResult claim = CLAIM.matcher(lines).results().findFirst().orElseThrow();

                assertThat(Percent.of(chances.getOrDefault(claim.group(1), 0.0)))
                        .as(lines)
                        .isEqualTo(claim.group(2));
                tried.append(blocks.get(i).group(2));
            }
        }
        assertThat(HazardKind.words()).allMatch(kind -> tried.indexOf("kind: " + kind) >= 0);
    }

    @Test
    void everyKeyIsExplained() throws IOException {
        String manual = manual();
        Stream<Field> fields = Stream.concat(
                        Stream.of(
                                Format.PACK,
                                Format.HAZARD,
                                Format.OPTION,
                                Format.GEAR,
                                Format.CONDITION,
                                Format.LIGHT,
                                Format.TOPIC),
                        Stream.of(HazardKind.values()).map(HazardKind::fields))
                .flatMap(List::stream)
                .flatMap(field -> Stream.concat(Stream.of(field), field.parts().stream()));

        assertThat(fields.map(Field::name))
                .allMatch(key -> manual.contains("`" + key + "`") || manual.contains(key + ":"));
    }

    @Test
    void theSpreadsheetConverts() throws IOException {
        Path table = Files.writeString(
                folder.resolve("plagues.csv"), blocks().get(blocks().size() - 1).group(2));
        Path pack = folder.resolve("plagues.yaml");

        assertThat(peril("pack", "convert", table, pack).done()).startsWith("Converted 2 diseases.");
        assertThat(peril("pack", "check", pack).done())
                .contains("Pack plagues has no faults", "tunnel-cough, until clear", "rat-fever, until clear");
    }
}
