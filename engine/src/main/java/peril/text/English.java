package peril.text;

import java.math.BigDecimal;

/** Numbers and words as a sentence has them. */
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

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
