package peril.app.imports.table;

import java.util.Collection;
import java.util.List;
import peril.text.Fault;

/** Finds the lines of a text file that lack a cell, after which every value would stand under the wrong heading. */
final class RowLengths {
    private RowLengths() {}

    /**
     * A fault for each of these rows that is shorter than the {@code model} row, which holds the headings or the
     * names.
     */
    static List<Fault> faults(Page page, int model, Collection<Integer> rows) {
        int whole = page.width(model);
        // Separators after the last heading count only if the other rows have them too.
        int needed = rows.stream().anyMatch(row -> row != model && page.width(row) == whole)
                ? whole
                : page.texts(model).lastKey();
        return rows.stream()
                .filter(row -> page.width(row) < needed)
                .map(row -> Fault.of(
                                "This row has fewer cells than " + page.line(model) + " (" + page.width(row) + " of "
                                        + needed + "), so its values may have slipped.",
                                "Add a separator for each empty cell.")
                        .at(page.name() + ", " + page.line(row)))
                .toList();
    }
}
