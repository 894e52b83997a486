package peril.app.imports.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import peril.app.imports.document.Datum;
import peril.app.imports.document.JsonReader;
import peril.app.imports.document.Listing;
import peril.files.Content;
import peril.files.TextFile;
import peril.text.Fault;
import peril.text.Refusal;
import peril.text.UserText;

/** A table in a CSV, TSV or XLSX file, as people keep one: found by its headings, wherever they are. */
public final class Table<K> {
    private static final Pattern RULE = Pattern.compile("[-=:_ ]+|```\\w*");
    /** A book's note under its table: the mark, and then a sentence. */
    public static final Pattern FOOTNOTE = Pattern.compile("(?s)([1-9¹²³⁴⁵⁶⁷⁸⁹])[.:)]? ?(\\p{Lu}\\S* .*)");

    static final Pattern SUM = Pattern.compile("(grand |party )?(totals?|sum|average|avg):?");

    private final Header header;
    private final Page page;
    private final Headings<K> headings;
    private final Map<Integer, String> titles;
    private final Map<K, Integer> positions = new LinkedHashMap<>();
    private final List<TableRow<K>> rows = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final List<String> asides = new ArrayList<>();

    private Table(Header header, Headings<K> headings) {
        this.header = header;
        this.page = header.page();
        this.headings = headings;
        this.titles = Subheadings.inFull(header, headings);
        titles.forEach((position, text) -> headings.meaning(text).ifPresent(column -> take(column, position)));
        if (!header.hasKey()) {
            int names = NameColumn.find(header, headings).orElseThrow(() -> noHeadings(page.name(), headings));
            positions.put(headings.key(), names);
            remarks.add("The names were taken from " + Refusal.quote(heading(names)) + ".");
        }
        readRows();
    }

    /**
     * Refuses a file that holds no such table, or one with no rows.
     *
     * @param encoding hears if the file's encoding is in doubt
     */
    public static <K> Table<K> read(String name, Content content, Headings<K> headings, Consumer<String> encoding) {
        String file = checked(name, content);
        Optional<byte[]> workbook = content.bytes().filter(Workbook::isOne);
        List<Header> found = workbook.isPresent()
                ? Workbook.read(file, workbook.get()).stream()
                        .map(page -> Header.find(page, headings))
                        .toList()
                : Separated.readings(file, notJson(file, content.text(file, encoding)))
                        .map(page -> Header.find(page, headings))
                        .reduce(Header::better)
                        .stream()
                        .toList();
        Header header = found.stream().reduce(Header::better).orElse(new Header(new Page(file), 0, 0));
        Refusal flaw = header.page().flaw();
        if (flaw != null) {
            throw flaw;
        }
        if (header.score() == 0) {
            throw noHeadings(file, headings);
        }
        Table<K> table = new Table<>(header, headings);
        table.remark(
                "Not read, as only one sheet is",
                found.stream()
                        .filter(other -> !other.equals(header) && other.page().cells() > 0)
                        .map(other -> other.page().name())
                        .toList());
        return table;
    }

    /** Whether this text has a row of headings, with one for the names. */
    public static boolean isHeaded(String text, Headings<?> headings) {
        return Separated.readings("", text)
                .anyMatch(page -> Header.find(page, headings).hasKey());
    }

    private static Refusal noHeadings(String file, Headings<?> headings) {
        return new Refusal(
                        "No row of headings was found, or none with a column of names.",
                        "Put one above the table, like: " + headings.example())
                .at(file);
    }

    private static String notJson(String file, String text) {
        if (JsonReader.isJson(text)) {
            throw new Refusal("This is JSON, not a table.", "Save the table as CSV or XLSX.").at(file);
        }
        return text;
    }

    /** The file's name made safe to print, once its size is known to be within the limit. */
    public static String checked(String name, Content content) {
        String file = UserText.printable(name);
        if (content.length() == 0) {
            throw new Refusal("The file is empty.", "Save or export it again.").at(file);
        }
        if (content.length() > TextFile.MOST_BYTES) {
            throw new Refusal("The file is over 10 MB.", "Split it.").at(file);
        }
        return file;
    }

    public List<TableRow<K>> rows() {
        return List.copyOf(rows);
    }

    /** The text of each line that was passed over as a note or a total. */
    public List<String> asides() {
        return List.copyOf(asides);
    }

    /** How the file heads this column; empty if it has none. */
    public String heading(K column) {
        return heading(positions.getOrDefault(column, 0));
    }

    /** A sentence for each kind of thing that was passed over. */
    public List<String> remarks() {
        return List.copyOf(remarks);
    }

    private void take(K column, int position) {
        Integer rival = positions.get(column);
        int chosen = positions.merge(column, position, this::either);
        K lesser = headings.lesser().get(column);
        if (rival != null
                && lesser != null
                && Headings.isSurer(heading(rival)) != Headings.isSurer(heading(position))) {
            take(lesser, chosen == position ? rival : position);
        }
    }

    /** Which of two columns with one meaning to read. */
    private int either(int first, int second) {
        boolean surer = Headings.isSurer(heading(second));
        if (surer != Headings.isSurer(heading(first))) {
            return surer ? second : first;
        }
        if (header.below().values().stream().anyMatch(line -> !Objects.equals(line.get(first), line.get(second)))) {
            throw new Refusal(
                            Refusal.quote(heading(second)) + " means the same as " + Refusal.quote(heading(first))
                                    + " in " + page.position(first) + ", and they disagree.",
                            "Rename or remove one.")
                    .at(page.place(header.line(), second));
        }
        return first;
    }

    private String heading(int position) {
        return titles.getOrDefault(position, "");
    }

    private void readRows() {
        Set<Integer> unread = new TreeSet<>(header.texts().keySet());
        List<String> skipped = new ArrayList<>();
        List<String> hidden = new ArrayList<>();
        List<Integer> read = new ArrayList<>();
        int end = end();
        header.below().forEach((line, texts) -> {
            if (line > end || isAside(texts)) {
                skipped.add(page.line(line));
                asides.add(String.join(" ", texts.values()));
            } else if (page.isHidden(line)) {
                hidden.add(page.line(line) + " " + Refusal.quote(texts.getOrDefault(keyPosition(), "")));
            } else if (texts.lastKey() > page.width(header.line())) {
                throw new Refusal(
                                "This row has more values than there are headings.",
                                "Put quotes round a value that holds the separator, or add a heading.")
                        .at(page.place(line, texts.lastKey()));
            } else {
                unread.addAll(texts.keySet());
                rows.add(row(line, texts));
                read.add(line);
            }
        });
        if (rows.isEmpty()) {
            throw new Refusal(
                            "There are headings here, but nothing under them.",
                            (hidden.isEmpty() ? "Add a row." : "Show the hidden rows."))
                    .at(page.name() + ", " + page.line(header.line()));
        }
        checkCells(read);
        positions.values().forEach(unread::remove);
        remark(
                "Ignored columns",
                unread.stream()
                        .map(at -> heading(at).isEmpty() ? page.position(at) : Refusal.quote(heading(at)))
                        .toList());
        remark("Ignored as notes or totals", skipped);
        remark("Left out, as hidden in the spreadsheet", hidden);
    }

    private int keyPosition() {
        return positions.getOrDefault(headings.key(), 0);
    }

    private void checkCells(List<Integer> lines) {
        List<Fault> faults = new ArrayList<>(
                page.isTurned()
                        ? RowLengths.faults(page.unturned(), keyPosition(), positions.values())
                        : RowLengths.faults(page, header.line(), lines));
        for (int line : lines) {
            positions
                    .values()
                    .forEach(at -> page.doubt(line, at).ifPresent(why -> faults.add(why.at(place(line, at)))));
        }
        Listing.refuseAny(faults);
    }

    private String place(int line, int position) {
        return page.place(line, position) + " " + Refusal.quote(heading(position));
    }

    /** The table's last line. After it may come a row of totals, and lone notes set apart by an empty line. */
    private int end() {
        int end = header.line();
        for (Map.Entry<Integer, NavigableMap<Integer, String>> line :
                header.below().entrySet()) {
            NavigableMap<Integer, String> texts = line.getValue();
            String name = texts.getOrDefault(keyPosition(), "");
            boolean note = texts.size() == 1 && line.getKey() > end + 1;
            if (!note && !SUM.matcher(UserText.key(name)).matches()) {
                end = line.getKey();
            }
        }
        return end;
    }

    /** A comment, a footnote, a ruled line, the header again, or a line with nothing in any column that is read. */
    private boolean isAside(NavigableMap<Integer, String> texts) {
        String first = texts.getOrDefault(texts.firstKey(), "");
        return first.startsWith("# ")
                || (texts.size() == 1
                        && (first.startsWith("#") || FOOTNOTE.matcher(first).matches()))
                || texts.values().stream().allMatch(text -> RULE.matcher(text).matches())
                || texts.equals(header.texts())
                || positions.values().stream().noneMatch(texts::containsKey);
    }

    private TableRow<K> row(int line, NavigableMap<Integer, String> texts) {
        Map<K, Datum> values = new LinkedHashMap<>();
        positions.forEach((column, at) ->
                values.put(column, new Datum(place(line, at), Formulas.unguard(texts.getOrDefault(at, "")))));
        return new TableRow<>(page.name() + ", " + page.line(line), values);
    }

    private void remark(String what, List<String> things) {
        if (!things.isEmpty()) {
            remarks.add(what + ": " + Listing.of(things) + ".");
        }
    }
}
