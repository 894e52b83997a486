package peril.group;

import java.util.List;

/** Divides a store of food or water among those who want it. */
final class Shares {
    /**
     * @param normal one normal share
     * @param wanted what their rations call for
     * @param goingWithout whether they had nothing at the last meal
     */
    record Claim(double normal, double wanted, boolean goingWithout) {
        double atMost(double shares) {
            return Math.min(wanted, shares * normal);
        }
    }

    private Shares() {}

    /**
     * How much each claim takes. Nobody gets more than one share until everyone has one. If there is not a share for
     * everyone, nobody gets more than half of one.
     */
    static double[] divide(List<Claim> claims, double supply) {
        double[] taken = new double[claims.size()];
        double left = supply;
        for (int i = 0; i < taken.length; i++) {
            taken[i] = claims.get(i).atMost(1);
            left -= taken[i];
        }
        if (left < 0) {
            return halves(claims, supply);
        }
        for (int i = 0; i < taken.length; i++) {
            double extra = claims.get(i).wanted() - taken[i];
            if (extra <= left) {
                taken[i] += extra;
                left -= extra;
            }
        }
        return taken;
    }

    /** Those who are going without come first. Whoever cannot have their half takes nothing. */
    private static double[] halves(List<Claim> claims, double supply) {
        double[] taken = new double[claims.size()];
        double left = supply;
        for (boolean first : new boolean[] {true, false}) {
            for (int i = 0; i < taken.length; i++) {
                double half = claims.get(i).atMost(0.5);
                if (claims.get(i).goingWithout() == first && half <= left) {
                    taken[i] = half;
                    left -= half;
                }
            }
        }
        return taken;
    }
}
