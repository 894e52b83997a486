package peril.creature.stats;

/** Where a character stands between life and death. A destroyed object is {@code DEAD}. */
public enum Status {
    UP,
    DISABLED,
    DYING,
    STABLE,
    /** Out of the fight, in a game that leaves death to the GM. */
    DOWN,
    DEAD;

    public boolean isUnconscious() {
        return this == DYING || this == STABLE;
    }
}
