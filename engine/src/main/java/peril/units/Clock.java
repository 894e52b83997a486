package peril.units;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.Refusal;
import peril.text.UserText;

/** Instants, held as seconds since the midnight that begins day 1. */
public final class Clock {
    public static final long START = 8 * Durations.HOUR;
    public static final long DAWN = 6 * Durations.HOUR;
    public static final long NEVER = Long.MAX_VALUE;

    private static final Pattern TIME = Pattern.compile("([01]?\\d|2[0-3]|24(?=:00$)):([0-5]\\d)");

    private static final Pattern TWELVE_HOUR = Pattern.compile("(1[0-2]|0?[1-9])(?::([0-5]\\d))? ?([ap])\\.?m\\.?");
    private static final Map<String, Long> NAMED = Map.of("dawn", DAWN, "noon", 12 * Durations.HOUR, "midnight", 0L);

    private Clock() {}

    /** Reads {@code 20:00}, {@code 8pm} or {@code dawn} as seconds after midnight. */
    public static long timeOfDay(String typed) {
        String text = UserText.key(typed);
        Long named = NAMED.get(text);
        if (named != null) {
            return named;
        }
        Matcher twelve = TWELVE_HOUR.matcher(text);
        if (twelve.matches()) {
            long hour = Long.parseLong(twelve.group(1)) % 12 + (twelve.group(3).equals("p") ? 12 : 0);
            return hour * Durations.HOUR
                    + (twelve.group(2) == null ? 0 : Long.parseLong(twelve.group(2))) * Durations.MINUTE;
        }
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            throw new Refusal(
                    Refusal.quote(typed) + " is not a time of day.",
                    "Write it like 06:30, 20:00 or 8pm, or say dawn, noon or midnight.");
        }
        return Long.parseLong(time.group(1)) % 24 * Durations.HOUR + Long.parseLong(time.group(2)) * Durations.MINUTE;
    }

    /** The first instant later than {@code now} at which the clock shows this time of day. */
    public static long next(long timeOfDay, long now) {
        return now + 1 + Math.floorMod(timeOfDay - now - 1, Durations.DAY);
    }

    public static long day(long instant) {
        return instant / Durations.DAY + 1;
    }

    /** "Day 1 10:00", with seconds only when there are some. */
    public static String say(long instant) {
        return "Day " + day(instant) + " " + time(instant);
    }

    public static String time(long instant) {
        long seconds = instant % Durations.MINUTE;
        String time =
                two(instant % Durations.DAY / Durations.HOUR) + ":" + two(instant % Durations.HOUR / Durations.MINUTE);
        return seconds == 0 ? time : time + ":" + two(seconds);
    }

    private static String two(long number) {
        return number < 10 ? "0" + number : Long.toString(number);
    }

    /** The instant so many seconds after this one. {@link #NEVER} stays as it is. */
    public static long later(long instant, long seconds) {
        return instant == NEVER ? NEVER : instant + seconds;
    }
}
