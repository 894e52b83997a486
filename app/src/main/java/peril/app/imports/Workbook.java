package peril.app.imports;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import peril.text.Refusal;

/** XLSX. A formula counts as the result that the spreadsheet last saved for it. */
final class Workbook {
    /** Spreadsheets show 15 digits, and store 2.9999999999999996 for 3. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final int LONGEST_NUMBER = 30;
    private static final long MOST_SPAN = 50_000_000;

    private final List<Page> pages = new ArrayList<>();
    private int cells;
    private long span;

    private Workbook() {}

    static boolean isOne(byte[] bytes) {
        return bytes.length >= 8 && (ReadableWorkbook.isOOXMLZipHeader(bytes) || ReadableWorkbook.isOLE2Header(bytes));
    }

    /** The visible worksheets, in order. */
    static List<Page> read(String file, byte[] bytes) {
        try {
            if (ReadableWorkbook.isOLE2Header(bytes)) {
                throw otherFormat();
            }
            WorkbookLimits.check(bytes);
            Workbook workbook = new Workbook();
            try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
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
            throw new Refusal("This is damaged, or is not an XLSX workbook. Open it, and save it as XLSX or CSV.")
                    .at(file);
        }
    }

    static Refusal otherFormat() {
        return new Refusal("This is an XLS, OpenDocument, Numbers or password-protected file, which cannot be read."
                + " Save it as XLSX or CSV, with no password.");
    }

    private void read(String name, Sheet sheet) throws IOException {
        Page page = new Page(name);
        try (Stream<Row> rows = sheet.openStream()) {
            rows.forEach(row -> {
                span += row.getCellCount() + 1;
                row.stream()
                        .filter(Objects::nonNull)
                        .forEach(cell ->
                                page.put(cell.getAddress().getRow() + 1, cell.getColumnIndex() + 1, text(cell)));
                if (cells + page.cells() > Page.MOST_CELLS || span > MOST_SPAN) {
                    throw Page.tooManyCells();
                }
            });
        }
        cells += page.cells();
        pages.add(page);
    }

    private static String text(Cell cell) {
        if (cell.getValue() instanceof BigDecimal number) {
            BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
            return Math.abs(shown.scale()) < LONGEST_NUMBER ? shown.toPlainString() : shown.toString();
        }
        // A formula that was never worked out must not pass for an empty cell.
        return cell.getType() == CellType.FORMULA && cell.getRawValue() == null
                ? "=" + cell.getFormula()
                : cell.getText();
    }
}
