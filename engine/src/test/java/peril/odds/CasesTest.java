package peril.odds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import peril.odds.result.Forecast;
import peril.script.Script;

/** Scripts whose exact odds were worked out by an independent model of the rules. */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/peril/odds");

    static List<String> cases() throws IOException {
        try (Stream<Path> files = Files.walk(CASES)) {
            return files.map(file -> CASES.relativize(file).toString())
                    .filter(name -> name.endsWith(".peril"))
                    .map(name -> name.replace(".peril", ""))
                    .sorted()
                    .toList();
        }
    }

    /** The cases of 5e and Pathfinder hold only these parts of the report. */
    private static Map<String, Double> held(String name, Map<String, Double> chances) {
        chances.keySet()
                .removeIf(key -> name.startsWith("games") && !key.matches("\\w+ (status|hp|values|hazards) .*"));
        return chances;
    }

    static List<String> timedCases() throws IOException {
        return cases().stream().filter(name -> !name.endsWith("until-clear")).toList();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void exactOddsMatch(String name) throws IOException {
        Chances.assertSame(held(name, Chances.of(Odds.exact(query(name), Odds.UNWATCHED))), expected(name), name);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void simulationAgrees(String name) throws IOException {
        Forecast sampled = Odds.simulate(query(name), new Sampling(20_000, 1, 1), Odds.UNWATCHED);

        Chances.assertSampled(held(name, Chances.of(sampled)), expected(name), 20_000, name);
    }

    @ParameterizedTest
    @MethodSource("timedCases")
    void playAgrees(String name) throws IOException {
        Chances.assertSampled(held(name, Chances.played(query(name).script(), 3000)), expected(name), 3000, name);
    }

    private static Query query(String name) {
        return new Query(Script.read(CASES.resolve(name + ".peril")), name.endsWith("until-clear"), false);
    }

    private static Map<String, Double> expected(String name) throws IOException {
        Map<String, Double> flat = new TreeMap<>();
        Map<?, ?> json = (Map<?, ?>) new Load(LoadSettings.builder().build())
                .loadFromString(Files.readString(CASES.resolve(name + ".json")));
        json.values().forEach(section -> flatten("", section, flat));
        return flat;
    }

    private static void flatten(String path, Object value, Map<String, Double> flat) {
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, inner) -> flatten(path + " " + key, inner, flat));
        } else {
            flat.put(path.strip(), Double.parseDouble(value.toString()));
        }
    }
}
