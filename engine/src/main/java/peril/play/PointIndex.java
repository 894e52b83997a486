package peril.play;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.TurnPoint;
import peril.units.Clock;

/** Who has something that ends at each point of a fight, so that a turn need not go through everyone's agenda. */
final class PointIndex {
    private final PlayState state;
    private final Map<TurnPoint, BitSet> holders = new HashMap<>();
    private Creature[] seen = {};

    PointIndex(PlayState state) {
        this.state = state;
    }

    /** The places of all who have something that ends at this point, and perhaps of some who no longer do. */
    BitSet at(TurnPoint point) {
        update();
        return (BitSet) holders.getOrDefault(point, new BitSet()).clone();
    }

    /** The places of those who have something whose point is yet to be found. The caller is to find it. */
    BitSet takeUnpinned() {
        BitSet places = at(TurnPoint.NEXT_TURN);
        holders.remove(TurnPoint.NEXT_TURN);
        return places;
    }

    @SuppressWarnings("ReferenceEquality") // A creature that has not changed is the same object.
    private void update() {
        if (seen.length != state.size()) {
            seen = new Creature[state.size()];
            holders.clear();
        }
        for (int i = 0; i < seen.length; i++) {
            if (seen[i] != state.get(i)) {
                seen[i] = state.get(i);
                add(i);
            }
        }
    }

    private void add(int place) {
        for (Entry entry : seen[place].agenda().entries()) {
            TurnPoint point = entry.point();
            if (entry.until() != Clock.NEVER || point != null) {
                holders.computeIfAbsent(
                                point == null || point.isToFind() ? TurnPoint.NEXT_TURN : point, key -> new BitSet())
                        .set(place);
            }
        }
    }
}
