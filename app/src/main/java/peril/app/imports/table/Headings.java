package peril.app.imports.table;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.text.UserText;

/**
 * The headings that a kind of table may have.
 *
 * @param key the column that names each row; a header has it and at least one other
 * @param meanings the column for each heading, in its {@link #tidy} form
 * @param lesser what a column means instead when a more exact one is present: "HP" beside "Max HP" is the current
 *     figure
 * @param anchor a column that marks the header of a table whose names stand under an unknown heading
 * @param example a header to show when none is found
 */
public record Headings<K>(
        K key,
        Map<String, K> meanings,
        Map<K, K> lesser,
        @Nullable K anchor,
        String example) {
    /** The least score of a header that has the key. */
    static final int KEYED = 1_000;

    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)");
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\d]");

    /** Words that settle which of two columns is meant: "Max HP" beside "HP", or "Character" beside "Name". */
    private static final Pattern SURER = Pattern.compile("max|total|character");

    /** Words in brackets that make a heading mean something else: "HP (current)". */
    private static final Pattern OTHER = Pattern.compile("\\((?:cur|now|temp|mod|base|rank|player|dam|left|lost)");

    /** From each column's spellings, with commas between. */
    public static <K> Headings<K> of(K key, Map<K, String> spellings, String example) {
        Map<String, K> meanings = new HashMap<>();
        spellings.forEach(
                (column, words) -> Stream.of(words.split(",", -1)).forEach(word -> meanings.put(tidy(word), column)));
        return new Headings<>(key, Map.copyOf(meanings), Map.of(), null, example);
    }

    public Headings<K> withLesser(K column, K meaning) {
        return new Headings<>(key, meanings, Map.of(column, meaning), anchor, example);
    }

    public Headings<K> withAnchor(K column) {
        return new Headings<>(key, meanings, lesser, column, example);
    }

    private static String tidy(String heading) {
        return NOT_LETTERS.matcher(UserText.key(heading)).replaceAll("");
    }

    Optional<K> meaning(String heading) {
        K whole = meanings.get(tidy(heading));
        return whole != null || OTHER.matcher(UserText.key(heading)).find()
                ? Optional.ofNullable(whole)
                : Optional.ofNullable(meanings.get(tidy(ASIDE.matcher(heading).replaceAll(""))));
    }

    static boolean isSurer(String heading) {
        return SURER.matcher(UserText.key(heading)).find();
    }

    /** How like a header this line is: 0 if it is none, and less without the key than with it. */
    int score(Collection<String> line) {
        Set<K> found = new HashSet<>();
        line.forEach(text -> meaning(text).ifPresent(found::add));
        if (found.contains(key) && found.size() > 1) {
            return KEYED + found.size();
        }
        return found.contains(anchor) && line.size() > 1 ? found.size() : 0;
    }
}
