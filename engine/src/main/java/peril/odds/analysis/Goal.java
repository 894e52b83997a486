package peril.odds.analysis;

import peril.odds.result.Estimate;

/**
 * What a tuning looks for.
 *
 * @param figure the chance or the hit points; unused for {@link Aim#LEAST}
 */
public record Goal(Aim kind, double figure) {
    public enum Aim {
        /** As near to the figure as can be, on either side. */
        NEAREST,
        /** As near to the figure as can be without passing it. */
        AT_MOST,
        /** As low as can be. */
        LEAST
    }

    public static final Goal LEAST = new Goal(Aim.LEAST, 0);

    public static Goal nearest(double figure) {
        return new Goal(Aim.NEAREST, figure);
    }

    public static Goal atMost(double figure) {
        return new Goal(Aim.AT_MOST, figure);
    }

    /** Whether a sharper sample of this might prove it better than the best so far. */
    boolean isInDoubt(Estimate estimate, Estimate best) {
        return kind == Aim.LEAST ? !estimate.differsFrom(best) : estimate.low() <= figure && figure <= estimate.high();
    }

    /** Whether an estimate is over the figure. A sample is under a limit only if all of its interval is. */
    public boolean isExceededBy(Estimate estimate) {
        boolean limit = kind == Aim.AT_MOST && figure > 0;
        return limit ? estimate.high() > figure + Estimate.ROUNDING : estimate.figure() > figure;
    }
}
