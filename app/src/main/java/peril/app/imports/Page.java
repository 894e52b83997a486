package peril.app.imports;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.text.Refusal;
import peril.text.Typed;

/** The filled cells of one worksheet or text file, by line and position. Both count from 1. */
final class Page {
    static final int MOST_CELLS = 300_000;
    private static final int LONGEST_CELL = 32_767;
    private static final Pattern BREAKS = Pattern.compile("[\\r\\n]+");

    private final String name;
    private final boolean turned;
    private final NavigableMap<Integer, NavigableMap<Integer, String>> lines = new TreeMap<>();
    private final Map<Integer, Integer> widths = new HashMap<>();
    private int cells;
    private @Nullable Refusal flaw;

    Page(String name) {
        this(name, false);
    }

    private Page(String name, boolean turned) {
        this.name = name;
        this.turned = turned;
    }

    void put(int line, int position, String typed) {
        if (typed.length() > LONGEST_CELL) {
            throw new Refusal("This cell is over 32,767 letters long. Shorten it.").at(place(line, position));
        }
        String text = BREAKS.matcher(Typed.plain(typed)).replaceAll(" ").strip();
        if (!text.isEmpty()) {
            if (++cells > MOST_CELLS) {
                throw tooManyCells().at(name);
            }
            lines.computeIfAbsent(line, key -> new TreeMap<>()).put(position, text);
        }
    }

    static Refusal tooManyCells() {
        return new Refusal("This has over 300,000 filled cells. Copy the table to a file of its own.");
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
        Page page = new Page(name, true);
        lines.forEach((down, texts) -> texts.forEach((across, text) -> page.put(across, down, text)));
        page.flaw = flaw;
        return page;
    }

    String line(int line) {
        return turned ? column(line) : "row " + line;
    }

    String position(int position) {
        return turned ? "row " + position : column(position);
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
