package peril.text;

import java.util.regex.Pattern;

/** The whole numbers that something takes, from the least to the most. */
public record Range(int least, int most) {
    public static final Range ANY = new Range(-UserText.LARGEST, UserText.LARGEST);

    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,9}");

    public static Range from(int least) {
        return new Range(least, UserText.LARGEST);
    }

    /** A range with no upper bound, for a number whose limit depends on its use and is checked there. */
    public static Range openFrom(int least) {
        return new Range(least, Integer.MAX_VALUE);
    }

    /** {@code what} names the number in a refusal. */
    public int read(String typed, Message what) {
        String text = UserText.plain(typed).strip();
        if (WHOLE.matcher(text).matches()) {
            int number = Integer.parseInt(text);
            if (number >= least && number <= most) {
                return number;
            }
        }
        throw new Refusal(
                Message.of(what, " cannot be " + Refusal.quote(typed) + "."),
                Mend.advice(
                        most != Integer.MAX_VALUE
                                ? "Give a whole number from " + least + " to " + most + "."
                                : "Give a small whole number, " + least + " or more."));
    }
}
