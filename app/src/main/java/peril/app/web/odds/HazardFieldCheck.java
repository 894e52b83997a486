package peril.app.web.odds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;
import peril.text.Refusal;

/**
 * Has the engine read the fields of {@link OneHazard}. A refusal of a varied value is shown at the field where it
 * was typed.
 */
record HazardFieldCheck(Hazard hazard, Rulebook rulebook) {
    /**
     * @param given the filled fields, by name
     * @param axes what is varied, by the field that it was typed in
     */
    Scenario scenario(Map<String, String> given, Map<String, Axis> axes) {
        List<String> words = new ArrayList<>(List.of("--hazard", hazard.id()));
        given.forEach((name, value) -> words.add(name + "=" + value));
        Scenario scenario = Scenario.ofOptions(words, rulebook);
        try {
            scenario.with(firstValues(axes));
        } catch (Refusal refusal) {
            throw axes.entrySet().stream()
                    .filter(axis -> refusal.first()
                            .argument()
                            .equals("--" + axis.getValue().name()))
                    .findFirst()
                    .map(axis -> refusal.inField(axis.getKey(), 0))
                    .orElse(refusal);
        }
        axes.forEach((field, axis) -> {
            Map<String, String> values = firstValues(axes);
            for (String value : axis.values()) {
                values.put(axis.name(), value);
                try {
                    scenario.with(values);
                } catch (Refusal refusal) {
                    throw refusal.inField(field, 0);
                }
            }
        });
        return scenario;
    }

    private static Map<String, String> firstValues(Map<String, Axis> axes) {
        Map<String, String> values = new HashMap<>();
        axes.values().forEach(axis -> values.put(axis.name(), axis.values().get(0)));
        return values;
    }
}
