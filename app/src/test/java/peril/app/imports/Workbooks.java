package peril.app.imports;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Small XLSX files, written part by part. */
public final class Workbooks {
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private Workbooks() {}

    /** Worksheet rows from lines with bars between cells. A cell that starts with "<" is given as XML. */
    public static String rows(String... lines) {
        StringBuilder xml = new StringBuilder();
        for (int row = 1; row <= lines.length; row++) {
            xml.append("<row r='").append(row).append("'>");
            char column = 'A';
            for (String cell : lines[row - 1].split("\\|", -1)) {
                String start = "<c r='" + column++ + row + "'";
                xml.append(
                        cell.startsWith("<")
                                ? start + ">" + cell + "</c>"
                                : cell.matches("[\\d.]+")
                                        ? start + "><v>" + cell + "</v></c>"
                                        : start + " t='inlineStr'><is><t>" + cell + "</t></is></c>");
            }
            xml.append("</row>");
        }
        return xml.toString();
    }

    public static byte[] of(String... sheets) {
        return zip(parts(sheets), 0);
    }

    public static Map<String, String> parts(String... sheets) {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder list = new StringBuilder();
        StringBuilder links = new StringBuilder();
        for (int i = 1; i <= sheets.length; i++) {
            list.append("<sheet name='Tab %d' sheetId='%d' r:id='r%d'/>".formatted(i, i, i));
            links.append("<Relationship Id='r%d' Target='sheet%d.xml'/>".formatted(i, i));
            parts.put("xl/sheet" + i + ".xml", "<worksheet><sheetData>" + sheets[i - 1] + "</sheetData></worksheet>");
        }
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/strings.xml'"
                        + " ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/><Override PartName='/xl/styles.xml'"
                        + " ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>");
        // Styles 1 and 2 are dates; 3 is a number followed by a word.
        parts.put("xl/styles.xml", """
                <styleSheet><numFmts><numFmt numFmtId='164' formatCode='m/d'/><numFmt numFmtId='165' formatCode='0" hits"'/></numFmts>
                <cellXfs><xf numFmtId='0'/><xf numFmtId='16'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>""");
        parts.put("xl/strings.xml", "<sst><si><t>Zoë</t></si></sst>");
        parts.put("xl/workbook.xml", "<workbook xmlns:r='" + RELATIONS + "'><sheets>" + list + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        return parts;
    }

    /** The first part is padded with so many megabytes of blanks. */
    public static byte[] zip(Map<String, String> parts, int padding) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] megabyte = " ".repeat(1 << 20).getBytes(StandardCharsets.UTF_8);
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            int left = padding;
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
                for (; left > 0; left--) {
                    zip.write(megabyte);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
