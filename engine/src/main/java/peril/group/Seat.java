package peril.group;

import java.util.Set;
import peril.creature.Moment;
import peril.hazard.TurnPoint;

/**
 * A place in a fight's order. It stays when its holder dies, leaves or moves, since what began there also ends there.
 *
 * @param who an id; empty once they have moved to another seat
 * @param counted the moments of this round that their clocks have counted already, which is so only in a fight that was
 *     saved in format 2
 */
public record Seat(int number, String who, Set<Moment> counted) {
    public Seat {
        counted = Set.copyOf(counted);
    }

    public Seat(int number, String who) {
        this(number, who, Set.of());
    }

    public TurnPoint point(Moment moment) {
        return new TurnPoint(number, moment);
    }
}
