package peril.app.homebrew;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.app.imports.document.Datum;
import peril.app.imports.document.Listing;
import peril.app.imports.table.Table;
import peril.app.imports.table.TableRow;
import peril.text.Refusal;

/** A book's table without its footnote marks, as in "1d4 Str1". A note that is under the table goes on the card. */
final class Footnotes {
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    private static final String RAISED_MARK = "[" + RAISED + "]{1,2}(?:, ?[" + RAISED + "]{1,2}){0,5}";
    private static final String PLAIN_MARK = "[1-9](?:, ?[1-9](?= ?(?:,|$))){0,5}(?![\\p{L}\\d])";

    /**
     * A footnote mark among figures. Copying turns a superscript into a plain digit, so one counts as a mark only
     * after a word that takes no number.
     */
    private static final Pattern IN_FIGURES =
            Pattern.compile("(?i)(\\b(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?"
                    + "|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|hp|damage|drain|none|death|paralysis|unconsciousness"
                    + "|(?:round|minute|hour|day|week|month)s?)\\*?)(" + PLAIN_MARK + ")");

    private static final Pattern IN_NAME = Pattern.compile("(\\p{Ll}{3})(" + PLAIN_MARK + ")$");
    private static final Pattern ANYWHERE = Pattern.compile("()(" + RAISED_MARK + ")");
    private static final Set<String> PROSE = Set.of(HazardColumns.TEXT, "symptoms", "source", "id");

    private final Map<String, String> notes = new TreeMap<>();
    private final List<TableRow<String>> rows = new ArrayList<>();
    private final Set<String> marked = new LinkedHashSet<>();
    private final boolean hasMarks;

    Footnotes(Table<String> table) {
        table.asides().stream()
                .map(Table.FOOTNOTE::matcher)
                .filter(Matcher::matches)
                .forEach(note -> notes.put(flat(note.group(1)), note.group(2)));
        List<TableRow<String>> hazards = table.rows();
        // A name may end in a digit of its own, so one is a mark only in a table that has others.
        this.hasMarks = !notes.isEmpty()
                || hazards.stream()
                        .flatMap(row -> row.values().entrySet().stream())
                        .filter(cell ->
                                !PROSE.contains(cell.getKey()) && !cell.getKey().equals(HazardColumns.NAME))
                        .anyMatch(cell ->
                                IN_FIGURES.matcher(cell.getValue().text()).find());
        hazards.forEach(row -> rows.add(unmarked(row)));
    }

    private static String flat(String marks) {
        return Normalizer.normalize(marks, Normalizer.Form.NFKC);
    }

    private TableRow<String> unmarked(TableRow<String> row) {
        Map<String, Datum> cells = new HashMap<>(row.values());
        Set<String> marks = new TreeSet<>();
        row.values().forEach((column, cell) -> {
            if (!PROSE.contains(column)) {
                String text = without(ANYWHERE, cell.text(), marks);
                if (hasMarks) {
                    text = without(column.equals(HazardColumns.NAME) ? IN_NAME : IN_FIGURES, text, marks);
                }
                if (!text.equals(cell.text())) {
                    marked.add(Refusal.quote(cell.text()));
                    cells.put(column, new Datum(cell.place(), text.strip()));
                }
            }
        });
        marks.stream()
                .filter(notes::containsKey)
                .forEach(mark -> cells.merge(
                        HazardColumns.TEXT,
                        new Datum(row.place(), notes.getOrDefault(mark, "")),
                        (text, note) ->
                                text.isBlank() ? note : new Datum(text.place(), text.text() + " " + note.text())));
        return new TableRow<>(row.place(), cells);
    }

    private static String without(Pattern mark, String text, Set<String> found) {
        return mark.matcher(text).replaceAll(match -> {
            found.addAll(List.of(flat(match.group(2)).split(", ?", -1)));
            return "$1";
        });
    }

    List<TableRow<String>> rows() {
        return rows;
    }

    List<String> remarks() {
        if (marked.isEmpty()) {
            return List.of();
        }
        return List.of("Footnote marks were taken off: " + Listing.of(marked) + ". Footnotes are not played"
                + (notes.isEmpty() ? "" : ", but are written on the cards")
                + ". For damage that a second failed save makes drain, write it like 1d4 Con*.");
    }
}
