package peril.creature;

/** The two moments of a turn at which things come by themselves. Outside a fight they order one instant. */
public enum Moment {
    START,
    END
}
