package peril.games.pathfinder.paste;

import java.util.List;
import peril.paste.Markup;

/**
 * The words of one affliction, with no markup.
 *
 * @param line where it starts, from 1; 0 in a file that has no lines to speak of
 * @param name empty if it is to be read from the text
 * @param traits any that are known from outside the text
 */
record Block(int line, String name, List<String> traits, String text) {
    /** The most letters in one. */
    static final int LONGEST = 8000;

    Block(int line, String text) {
        this(line, "", List.of(), text);
    }

    /** Its heading, as far as that can be told before the block is read. */
    Heading heading() {
        String start = text.substring(0, Math.min(text.length(), LONGEST));
        return Heading.of(start.substring(0, Labels.first(start)), !name.isEmpty());
    }

    /** A copy with this name, replacing any name in its text. */
    Block named(String other) {
        return new Block(
                line, other, traits, name.isEmpty() ? text.substring(heading().end()) : text);
    }

    /** What to call it in a message. */
    String title() {
        String found = name.isEmpty() ? heading().name() : name;
        return found.isEmpty() ? Markup.trimmed(text) : found;
    }
}
