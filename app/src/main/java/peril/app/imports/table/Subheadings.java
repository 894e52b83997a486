package peril.app.imports.table;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import peril.text.UserText;

/** Headings that take part of their meaning from another: "Con" under "Saves", or "Save" after "Con". */
final class Subheadings {
    private Subheadings() {}

    /** The header's texts, each written in full. */
    static NavigableMap<Integer, String> inFull(Header header, Headings<?> headings) {
        NavigableMap<Integer, String> above = header.page().texts(header.line() - 1);
        NavigableMap<Integer, String> full = new TreeMap<>();
        String banner = "";
        String before = "";
        for (Map.Entry<Integer, String> cell : header.texts().entrySet()) {
            String text = cell.getValue();
            // A heading above covers only the following columns that make sense under it.
            banner = above.getOrDefault(cell.getKey(), banner);
            Optional<String> joined = under(banner, text, headings);
            if (joined.isEmpty()) {
                banner = "";
                joined = after(before, text, headings);
            }
            if (joined.isEmpty()) {
                before = headings.meaning(text).isPresent() ? text : "";
            }
            full.put(cell.getKey(), joined.orElse(text));
        }
        return full;
    }

    private static Optional<String> under(String banner, String text, Headings<?> headings) {
        String singular = banner.replaceFirst("(?i)s$", "");
        boolean isKey = headings.meaning(text).equals(Optional.of(headings.key()));
        return Stream.of(banner + " " + text, text + " " + singular)
                .filter(both -> !isKey
                        && banner.chars().anyMatch(Character::isLetter)
                        && headings.meaning(both).isPresent())
                .findFirst();
    }

    /** "Bonus" after "Fort" is a part of the same total, and is left alone. */
    private static Optional<String> after(String before, String text, Headings<?> headings) {
        String both = before + " " + text;
        Optional<?> meaning = headings.meaning(both);
        boolean isNew =
                !meaning.equals(headings.meaning(before)) || UserText.key(text).startsWith("max");
        return meaning.isPresent() && isNew && headings.meaning(text).isEmpty() ? Optional.of(both) : Optional.empty();
    }
}
