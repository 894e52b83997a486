package peril.odds.walk;

/** One thread's trials of some creatures, which it plays one after another. */
public interface Trials {
    /**
     * Plays one trial.
     *
     * @param number as recorders know it
     * @param luck see {@link KeyedDice#ofTrial}
     */
    void play(int number, long luck);

    /** The work done so far, in units of about one step that is skipped. */
    long work();

    /** Hands in what the trials came to. */
    void close();
}
