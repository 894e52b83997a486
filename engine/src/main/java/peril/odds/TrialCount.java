package peril.odds;

import peril.odds.result.Forecast;

/** How many trials are played: the first so many, and up to the most only if the main chance needs them. */
record TrialCount(int first, int most) {
    private static final double MARGIN = 0.01;

    static TrialCount exactly(int trials) {
        return new TrialCount(trials, trials);
    }

    /**
     * How many trials are needed in all for the chance seen in the first ones, or any smaller chance, to be right to
     * within a percentage point.
     */
    int inAll(double seen) {
        double chance = Math.min(0.5, Forecast.interval(seen, first).high());
        double needed = chance * (1 - chance) * Math.pow(Forecast.NORMAL_95 / MARGIN, 2);
        return (int) Math.max(first, Math.min(most, 1000 * Math.ceil(needed / 1000)));
    }
}
