package peril.route;

import peril.units.Clock;
import peril.units.Durations;

/**
 * How a group has been going since an instant. Its place at any later one follows from this, so nothing ticks.
 *
 * @param rate the distance covered each second; 0 while they stand still
 * @param review when it is to be worked out again, if nobody changes first
 * @param byNight when they will have moved by night
 * @param moved the last instant before this began at which they were on the move; {@code gained} the last at which
 *     that brought them nearer. Either is {@link #NOT_YET} if there has been none.
 */
public record Motion(long since, long rate, long review, long byNight, long moved, long gained) {
    public static final long NOT_YET = -Durations.LONGEST;
    static final Motion NONE = new Motion(0, 0, Clock.NEVER, Clock.NEVER, NOT_YET, NOT_YET);

    public boolean isMoving() {
        return rate > 0;
    }

    Motion going(long nextRate, long nextReview, long nextByNight) {
        return new Motion(since, nextRate, nextReview, nextByNight, moved, gained);
    }

    Motion shifted(long seconds) {
        return new Motion(since + seconds, rate, since + seconds, Clock.NEVER, moved + seconds, gained + seconds);
    }
}
