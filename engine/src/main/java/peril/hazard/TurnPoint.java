package peril.hazard;

import org.jspecify.annotations.Nullable;
import peril.creature.Moment;
import peril.dice.NamedTurn;

/**
 * The point of a fight's round at which something's time runs out. While an entry has one, the clock does not end
 * it.
 *
 * @param seat the number of a place in the order of turns, which remains if its creature leaves; negative for the
 *     constants
 */
public record TurnPoint(int seat, Moment moment) {
    /** The end of the round, where the clock ends it. */
    public static final TurnPoint ROUND_END = new TurnPoint(-1, Moment.END);

    /** The end of its victim's next turn, before a fight has worked out which that is. With no fight, the clock ends it. */
    public static final TurnPoint NEXT_TURN = new TurnPoint(-2, Moment.END);

    /** The start of that turn, likewise. */
    public static final TurnPoint NEXT_START = new TurnPoint(-2, Moment.START);

    /** The end of its victim's turn, which may be the present one. */
    public static final TurnPoint OWN_END = new TurnPoint(-3, Moment.END);

    /** The end of the next turn of the one in whose turn it began. */
    public static final TurnPoint SOURCE_END = new TurnPoint(-4, Moment.END);

    /** The points that {@link #nextOf} makes have seat numbers that count down from this. */
    private static final int FIRST_OF_A_SEAT = -5;

    /** This moment of that seat's next turn, before the fight has worked out in which round that is. */
    public static TurnPoint nextOf(int seat, Moment moment) {
        return new TurnPoint(FIRST_OF_A_SEAT - seat, moment);
    }

    /** For a point made by {@link #nextOf}, the real seat and moment. Any other point is returned as it is. */
    public TurnPoint seated() {
        return seat <= FIRST_OF_A_SEAT ? new TurnPoint(FIRST_OF_A_SEAT - seat, moment) : this;
    }

    static @Nullable TurnPoint toFind(@Nullable NamedTurn turn) {
        return turn == null
                ? null
                : switch (turn) {
                    case NEXT_END -> NEXT_TURN;
                    case NEXT_START -> NEXT_START;
                    case OWN_END -> OWN_END;
                    case SOURCE_END -> SOURCE_END;
                };
    }

    /** Whether a fight has yet to work out which point this is. */
    public boolean isToFind() {
        return seat < ROUND_END.seat;
    }

    public boolean isInATurn() {
        return seat >= 0;
    }
}
