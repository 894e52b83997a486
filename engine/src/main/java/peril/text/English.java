package peril.text;

import java.math.BigDecimal;
import java.util.List;

/** Formats numbers and words for use in a sentence. */
public final class English {
    private English() {}

    /** "12", "7.5". */
    public static String decimal(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public static String signed(int number) {
        return number < 0 ? Integer.toString(number) : "+" + number;
    }

    /** "1 rank", "6 ranks". */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** "a, b and c", or with another conjunction. */
    public static String list(List<String> things, String conjunction) {
        int last = things.size() - 1;
        return last < 1
                ? String.join("", things)
                : String.join(", ", things.subList(0, last)) + " " + conjunction + " " + things.get(last);
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
