package peril.app.imports.table;

import java.util.Map;
import peril.app.imports.document.Datum;

/** One row, with a value for each column that the table has. */
public record TableRow<K>(String place, Map<K, Datum> values) {
    /** The value; empty, and placed at the row, if there is no such column. */
    public Datum get(K column) {
        return values.getOrDefault(column, new Datum(place, ""));
    }
}
