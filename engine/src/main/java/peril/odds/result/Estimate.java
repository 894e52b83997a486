package peril.odds.result;

import java.util.List;

/**
 * One figure of some odds.
 *
 * @param low with {@code high}, its 95% interval; both are the figure if it is exact
 * @param trials how many were sampled; 0 if it is exact
 */
public record Estimate(double figure, double low, double high, int trials, Caveats caveats) {
    /** Exact figures that differ by less than this differ by rounding. */
    public static final double ROUNDING = 1e-10;

    public boolean isExact() {
        return trials == 0;
    }

    /** Whether the two differ by more than sampling or rounding would explain. */
    public boolean differsFrom(Estimate other) {
        return Math.abs(figure - other.figure) > ROUNDING + Math.hypot(marginToward(other), other.marginToward(this));
    }

    private double marginToward(Estimate other) {
        return other.figure > figure ? high - figure : figure - low;
    }

    public static Caveats caveats(List<Estimate> estimates) {
        return estimates.stream().map(Estimate::caveats).reduce(Caveats.NONE, Caveats::plus);
    }
}
