package peril.pack;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.hazard.Rulebook;
import peril.pack.kinds.HazardKind;
import peril.pack.kinds.RadiationRow;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Field;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;

/**
 * Reads rows under every choice of options that could matter, so that faults are found on loading and not in play.
 * The amount of work is limited.
 */
final class RowValidator {
    private static final long MOST_VALUES = 3_000_000;

    private final Rulebook rulebook;
    private final Faults faults;
    private final Map<String, Integer> sizes = new HashMap<>();
    private long allowed = MOST_VALUES;

    RowValidator(List<HazardRow> every, Rulebook rulebook, Faults faults) {
        this.rulebook = rulebook;
        this.faults = faults;
        every.forEach(row -> sizes.put(row.hazard().id(), row.cell().size()));
    }

    void check(List<HazardRow> rows) {
        for (HazardRow row : rows) {
            if (faults.isFull()) {
                return;
            }
            checkKeys(row);
            List<Map<String, String>> choices = choices(row);
            if (choices.isEmpty()) {
                faults.add(
                        row.cell(),
                        "With " + row.hazard().id() + ", there are too many combinations of options to check.",
                        "Use fewer options or cases, or split the pack.");
                return;
            }
            choices.forEach(chosen -> row.bind(row.hazard(), chosen, rulebook, faults));
        }
    }

    /** The choices of options to try; empty if trying them all would exceed the work that is left. */
    private List<Map<String, String>> choices(HazardRow row) {
        long weight = weight(row);
        List<Map<String, String>> choices = List.of(Map.of());
        List<OptionSpec> varied = new ArrayList<>(row.specs());
        if (row.cases().size() > 1) {
            varied.add(OptionSpec.TIMED);
        }
        for (OptionSpec spec : varied) {
            List<String> tests = row.tests(spec);
            List<String> samples = spec.samples(tests).stream()
                    .limit(tests.isEmpty() && !spec.isMeasure() ? 1 : Integer.MAX_VALUE)
                    .toList();
            if (weight * choices.size() * samples.size() > allowed) {
                return List.of();
            }
            // An option of type choice that lists no choices has been reported already.
            Stream<Map<String, String>> leftOut =
                    samples.isEmpty() || spec.mayBeLeftOut() ? choices.stream() : Stream.empty();
            choices = Stream.concat(spec.combine(choices, samples), leftOut).toList();
        }
        allowed -= weight * choices.size();
        return allowed < 0 ? List.of() : choices;
    }

    /** Fallout reads the row that it causes too, once for each column. */
    private long weight(HazardRow row) {
        long caused = 0;
        for (Node causes : row.given("causes")) {
            String id = Rulebook.id(causes.text());
            caused = Math.max(caused, sizes.getOrDefault(rulebook.aliases().getOrDefault(id, id), 0));
        }
        return 10 + row.cell().size() + caused * RadiationRow.MOST_COLUMNS;
    }

    private void checkKeys(HazardRow hazard) {
        HazardKind kind = hazard.kind();
        List<Field> known = new ArrayList<>(kind.allFields);
        List<Node> cases = hazard.cases().stream()
                .map(each -> Node.map(hazard.cell().file(), hazard.cell().line(), each.keys()))
                .toList();
        for (Node keys : cases) {
            Row row = new Row(keys, kind.allFields, faults);
            HazardKind other = row.has("kind") ? row.read("kind", HazardKind::parse, () -> kind) : kind;
            if (other != kind) {
                known.addAll(other.fields());
                if (!EnumSet.of(kind, other).equals(EnumSet.of(HazardKind.STRIKE, HazardKind.SURROUNDINGS))) {
                    row.fault(
                            "kind",
                            "A case can switch kind only between strike and surroundings.",
                            "Make it a hazard of its own.");
                }
            }
        }
        cases.forEach(keys -> new Row(keys, known, faults).checked());
    }
}
