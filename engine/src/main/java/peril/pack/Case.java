package peril.pack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import peril.hazard.Hazard;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Field;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.text.Spelling;

/** Keys that replace a row's own when the options pass every test. An option passes if any of its tests does. */
record Case(Map<String, List<Case.Test>> when, Map<String, Node> keys) {
    /** What a test sees of an option that was left out. */
    static final String NOT_GIVEN = "no";

    record Test(String typed, Predicate<String> passes) {}

    static Case read(Node cell, Map<String, OptionSpec> specs, Faults faults) {
        Map<String, Node> keys = new LinkedHashMap<>(cell.fields());
        Node when = keys.remove("when");
        if (when == null || when.fields().isEmpty()) {
            faults.add(cell, "A case needs a when.", "Add one, like \"when: {strength: mild}\".");
            return new Case(Map.of(), Map.of());
        }
        Map<String, List<Test>> tests = new LinkedHashMap<>();
        when.fields().forEach((name, value) -> {
            OptionSpec spec = name.equals(Hazard.TIMED) ? OptionSpec.TIMED : specs.get(name);
            if (spec == null) {
                faults.add(value, Spelling.unknown("option", name, specs.keySet()));
                return;
            }
            Field field = Field.needed(name, Field.Type.WORDS, "", "The values for which the case holds.");
            tests.put(
                    name,
                    new Row(when, List.of(field), faults).words(name, typed -> new Test(typed, spec.test(typed))));
        });
        return new Case(tests, keys);
    }

    boolean holds(Map<String, String> options) {
        return when.entrySet().stream()
                .allMatch(tests -> tests.getValue().stream()
                        .anyMatch(test -> test.passes().test(options.getOrDefault(tests.getKey(), NOT_GIVEN))));
    }
}
