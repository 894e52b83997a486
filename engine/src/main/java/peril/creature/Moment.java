package peril.creature;

/**
 * The two moments of a turn at which things happen automatically. Outside a fight, they order events within an
 * instant.
 */
public enum Moment {
    START,
    END
}
