package peril.units;

import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;

/** A stretch of each day, such as 20:00 to 06:00, in seconds. It includes its start and not its end. */
public record Hours(long from, long length) {
    public static final Hours ALL_DAY = new Hours(0, Durations.DAY);

    /** Reads {@code 20:00-06:00}; {@code what} names it in a refusal. */
    public static Hours parse(String typed, Message what) {
        String[] ends = typed.split("-| to ", -1);
        long from = ends.length == 2 ? Clock.timeOfDay(ends[0]) : 0;
        long length = ends.length == 2 ? Math.floorMod(Clock.timeOfDay(ends[1]) - from, Durations.DAY) : 0;
        if (length == 0) {
            throw new Refusal(
                    Message.of(what, " " + Refusal.quote(typed) + " needs two different times."),
                    Mend.advice("Write it like 20:00-06:00."));
        }
        return new Hours(from, length);
    }

    public boolean contains(long instant) {
        return Math.floorMod(instant - from, Durations.DAY) < length;
    }

    /** The first instant later than this one at which it begins or ends. */
    public long nextChange(long now) {
        return length == Durations.DAY ? Clock.NEVER : Math.min(Clock.next(from, now), Clock.next(from + length, now));
    }

    @Override
    public String toString() {
        return Clock.time(from) + "-" + Clock.time(from + length);
    }
}
