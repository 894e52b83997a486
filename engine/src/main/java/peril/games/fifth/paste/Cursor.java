package peril.games.fifth.paste;

import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A sentence, read from left to right. */
final class Cursor {
    private final String text;
    private int at;

    Cursor(String text) {
        this.text = text;
    }

    /** Moves past these words if they come next. */
    @Nullable
    MatchResult take(Pattern words) {
        return take(words, found -> true);
    }

    @Nullable
    MatchResult take(Pattern words, Predicate<MatchResult> test) {
        Matcher next = words.matcher(text).region(at, text.length()).useTransparentBounds(true);
        if (!next.lookingAt() || !test.test(next)) {
            return null;
        }
        at = next.end();
        return next.toMatchResult();
    }

    boolean sees(Pattern words) {
        return words.matcher(rest()).lookingAt();
    }

    boolean isDone() {
        return at == text.length();
    }

    int place() {
        return at;
    }

    void moveTo(int place) {
        at = place;
    }

    String since(int place) {
        return text.substring(place, at);
    }

    String rest() {
        return text.substring(at);
    }
}
