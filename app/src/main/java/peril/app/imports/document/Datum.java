package peril.app.imports.document;

import java.util.Set;
import java.util.function.Function;
import peril.text.Refusal;
import peril.text.UserText;

/** One value in a user's file, with its place there. The text is empty if the file gives none. */
public record Datum(String place, String text) {
    private static final Set<String> NOTHING = Set.of("", "-", "--", "n/a", "na", "null");

    /** Whether it is empty, or one of the marks that people put in an empty cell. */
    public boolean isBlank() {
        return NOTHING.contains(UserText.key(text));
    }

    /** With a whole number, however a spreadsheet wrote it, in plain digits. */
    public Datum asNumber() {
        return new Datum(place, Numerals.whole(text));
    }

    /** The value as this reader takes it; a refusal is given the place. */
    public <T> T read(Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (Refusal refusal) {
            throw refusal.at(place);
        }
    }
}
