package peril.group;

import java.util.List;
import java.util.Set;
import peril.units.Durations;

/**
 * A fight's round. The clock stays at its {@code start} until everyone has had their turn.
 *
 * @param order the ids of those who were named
 * @param current whose turn it is; one past the last while the round's time passes
 * @param begun whether what falls due for them has been played
 * @param ending whether this round is the last, and is played to its end with no pause
 */
public record Turns(List<String> order, int current, boolean begun, long start, int round, boolean ending)
        implements GroupCourse {
    public Turns {
        order = List.copyOf(order);
    }

    public static Turns first(List<String> order, long now) {
        return new Turns(order, 0, false, now, 1, false);
    }

    public long end() {
        return start + Durations.ROUND;
    }

    public boolean isRoundOver() {
        return current >= order.size();
    }

    /** The id of the one whose turn it is; empty between rounds. */
    public String whose() {
        return isRoundOver() ? "" : order.get(current);
    }

    public Turns next() {
        return new Turns(order, current + 1, false, start, round, ending);
    }

    public Turns nextRound() {
        return new Turns(order, 0, false, end(), round + 1, false);
    }

    public Turns asBegun() {
        return new Turns(order, current, true, start, round, ending);
    }

    public Turns asEnding() {
        return new Turns(order, current, begun, start, round, true);
    }

    public Turns startingAt(long instant) {
        return new Turns(order, current, begun, instant, round, ending);
    }

    /** Without those who have left. If it was the turn of one of them, the next turn is the one after theirs. */
    public Turns without(Set<String> ids) {
        List<String> left = order.stream()
                .filter(id -> !ids.contains(id) || id.equals(whose()))
                .toList();
        return new Turns(left, isRoundOver() ? left.size() : left.indexOf(whose()), begun, start, round, ending);
    }

    /** A fight holds back everyone's clock. */
    @Override
    public Tie tie(GroupScene scene) {
        return Tie.everyone("they take turns");
    }
}
