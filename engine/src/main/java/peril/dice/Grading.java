package peril.dice;

/**
 * How a check's total is judged against its DC. It is data, so that a stored roll can be judged without its game.
 *
 * @param under whether the total must be at or under the DC, and not at or over it
 * @param criticalSuccess passing by this much is critical; 0 if it never is
 * @param criticalFailure failing by this much is critical; 0 if it never is
 */
public record Grading(boolean under, Naturals naturals, int criticalSuccess, int criticalFailure) {
    public static final Grading PLAIN = new Grading(false, Naturals.ORDINARY, 0, 0);
    public static final Grading NATURAL = new Grading(false, Naturals.DECIDE, 0, 0);
    public static final Grading UNDER = new Grading(true, Naturals.ORDINARY, 0, 0);

    /** What the best and the worst throw of the dice do, whatever is added to them. */
    public enum Naturals {
        ORDINARY,
        /** The best throw always succeeds, and the worst always fails. */
        DECIDE,
        /** The best succeeds, and the worst is an ordinary number. */
        BEST_SUCCEEDS,
        /** The best throw is a critical success, and the worst a critical failure. */
        CRITICAL,
        /** The best throw makes the result one degree better, and the worst one degree worse. */
        SHIFT
    }

    /** A copy in which failing by this margin is critical. A margin of 0 changes nothing. */
    public Grading failingBy(int margin) {
        return margin == 0 ? this : new Grading(under, naturals, criticalSuccess, margin);
    }

    /** {@code margin} is how far past the DC the total is; negative if it falls short. */
    Grade byMargin(long margin) {
        if (margin >= 0) {
            return criticalSuccess > 0 && margin >= criticalSuccess ? Grade.CRITICAL_SUCCESS : Grade.SUCCESS;
        }
        return criticalFailure > 0 && -margin >= criticalFailure ? Grade.CRITICAL_FAILURE : Grade.FAILURE;
    }

    Grade natural(Grade plain, boolean best) {
        return switch (naturals) {
            case ORDINARY -> plain;
            case DECIDE -> plain.passes() == best ? plain : best ? Grade.SUCCESS : Grade.FAILURE;
            case BEST_SUCCEEDS -> best && !plain.passes() ? Grade.SUCCESS : plain;
            case CRITICAL -> best ? Grade.CRITICAL_SUCCESS : Grade.CRITICAL_FAILURE;
            case SHIFT -> best ? plain.better() : plain.worse();
        };
    }
}
