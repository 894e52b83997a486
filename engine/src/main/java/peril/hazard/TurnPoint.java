package peril.hazard;

import peril.creature.Moment;

/**
 * The point of a fight's round at which something's time runs out. While an entry has one, the clock does not end it.
 *
 * @param seat the number of a place in the order, which outlasts whoever sat there; negative for the constants
 */
public record TurnPoint(int seat, Moment moment) {
    /** The end of the round, where the clock ends it. */
    public static final TurnPoint ROUND_END = new TurnPoint(-1, Moment.END);

    /** The end of its victim's next turn, before a fight has worked out which that is. With no fight, the clock ends it. */
    public static final TurnPoint NEXT_TURN = new TurnPoint(-2, Moment.END);

    public boolean isInATurn() {
        return seat >= 0;
    }
}
