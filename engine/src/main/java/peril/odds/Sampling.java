package peril.odds;

import peril.text.Refusal;

/** How to simulate. The threads change how soon the result comes, and never what it is. */
public record Sampling(int trials, long seed, int threads) {
    public static final int MOST_TRIALS = 100_000_000;

    public Sampling {
        if (trials < 1 || trials > MOST_TRIALS) {
            throw new Refusal("There cannot be " + trials + " trials.", "Give 1 to 100,000,000.");
        }
    }

    /** On every core. */
    public Sampling(int trials, long seed) {
        this(trials, seed, Runtime.getRuntime().availableProcessors());
    }
}
