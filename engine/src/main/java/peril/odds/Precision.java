package peril.odds;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** How hard to try for exact odds before sampling. It is counted in work, not time, so one question has one answer. */
public enum Precision {
    /** A first figure on a screen, which is there as soon as the page is. */
    GLANCE(4_000_000, 100_000, 600),
    /** Before anyone notices waiting. */
    ROUGH(4_000_000, 300_000, 4_000),
    /** Within a second or two. */
    USUAL(64_000_000, 3_000_000, 40_000),
    /** One of many cells: solved as readily as {@link #USUAL}, but sampled as roughly as {@link #ROUGH}. */
    CELL(64_000_000, 300_000, 4_000),
    /** A first look at many cells, of which few will matter: solved as readily, but sampled very roughly. */
    SCAN(64_000_000, 150_000, 1_000),

    /** Exact, or else refused as too large. */
    EXACT(Long.MAX_VALUE, 0, 0);

    private static final int FEWEST_TRIALS = 20;

    /** Where trials are costly, this many are played first, to see whether more are needed. */
    private static final int FIRST_TRIALS = 4096;

    private static final int FEW_QUESTIONS = 4;

    private final long work;
    private final long steps;
    private final int mostTrials;

    Precision(long work, long steps, int mostTrials) {
        this.work = work;
        this.steps = steps;
        this.mostTrials = mostTrials;
    }

    /** For one of so many questions that are asked together. */
    public Precision among(int questions) {
        return this == USUAL && questions > FEW_QUESTIONS ? CELL : this;
    }

    long work() {
        return work;
    }

    /** As many as can be afforded. */
    TrialCount trials(double stepsPerTrial) {
        double cheap = Math.min(mostTrials, steps / stepsPerTrial);
        // Up to ten times the usual steps are spent to reach a quarter of the most trials. For USUAL, that many give a
        // chance to within a percentage point.
        double worthwhile = Math.min(mostTrials / 4.0, 10 * steps / stepsPerTrial);
        int most = twoDigits(Math.max(FEWEST_TRIALS, Math.max(cheap, worthwhile)));
        return new TrialCount(cheap < mostTrials / 4.0 ? Math.min(most, FIRST_TRIALS) : most, most);
    }

    private static int twoDigits(double trials) {
        return new BigDecimal((int) trials)
                .round(new MathContext(2, RoundingMode.DOWN))
                .intValue();
    }
}
