package peril.creature.stats;

/** Where a character stands between life and death. A destroyed object is {@code DEAD}. */
public enum Status {
    UP,
    DISABLED,
    DYING,
    STABLE,
    /** A percentile character at 0 hit points or fewer. */
    DOWN,
    DEAD;

    public boolean isUnconscious() {
        return this == DYING || this == STABLE;
    }
}
