package peril.dice;

/** Works out the chance of each total for several dice of the same size. */
final class Pools {
    private static final double MOST_WORK = 3e8;

    private Pools() {}

    /** Adds one die at a time: each new chance is the mean of a sliding window of the old ones. */
    static Spread sum(int count, int sides) {
        if ((double) count * count * sides / 2 > MOST_WORK / 3) {
            throw Spread.tooMany();
        }
        double[] chances = {1};
        for (int die = 0; die < count; die++) {
            double[] next = new double[chances.length + sides - 1];
            double window = 0;
            // Only the rising half is computed, and then mirrored. Rounding errors would swamp the small chances of the
            // falling half.
            for (int i = 0; i <= (next.length - 1) / 2; i++) {
                window += (i < chances.length ? chances[i] : 0) - (i >= sides ? chances[i - sides] : 0);
                next[i] = window / sides;
                next[next.length - 1 - i] = next[i];
            }
            chances = next;
        }
        return Spread.run(count, chances);
    }

    /**
     * Deals the dice to faces from best to worst. With n dice left and f faces to go, the number that show this face is
     * binomial(n, 1/f). {@code open[d][s]} is the chance that d dice, fewer than are kept, are dealt and add up to s.
     */
    static Spread keep(int count, int sides, int kept, boolean highest) {
        if (kept == 0) {
            return Spread.certain(0);
        }
        int width = kept * (sides - 1) + 1;
        if ((double) sides * kept * kept * width / 2 > MOST_WORK) {
            throw Spread.tooMany();
        }
        double[] done = new double[width];
        double[][] open = new double[kept][width];
        open[0][0] = 1;
        for (int faces = sides; faces >= 1; faces--) {
            int worth = highest ? faces - 1 : sides - faces;
            double[][] next = new double[kept][width];
            for (int dealt = 0; dealt < kept; dealt++) {
                double[] showing = binomial(count - dealt, faces, kept - dealt);
                for (int more = 0; more < showing.length; more++) {
                    double[] into = dealt + more == kept ? done : next[dealt + more];
                    for (int sum = 0; sum <= dealt * (sides - 1); sum++) {
                        into[sum + more * worth] += open[dealt][sum] * showing[more];
                    }
                }
            }
            open = next;
        }
        return Spread.run(kept, done);
    }

    /** The chances that 0, 1, ... of the dice show one given face; the last entry is for {@code enough} or more. */
    private static double[] binomial(int dice, int faces, int enough) {
        double[] chances = new double[enough + 1];
        if (faces == 1) {
            chances[enough] = 1;
            return chances;
        }
        double chance = Math.pow(1 - 1.0 / faces, dice);
        for (int k = 0; k <= dice; k++) {
            chances[Math.min(k, enough)] += chance;
            chance *= (double) (dice - k) / (k + 1) / (faces - 1);
        }
        return chances;
    }
}
