package peril.units;

import java.math.BigDecimal;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** Reads and prints lengths of time, held as whole seconds. */
public final class Durations {
    public static final long ROUND = 6;
    public static final long MINUTE = 60;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = 24 * HOUR;
    public static final long WEEK = 7 * DAY;
    public static final long YEAR = 365 * DAY;
    public static final long LONGEST = 100 * YEAR;

    private static final Pattern PART = Pattern.compile("\\G ?(\\d{1,15}(?:\\.\\d{1,9})?) ?([a-z]*)(?:,| and\\b)?");
    private static final Pattern DICE = Pattern.compile("(?<![a-z])d[\\d%]|\\d d \\d");
    private static final Pattern DAYS_OR_DICE = Pattern.compile("(?<!\\d)(\\d+)d(\\d+)(h|min|s|r)(?![a-z])");
    private static final String EXAMPLES = "Write it like 3r, 30s, 10min, 8h, 14d, 2w or 1y.";

    private Durations() {}

    public static long parse(String typed) {
        String text = UserText.key(typed).replaceAll(" +", " ");
        if (holdsDice(text)) {
            refuseDaysOrDice(typed);
            throw new Refusal(
                    Refusal.quote(typed) + " reads as dice, and this time must be fixed.",
                    "Roll it first, or spell it out, like 1 day 12 hours.");
        }
        if (text.startsWith("-")) {
            throw tooShort(typed);
        }
        Matcher part = PART.matcher(text);
        BigDecimal seconds = BigDecimal.ZERO;
        int end = 0;
        while (part.find()) {
            seconds =
                    seconds.add(new BigDecimal(part.group(1)).multiply(BigDecimal.valueOf(unit(part.group(2), typed))));
            end = part.end();
        }
        if (end == 0 || end < text.length()) {
            throw new Refusal(Refusal.quote(typed) + " is not a duration.", EXAMPLES);
        }
        if (seconds.signum() == 0) {
            throw tooShort(typed);
        }
        if (seconds.compareTo(BigDecimal.valueOf(LONGEST)) > 0) {
            throw new Refusal(Refusal.quote(typed) + " is over 100 years.", "Give a shorter duration.");
        }
        if (seconds.stripTrailingZeros().scale() > 0) {
            throw new Refusal(Refusal.quote(typed) + " splits a second.", "Give whole seconds.");
        }
        return seconds.longValue();
    }

    /** Whether this time, in lower case, has dice in it. With a space, {@code 1d 6h} is a day and six hours. */
    public static boolean holdsDice(String text) {
        return DICE.matcher(text).find();
    }

    /** Refuses a time such as {@code 1d6h}, showing how each of its meanings is written. */
    public static void refuseDaysOrDice(String typed) {
        Matcher both = DAYS_OR_DICE.matcher(UserText.key(typed));
        if (both.find()) {
            throw new Refusal(
                    Refusal.quote(typed) + " could be days or dice.",
                    "Write %1$sd %2$s%3$s for days and %4$s, or %1$sd%2$s %4$s for dice."
                            .formatted(both.group(1), both.group(2), both.group(3), plural(unit(both.group(3)))));
        }
    }

    /** The name of the unit that has this many seconds, such as "weeks". */
    public static String plural(long unit) {
        return unit == WEEK ? "weeks" : period(unit) + "s";
    }

    /** The seconds in a unit such as {@code hours}, or 0 if the word is no unit. */
    public static long unit(String word) {
        return switch (word) {
            case "s", "sec", "secs", "second", "seconds" -> 1;
            case "r", "rd", "rds", "round", "rounds" -> ROUND;
            case "min", "mins", "minute", "minutes" -> MINUTE;
            case "h", "hr", "hrs", "hour", "hours" -> HOUR;
            case "d", "day", "days" -> DAY;
            case "w", "wk", "wks", "week", "weeks" -> WEEK;
            case "y", "yr", "yrs", "year", "years" -> YEAR;
            default -> 0;
        };
    }

    private static long unit(String word, String typed) {
        long unit = unit(word);
        if (unit > 0) {
            return unit;
        }
        String cause = switch (word) {
            case "" -> " is ambiguous without a unit.";
            case "m" -> " is ambiguous: m could be minutes, months or metres.";
            default -> " has an unknown unit.";
        };
        throw new Refusal(Refusal.quote(typed) + cause, EXAMPLES);
    }

    private static Refusal tooShort(String typed) {
        return new Refusal("A duration must be more than 0, and " + Refusal.quote(typed) + " is not.", EXAMPLES);
    }

    /** As a GM says it, such as "1 hour 30 minutes" or "3 rounds". {@link #parse} reads it back. */
    public static String say(long seconds) {
        StringJoiner words = new StringJoiner(" ");
        count(words, seconds / YEAR, "year");
        count(words, seconds % YEAR / DAY, "day");
        count(words, seconds % DAY / HOUR, "hour");
        count(words, seconds % HOUR / MINUTE, "minute");
        if (seconds < MINUTE && seconds % ROUND == 0) {
            count(words, seconds / ROUND, "round");
        } else {
            count(words, seconds % MINUTE, "second");
        }
        return words.setEmptyValue("no time").toString();
    }

    /** As it follows "every" or "the last": "round", "10 minutes". */
    public static String period(long seconds) {
        return say(seconds).replaceFirst("^1 ([a-z]+)$", "$1");
    }

    private static void count(StringJoiner words, long count, String unit) {
        if (count > 0) {
            words.add(English.counted(count, unit));
        }
    }
}
