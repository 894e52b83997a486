package peril.app.imports.table;

import java.io.ByteArrayInputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import peril.app.imports.document.Archive;
import peril.app.imports.document.Xml;
import peril.text.Refusal;

/** Checks a workbook's limits before it is read, since the reader trusts every size, address and index in it. */
final class WorkbookLimits {
    private static final long MOST_FORMULA_WORK = 50_000_000;
    private static final int DEEPEST = 100;
    private static final int LONGEST_VALUE = 32_767;
    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}\\d{1,7}");
    private static final Pattern TEXT_INDEX = Pattern.compile("\\d{0,6}");

    private long cells;
    private long arrays;
    private long sharers;
    private long longestFormula;
    private boolean indexed;
    private boolean numeric;
    private boolean awaitsResult;
    private boolean uncalculated;
    private boolean styled;

    private WorkbookLimits() {}

    /** Whether a program that works out no formulas wrote it, so that an empty or zero result means nothing. */
    boolean isUncalculated() {
        return uncalculated;
    }

    /** Styles are optional, but the reader fails if it is asked for formats and finds none. */
    boolean hasStyles() {
        return styled;
    }

    static WorkbookLimits check(byte[] bytes, HiddenColumns hidden) throws XMLStreamException {
        Map<String, byte[]> parts = Archive.parts(bytes);
        if (parts.containsKey("content.xml") || parts.containsKey("Index/Document.iwa")) {
            throw Workbook.otherFormat();
        }
        if (parts.containsKey("word/document.xml")) {
            throw new Refusal(
                    "This is a Word document.", "Copy its table into a spreadsheet, or save it as plain text.");
        }
        if (!parts.containsKey("[Content_Types].xml")) {
            throw new Refusal("This is a zip archive.", "Unzip it, and name the files that are in it.");
        }
        WorkbookLimits limits = new WorkbookLimits();
        for (Map.Entry<String, byte[]> part : parts.entrySet()) {
            if (part.getKey().endsWith(".xml") || part.getKey().endsWith(HiddenColumns.LINKS)) {
                limits.scan(
                        Xml.factory().createXMLStreamReader(new ByteArrayInputStream(part.getValue())),
                        tag -> hidden.see(part.getKey(), tag));
            }
        }
        return limits;
    }

    private void scan(XMLStreamReader xml, Consumer<XMLStreamReader> onTag) throws XMLStreamException {
        Deque<String> open = new ArrayDeque<>();
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                open.push(xml.getLocalName());
                start(xml);
                onTag.accept(xml);
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                uncalculated |= open.pop().equals("c") && awaitsResult;
            } else if (xml.isCharacters() && "f".equals(open.peek())) {
                longestFormula = Math.max(longestFormula, xml.getTextLength());
            } else if (xml.isCharacters() && "v".equals(open.peek())) {
                awaitsResult = false;
                require(indexed ? TEXT_INDEX.matcher(xml.getText()).matches() : xml.getTextLength() <= LONGEST_VALUE);
            }
            require(event != XMLStreamConstants.DTD && open.size() <= DEEPEST);
        }
        indexed = false;
        if (sharers * longestFormula + arrays * cells > MOST_FORMULA_WORK) {
            throw new Refusal("This has too many formulas.", "Save the table as CSV.");
        }
    }

    private void start(XMLStreamReader xml) throws XMLStreamException {
        String type = xml.getAttributeValue(null, "t");
        if (xml.getLocalName().equals("c")) {
            String address = xml.getAttributeValue(null, "r");
            require(address == null || ADDRESS.matcher(address).matches());
            indexed = "s".equals(type);
            numeric = type == null || type.equals("n");
            awaitsResult = false;
            cells++;
        } else if (xml.getLocalName().equals("styleSheet")) {
            styled = true;
        } else if (xml.getLocalName().equals("calcPr")) {
            String stale = xml.getAttributeValue(null, "fullCalcOnLoad");
            uncalculated |= "1".equals(stale) || "true".equals(stale);
        } else if (xml.getLocalName().equals("f")) {
            awaitsResult = numeric;
            arrays += "array".equals(type) ? 1 : 0;
            sharers += "shared".equals(type) ? 1 : 0;
        }
    }

    private static void require(boolean sound) throws XMLStreamException {
        if (!sound) {
            throw new XMLStreamException("No spreadsheet program writes this.");
        }
    }
}
