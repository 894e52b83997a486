package peril;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.odds.analysis.Sweep;

/**
 * One combination in a sweep.
 *
 * @param values the value of each variable, by its name
 * @param figure the chance of the outcome, or for {@code mean-hp} the mean
 */
public record SweepCell(Map<String, String> values, double figure) {
    static List<SweepCell> all(Sweep sweep) {
        List<SweepCell> cells = new ArrayList<>();
        for (Sweep.Cell cell : sweep.cells()) {
            Map<String, String> values = new LinkedHashMap<>();
            sweep.axes().forEach(axis -> values.put(axis.name(), cell.values().get(values.size())));
            cells.add(new SweepCell(Collections.unmodifiableMap(values), cell.figure()));
        }
        return List.copyOf(cells);
    }
}
