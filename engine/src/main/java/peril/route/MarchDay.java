package peril.route;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import peril.creature.TravelRules;
import peril.units.Clock;
import peril.units.Durations;

/**
 * One day of a march: under way, or else the last that there was.
 *
 * @param march the order that it goes by
 * @param from the instant from which its sixteen hours are counted
 * @param ended {@link Clock#NEVER} while it is under way
 * @param marched the seconds on the move
 * @param covered the distance gained
 * @param lost the first so many seconds on the move gain nothing, which no player may know
 * @param forced the hours of forced march that have been rolled for
 */
public record MarchDay(
        March march, long from, long ended, long marched, long covered, long lost, int forced, Set<Mark> marks) {

    /** What happens at most once in a day. */
    public enum Mark {
        GUIDED,
        FORAGED,
        /** Someone can go no further. */
        SPENT,
        /** They have moved by night, and have yet to begin the rest that makes up for it. */
        OWED_A_REST
    }

    /** The day that begins at this instant. What was done on an earlier march that same day still counts. */
    static MarchDay begin(March march, long from, @Nullable MarchDay last) {
        if (last == null || !(last.isOn(from) || (last.isOpen() && last.marched > 0))) {
            return new MarchDay(march, from, Clock.NEVER, 0, 0, 0, 0, Set.of());
        }
        return new MarchDay(march, from, Clock.NEVER, last.marched, last.covered, last.lost, last.forced, last.marks);
    }

    /**
     * The day's march after a new order. It begins at once if there is still time for it, and otherwise waits for its
     * hour. Hours that the group spent standing still do not count against it, so it can push on at the end of a late
     * day.
     */
    static @Nullable MarchDay ordered(March march, long now, @Nullable MarchDay last) {
        long from = march.latest(now);
        boolean goesOn = last != null
                && last.march.seconds() > 0
                && last.isOn(from)
                && now < from + march.length()
                && (last.isOpen() || now - last.ended < march.seconds() - last.marched);
        if (goesOn || now - from < (march.seconds() == 0 ? march.length() : march.seconds())) {
            return begin(march, from, last);
        }
        return last == null ? null : last.endedAt(now);
    }

    private boolean isOn(long instant) {
        return Math.floorDiv(from, Durations.DAY) == Math.floorDiv(instant, Durations.DAY);
    }

    public boolean isOpen() {
        return ended == Clock.NEVER;
    }

    long deadline() {
        return from + march.length();
    }

    boolean has(Mark mark) {
        return marks.contains(mark);
    }

    /** The seconds on the move at which the next roll for a forced march comes. */
    long nextForced() {
        return (TravelRules.USUAL_HOURS + forced + 1) * Durations.HOUR;
    }

    long stillLost() {
        return Math.max(0, lost - marched);
    }

    MarchDay after(long seconds, long distance) {
        long total = marched + seconds;
        // Hours in a vehicle call for no roll, then or later.
        int spared = march.vehicle() == 0 ? 0 : (int) (total / Durations.HOUR) - TravelRules.USUAL_HOURS;
        return new MarchDay(march, from, ended, total, covered + distance, lost, Math.max(forced, spared), marks);
    }

    MarchDay endedAt(long now) {
        return new MarchDay(march, from, Math.min(ended, now), marched, covered, lost, forced, marks);
    }

    MarchDay lostFor(long seconds) {
        return new MarchDay(march, from, ended, marched, covered, seconds, forced, marks);
    }

    MarchDay afterForcedHour() {
        return new MarchDay(march, from, ended, marched, covered, lost, forced + 1, marks);
    }

    MarchDay with(Mark mark, boolean marked) {
        Set<Mark> next = EnumSet.noneOf(Mark.class);
        next.addAll(marks);
        if (marked) {
            next.add(mark);
        } else {
            next.remove(mark);
        }
        return new MarchDay(march, from, ended, marched, covered, lost, forced, Collections.unmodifiableSet(next));
    }

    MarchDay shifted(long seconds) {
        return new MarchDay(march, from + seconds, Clock.later(ended, seconds), marched, covered, lost, forced, marks);
    }
}
