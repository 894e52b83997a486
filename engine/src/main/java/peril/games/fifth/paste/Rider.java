package peril.games.fifth.paste;

import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.games.fifth.paste.Reading.Place;

/** A stock sentence. {@code does} is false, having changed nothing, if what it speaks of has not been read. */
record Rider(Pattern words, BiPredicate<Matcher, Place> does) {
    Rider(String regex, BiPredicate<Matcher, Place> does) {
        this(Phrases.of(regex), does);
    }
}
