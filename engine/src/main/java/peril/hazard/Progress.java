package peril.hazard;

import org.jspecify.annotations.Nullable;

/**
 * How far a hazard has got. Each mechanism documents what it keeps in which field. Because all share this shape,
 * one format stores any of them, and one command adjusts any of them.
 *
 * @param streak successes or failures in a row, or rounds done
 * @param count doses taken, or saves made so far
 * @param left seconds on a clock of the mechanism's own
 * @param aided whether a check that helps the saves was passed
 * @param given the levels or the damage that it has dealt, if it keeps them from healing or removes them when it
 *     ends
 */
public record Progress(int stage, int streak, int count, long left, boolean aided, int given) {
    public static final Progress FRESH = new Progress(0, 0, 0, 0, false, 0);

    /**
     * The value of {@code left} that marks an affliction as not yet felt. Only those that keep no clock there use
     * it.
     */
    private static final long UNFELT = -1;

    /** Whether an affliction that is past its onset has yet to be felt, as in a carrier. */
    public boolean isUnfelt() {
        return left == UNFELT;
    }

    public Progress unfelt(boolean unfelt) {
        return unfelt == isUnfelt() ? this : withClock(unfelt ? UNFELT : 0, aided);
    }

    public Progress withStage(int next) {
        return new Progress(next, streak, count, left, aided, given);
    }

    public Progress withStreak(int next) {
        return new Progress(stage, next, count, left, aided, given);
    }

    public Progress withCount(int next) {
        return new Progress(stage, streak, next, left, aided, given);
    }

    public Progress withClock(long nextLeft, boolean nextAided) {
        return new Progress(stage, streak, count, nextLeft, nextAided, given);
    }

    Progress later(long seconds) {
        return seconds == 0 ? this : withClock(left + seconds, aided);
    }

    public Progress withGiven(int next) {
        return new Progress(stage, streak, count, left, aided, next);
    }

    // Written by hand because a record's generated equals is slow until the JVM warms up, and the solver calls it at
    // once.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Progress that
                && stage == that.stage
                && streak == that.streak
                && count == that.count
                && left == that.left
                && aided == that.aided
                && given == that.given;
    }

    @Override
    public int hashCode() {
        return ((stage * 61 + streak) * 8191 + count) * 131
                + Long.hashCode(left) * 2
                + (aided ? 1 : 0)
                + given * 524_287;
    }
}
