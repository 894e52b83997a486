package peril.harden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** XLSX files of one worksheet. */
final class Workbooks {
    /** A worksheet that holds one character. */
    static final String SCOUT = """
            <worksheet><sheetData>
            <row r="1"><c r="A1" t="inlineStr"><is><t>Name</t></is></c><c r="B1" t="inlineStr"><is><t>HP</t></is></c></row>
            <row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2"><f>2*11</f><v>22</v></c></row>
            </sheetData></worksheet>""";

    private static final Map<String, String> PARTS = Map.of(
            "[Content_Types].xml",
            "<Types><Override PartName='/xl/strings.xml' ContentType="
                    + "'application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/></Types>",
            "xl/strings.xml",
            "<sst><si><t>Scout</t></si></sst>",
            "xl/workbook.xml",
            "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
                    + "<sheets><sheet name='Party' sheetId='1' r:id='r1'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='r1' Target='sheet.xml'/></Relationships>");

    private Workbooks() {}

    /** The worksheet is followed by so many megabytes of blanks. */
    static byte[] of(byte[] sheet, int blanks) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : new TreeMap<>(PARTS).entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
            zip.putNextEntry(new ZipEntry("xl/sheet.xml"));
            zip.write(sheet);
            byte[] megabyte = " ".repeat(blanks == 0 ? 0 : 1 << 20).getBytes(UTF_8);
            for (int i = 0; i < blanks; i++) {
                zip.write(megabyte);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
