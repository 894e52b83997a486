package peril.app.imports.table;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.text.Fault;
import peril.text.Refusal;
import peril.text.UserText;

/** The filled cells of one worksheet or text file, by line and position. Both count from 1. */
final class Page {
    static final int MOST_CELLS = 300_000;
    private static final int LONGEST_CELL = 32_767;
    private static final Pattern BREAKS = Pattern.compile("[\\r\\n]+");

    private final String name;
    private final @Nullable Page original;
    private final NavigableMap<Integer, NavigableMap<Integer, String>> lines = new TreeMap<>();
    private final Map<Integer, Integer> widths = new HashMap<>();
    private final Set<Integer> hidden = new HashSet<>();
    private final BitSet hiddenColumns = new BitSet();
    private final Map<List<Integer>, Fault> doubts = new HashMap<>();
    private int cells;
    private @Nullable Refusal flaw;

    Page(String name) {
        this(name, null);
    }

    private Page(String name, @Nullable Page original) {
        this.name = name;
        this.original = original;
    }

    void put(int line, int position, String typed) {
        if (typed.length() > LONGEST_CELL) {
            throw new Refusal("This cell is over 32,767 letters long.", "Shorten it.").at(place(line, position));
        }
        String text = BREAKS.matcher(UserText.plain(typed)).replaceAll(" ").strip();
        if (!text.isEmpty()) {
            if (++cells > MOST_CELLS) {
                throw tooManyCells().at(name);
            }
            lines.computeIfAbsent(line, key -> new TreeMap<>()).put(position, text);
        }
    }

    static Refusal tooManyCells() {
        return new Refusal("This has over 300,000 filled cells.", "Copy the table to a file of its own.");
    }

    /** Notes how many fields a line of text has, empty ones too. */
    void width(int line, int fields) {
        if (lines.containsKey(line)) {
            widths.put(line, fields);
        }
    }

    int width(int line) {
        return widths.getOrDefault(line, Integer.MAX_VALUE);
    }

    void hide(int line) {
        hidden.add(line);
    }

    boolean isHidden(int line) {
        return original != null ? original.hiddenColumns.get(line) : hidden.contains(line);
    }

    void hideColumns(BitSet columns) {
        hiddenColumns.or(columns);
    }

    /** Notes why a cell's text is not what was typed. It matters only if the cell is read. */
    void doubt(int line, int position, Fault why) {
        doubts.put(List.of(line, position), why);
    }

    Optional<Fault> doubt(int line, int position) {
        return original != null
                ? original.doubt(position, line)
                : Optional.ofNullable(doubts.get(List.of(line, position)));
    }

    NavigableMap<Integer, String> texts(int line) {
        return lines.getOrDefault(line, new TreeMap<>());
    }

    boolean isTurned() {
        return original != null;
    }

    /** The page as the file has it, before any {@link #turn}. */
    Page unturned() {
        return original == null ? this : original;
    }

    /** Notes why reading stopped short. It matters only if this page is the one chosen. */
    void flaw(Refusal why) {
        flaw = why;
    }

    @Nullable
    Refusal flaw() {
        return flaw;
    }

    String name() {
        return name;
    }

    int cells() {
        return cells;
    }

    NavigableMap<Integer, NavigableMap<Integer, String>> lines() {
        return lines;
    }

    /** The page with its columns as lines, for a table whose headings run down the side. */
    Page turn() {
        Page page = new Page(name, this);
        lines.forEach((down, texts) -> texts.forEach((across, text) -> page.put(across, down, text)));
        page.flaw = flaw;
        return page;
    }

    String line(int line) {
        return isTurned() ? column(line) : "row " + line;
    }

    String position(int position) {
        return isTurned() ? "row " + position : column(position);
    }

    String place(int line, int position) {
        return name + ", " + line(line) + ", " + position(position);
    }

    private static String column(int number) {
        StringBuilder letters = new StringBuilder();
        for (int left = number; left > 0; left = (left - 1) / 26) {
            letters.insert(0, (char) ('A' + (left - 1) % 26));
        }
        return "column " + letters;
    }
}
