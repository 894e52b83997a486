package peril;

import java.util.OptionalInt;

/** Supplies rolls to a {@link Game}: from real dice, say, or from the caller's own generator. */
@FunctionalInterface
public interface Roller {
    /**
     * Returns the total that the dice showed, or empty to have the game roll them. A total that the dice cannot
     * show is refused.
     */
    OptionalInt roll(RollRequest request);
}
