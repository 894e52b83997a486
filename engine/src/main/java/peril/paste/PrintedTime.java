package peril.paste;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.dice.Span;
import peril.text.UserText;

/**
 * A length of time as a block prints it.
 *
 * @param text as a pack takes it
 * @param remark what the GM should know of how it was read; may be empty
 */
public record PrintedTime(String text, String remark) {
    public static final String UNITS = "(?:round|rd|second|minute|min|hour|hr|day|week|month|year)s?\\b";
    public static final String DICE = "\\d{1,3}d\\d{1,3}(?: ?[+-] ?\\d{1,3}(?![\\dd]))?";

    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

    /** Groups 1 and 2 are the amount and the unit. An average may stand beside dice. */
    public static final Pattern PATTERN = Pattern.compile("(?i)(?:\\d{1,3} \\((?=\\d+d))?(" + DICE
            + "(?: ?[*x] ?\\d{1,3})?|\\d{1,4}|"
            + String.join("|", NUMBERS) + ")(?:(?<=d\\d{1,3}(?:[+-]\\d{1,3})?)(?: \\([\\dd+-]{1,9}\\)|\\)))? ?(" + UNITS
            + ")(?: \\2\\b)?");

    private static final int DAYS_IN_A_MONTH = 30;

    /** The time that {@link #PATTERN} has just matched. */
    public static PrintedTime of(Matcher found) {
        String amount = UserText.key(found.group(1)).replace(" ", "").replaceFirst("(?<=\\d)x", "*");
        amount = NUMBERS.contains(amount) ? Integer.toString(NUMBERS.indexOf(amount) + 1) : amount;
        String unit = UserText.key(found.group(2));
        PrintedTime time = unit.startsWith("month")
                ? new PrintedTime(
                        (amount.contains("d")
                                        ? "(" + amount + ")*" + DAYS_IN_A_MONTH
                                        : Integer.toString(Integer.parseInt(amount) * DAYS_IN_A_MONTH))
                                + " days",
                        "a month is played as " + DAYS_IN_A_MONTH + " days")
                : new PrintedTime(amount + " " + unit, "");
        Span.parse(time.text);
        return time;
    }

    public boolean isRolled() {
        return Span.isRolled(text);
    }
}
