package peril.hazard;

import peril.units.Clock;

/** The result of a firing: the new progress and the seconds until the next firing, or {@link #OVER}. */
public record NextFiring(Progress progress, long delay) {
    public static final NextFiring OVER = new NextFiring(Progress.FRESH, -1);

    /** The delay of something that falls due at its mechanism's {@link Mechanism#timeOfDay}. */
    public static final long BY_THE_CLOCK = Clock.NEVER - 1;

    public boolean isOver() {
        return delay < 0;
    }

    long due(Mechanism mechanism, long now) {
        if (delay == BY_THE_CLOCK) {
            return Clock.next(mechanism.timeOfDay(progress).orElseThrow(), now);
        }
        return delay == Clock.NEVER ? Clock.NEVER : now + delay;
    }
}
