package peril.app.imports.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import peril.text.Fault;
import peril.text.Refusal;

/** XLSX. A formula counts as the result that the spreadsheet last saved for it. */
public final class Workbook {
    /** Spreadsheets show 15 digits, and store 2.9999999999999996 for 3. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final int LONGEST_NUMBER = 30;
    private static final long MOST_SPAN = 50_000_000;

    /** The number formats that ECMA-376 reserves for dates and times. */
    private static final Pattern BUILT_IN_DATES = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    private static final int LONGEST_FORMAT = 255;
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^\\]]*\\]");
    private static final Pattern DATE_CODE = Pattern.compile("(?i)[dmyhs]");
    private static final Pattern BUILT_IN_PERCENTAGES = Pattern.compile("9|10");
    private static final Pattern PERCENT_CODE = Pattern.compile("%");

    /** How ECMA-376 writes a character that XML cannot hold, such as a carriage return. The reader leaves it so. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final boolean uncalculated;
    private final HiddenColumns hidden;
    private final List<Page> pages = new ArrayList<>();
    private int cells;
    private long span;

    private Workbook(boolean uncalculated, HiddenColumns hidden) {
        this.hidden = hidden;
        this.uncalculated = uncalculated;
    }

    public static boolean isOne(byte[] bytes) {
        return bytes.length >= 8 && (ReadableWorkbook.isOOXMLZipHeader(bytes) || ReadableWorkbook.isOLE2Header(bytes));
    }

    /** The visible worksheets, in order. */
    static List<Page> read(String file, byte[] bytes) {
        try {
            if (ReadableWorkbook.isOLE2Header(bytes)) {
                throw otherFormat();
            }
            HiddenColumns hidden = new HiddenColumns();
            WorkbookLimits seen = WorkbookLimits.check(bytes, hidden);
            Workbook workbook = new Workbook(seen.isUncalculated(), hidden);
            try (ReadableWorkbook book = new ReadableWorkbook(
                    new ByteArrayInputStream(bytes), new ReadingOptions(seen.hasStyles(), false))) {
                List<Sheet> sheets = book.getSheets()
                        .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                        .toList();
                for (Sheet sheet : sheets) {
                    workbook.read(sheets.size() > 1 ? file + ", sheet " + Refusal.quote(sheet.getName()) : file, sheet);
                }
            }
            return workbook.pages;
        } catch (Refusal refusal) {
            throw refusal.at(file);
        } catch (IOException | XMLStreamException | RuntimeException e) {
            // The reader reports damage with whatever exception it happens to meet.
            throw new Refusal("This is damaged, or is not an XLSX workbook.", "Open it, and save it as XLSX or CSV.")
                    .at(file);
        }
    }

    static Refusal otherFormat() {
        return new Refusal(
                "This is an XLS, OpenDocument, Numbers or password-protected file, which cannot be read.",
                "Save it as XLSX or CSV, with no password.");
    }

    private void read(String name, Sheet sheet) throws IOException {
        Page page = new Page(name);
        page.hideColumns(hidden.of(sheet.getId()));
        try (Stream<Row> rows = sheet.openStream()) {
            rows.forEach(row -> {
                span += row.getCellCount() + 1;
                row.stream().filter(Objects::nonNull).forEach(cell -> {
                    put(page, cell);
                    if (row.isHidden()) {
                        page.hide(cell.getAddress().getRow() + 1);
                    }
                });
                if (cells + page.cells() > Page.MOST_CELLS || span > MOST_SPAN) {
                    throw Page.tooManyCells();
                }
            });
        }
        cells += page.cells();
        pages.add(page);
    }

    private void put(Page page, Cell cell) {
        int line = cell.getAddress().getRow() + 1;
        int position = cell.getColumnIndex() + 1;
        if (lacksResult(cell)) {
            page.put(line, position, "=" + cell.getFormula());
            page.doubt(
                    line,
                    position,
                    Fault.of(
                            "The formula " + Refusal.quote("=" + cell.getFormula()) + " has no saved result.",
                            "Open the file in a spreadsheet, and save it again."));
            return;
        }
        page.put(line, position, text(cell));
        if (isDate(cell)) {
            page.doubt(
                    line,
                    position,
                    Fault.of(
                            "The spreadsheet has turned this into a date or a time, as it does with 9/12.",
                            "Format the cell as text, and type it again."));
        }
    }

    private boolean lacksResult(Cell cell) {
        String saved = cell.getRawValue();
        return cell.getFormula() != null && (saved == null || (uncalculated && (saved.isEmpty() || saved.equals("0"))));
    }

    private static boolean isDate(Cell cell) {
        return isFormatted(cell, BUILT_IN_DATES, DATE_CODE);
    }

    /** Whether it is a number with one of these built-in formats, or with one of its own that holds this code. */
    private static boolean isFormatted(Cell cell, Pattern builtIn, Pattern code) {
        Integer id = cell.getDataFormatId();
        String format = cell.getDataFormatString();
        return cell.getValue() instanceof BigDecimal
                && id != null
                && (builtIn.matcher(id.toString()).matches()
                        || (format != null
                                && format.length() <= LONGEST_FORMAT
                                && code.matcher(LITERALS.matcher(format).replaceAll(""))
                                        .find()));
    }

    /** As the same sheet would have it when saved as CSV. */
    private static String text(Cell cell) {
        if (cell.getValue() instanceof BigDecimal number) {
            return isFormatted(cell, BUILT_IN_PERCENTAGES, PERCENT_CODE)
                    ? shown(number.scaleByPowerOfTen(2)) + "%"
                    : shown(number);
        }
        return ESCAPE.matcher(cell.getText())
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    private static String shown(BigDecimal number) {
        BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
        return Math.abs(shown.scale()) < LONGEST_NUMBER ? shown.toPlainString() : shown.toString();
    }
}
