package peril.games.fifth.paste;

import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.games.fifth.paste.Reading.Place;

/**
 * A stock sentence. {@code does} applies it, or returns false and changes nothing if what it refers to has not been
 * read.
 */
record Rider(Pattern words, BiPredicate<Matcher, Place> does) {
    Rider(String regex, BiPredicate<Matcher, Place> does) {
        this(Phrases.of(regex), does);
    }
}
