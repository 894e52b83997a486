package peril.play;

import java.util.IdentityHashMap;
import peril.creature.Sheet;
import peril.group.Group;
import peril.world.GroupActions;
import peril.world.Order;

/**
 * A short cut for the sampler, for an order that moves the members of a crowd one by one. Reading and playing each
 * move in full searches the whole crowd several times, though most moves change only the group on one sheet.
 */
final class RepeatedMoves {
    /** Whom an order last moved, and to where. */
    private record Moved(int place, String group) {}

    private final PlayState state;
    private final IdentityHashMap<Order.Reader, Moved> latest = new IdentityHashMap<>();

    RepeatedMoves(PlayState state) {
        this.state = state;
    }

    /** Plays the order for the one at this place, if it is such a move. False if it is left to be played in full. */
    boolean play(Order.Reader order, int place) {
        Moved before = latest.get(order);
        if (before == null
                || !state.index.patients.isEmpty()
                || !state.roster
                        .sheet(Math.min(before.place, state.size() - 1))
                        .group()
                        .equals(before.group)) {
            return false;
        }
        Sheet mover = state.roster.sheet(place);
        if (!GroupActions.changesOnlyTheSheet(state.setting(), mover, before.group)) {
            return false;
        }
        state.set(place, mover.withGroup(before.group));
        state.commanded = true;
        boolean unused = Upkeep.play(state);
        return true;
    }

    /** Learns from an order that has been played in full for the one who had this sheet. */
    void note(Order.Reader order, int place, Sheet was) {
        if (state.stepper.repeatsMoves() && state.size() > Group.LARGEST_PARTY && order.movesOnlyThem()) {
            Sheet now = state.roster.sheet(place);
            if (!now.isObject() && !now.group().equals(was.group())) {
                latest.put(order, new Moved(place, now.group()));
            }
        }
    }
}
