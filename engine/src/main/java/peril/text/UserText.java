package peril.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Stream;

/** Cleans up and reads text that users have typed or pasted. */
public final class UserText {
    /** The largest whole number that any option takes. */
    public static final int LARGEST = 1_000_000;

    private UserText() {}

    /** Replaces curly quotes, typographic dashes and unusual spaces with their ASCII equivalents. */
    public static String plain(String text) {
        if (isKeyboard(text)) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '“', '”', '„', '«', '»' -> plain.append('"');
                case '‘', '’' -> plain.append('\'');
                case '−', '–', '—', '‐', '‑', '‒' -> plain.append('-');
                case '×' -> plain.append('*');
                case '\uFEFF', '\u200B' -> {}
                default -> plain.append(c == '\t' || Character.isSpaceChar(c) ? ' ' : c);
            }
        }
        return plain.toString();
    }

    /** The form in which names and ids are compared. */
    public static String key(String name) {
        return (isKeyboard(name) ? name : Normalizer.normalize(plain(name), Normalizer.Form.NFC))
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    /** Whether this is the {@link #key} of the name. Most names are ruled out by their first letter. */
    public static boolean hasKey(String name, String key) {
        boolean plainStart =
                name.length() > 1 && name.charAt(0) > ' ' && Math.max(name.charAt(0), name.charAt(1)) <= '~';
        return (!plainStart || name.regionMatches(true, 0, key, 0, 1))
                && key(name).equals(key);
    }

    /** Replaces any control character that a terminal might act on. */
    public static String printable(String text) {
        if (isKeyboard(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            safe.append(Character.isISOControl(c) || reorders ? '?' : c);
        }
        return safe.toString();
    }

    /** Whether it is all printable ASCII, as nearly every word is, and so needs no copy. */
    private static boolean isKeyboard(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                return false;
            }
        }
        return true;
    }

    /** Reads a whole number within bounds; {@code what} names it in the refusal. */
    public static int whole(String typed, String what, int least, int most) {
        return new Range(least, most).read(typed, Message.of(what));
    }

    /** Reads on or off, yes or no, true or false. */
    public static boolean yesOrNo(String typed, String what) {
        return yesOrNo(typed, Message.of(what));
    }

    public static boolean yesOrNo(String typed, Message what) {
        return switch (key(typed)) {
            case "on", "yes", "true" -> true;
            case "off", "no", "false" -> false;
            default ->
                throw new Refusal(
                        Message.of(what, " cannot be " + Refusal.quote(typed) + "."), Mend.advice("Give on or off."));
        };
    }

    /** An enum constant as users type it: {@code NATURAL_ROLLS} is {@code natural-rolls}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant that {@code typed} names. */
    public static <E extends Enum<E>> E choice(String typed, String what, E[] constants) {
        return choice(typed, Message.of(what), constants);
    }

    public static <E extends Enum<E>> E choice(String typed, Message what, E[] constants) {
        String key = key(typed);
        for (E constant : constants) {
            if (word(constant).equals(key)) {
                return constant;
            }
        }
        throw Spelling.unknown(
                what, typed, Stream.of(constants).map(UserText::word).toList());
    }
}
