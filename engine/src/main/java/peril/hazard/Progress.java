package peril.hazard;

import org.jspecify.annotations.Nullable;

/**
 * How far a hazard has got. Each mechanism says what it keeps in which field; the common shape lets a campaign store
 * any of them, and the GM overrule any of them.
 *
 * @param streak successes or failures in a row, or rounds done
 * @param count doses taken, or saves made so far
 * @param left seconds on a clock of the mechanism's own
 * @param aided whether a check that helps the saves was passed
 * @param given the levels or the damage that it has given, where it holds them or gives them back
 */
public record Progress(int stage, int streak, int count, long left, boolean aided, int given) {
    public static final Progress FRESH = new Progress(0, 0, 0, 0, false, 0);

    /** In {@code left}, for an affliction that keeps no clock there. */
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

    // Written out: the solver compares these from its first millisecond, before generated methods are quick.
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
