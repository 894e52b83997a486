package peril.app.imports.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.text.Refusal;

/** CSV and its kin. */
final class Separated {
    private record Dialect(char separator, char quote) {}

    // Some programs write tab-separated text with no quoting, so that a quote is only a letter.
    private static final List<Dialect> DIALECTS = List.of(
            new Dialect(',', '"'),
            new Dialect(';', '"'),
            new Dialect('\t', '"'),
            new Dialect('|', '"'),
            new Dialect('\t', '\0'));

    /** A cell in bold or italics, or one that is a link. */
    private static final Pattern MARKED =
            Pattern.compile("[*\\[]{1,4}([^*\\[\\]]{1,200})[*\\]]{1,4}(?:\\([^()\\s]{1,300}\\)\\*{0,3})?");

    private Separated() {}

    /** The text as each dialect would have it. Only the headings can tell which is meant. */
    static Stream<Page> readings(String file, String text) {
        return DIALECTS.stream()
                .filter(dialect -> text.indexOf(dialect.separator()) >= 0)
                .map(dialect -> read(file, text, dialect));
    }

    private static String withoutMarkdown(String field) {
        Matcher marked = MARKED.matcher(field.strip());
        return marked.matches() ? marked.group(1) : field;
    }

    private static Page read(String file, String text, Dialect dialect) {
        Page page = new Page(file);
        int row = 1;
        try {
            for (CsvRecord record : CsvReader.builder()
                    .fieldSeparator(dialect.separator())
                    .quoteCharacter(dialect.quote())
                    .skipEmptyLines(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .trimWhitespacesAroundQuotes(dialect.separator() != '\t')
                    .ofCsvRecord(text)) {
                for (int i = 0; i < record.getFieldCount(); i++) {
                    String field = record.getField(i);
                    page.put(row, i + 1, dialect.separator() == '|' ? withoutMarkdown(field) : field);
                }
                page.width(row++, record.getFieldCount());
            }
        } catch (CsvParseException e) {
            page.flaw(new Refusal(
                            "A quote is left open or misplaced here, or the row is far too long.",
                            "Mend the row, or save the table again as CSV.")
                    .at(file + ", " + page.line(row)));
        } catch (Refusal refusal) {
            page.flaw(refusal);
        }
        return page;
    }
}
