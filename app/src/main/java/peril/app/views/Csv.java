package peril.app.views;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Rows of text and numbers as CSV. Text that a spreadsheet would run as a formula is marked as text. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("(?![+-]\\d+$)\\s*[-+=@]");

    private Csv() {}

    public static String write(List<List<Object>> rows) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            rows.forEach(row -> csv.writeRecord(row.stream().map(Csv::cell).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String cell(Object value) {
        return value instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : value.toString();
    }
}
