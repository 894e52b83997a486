package peril.play;

import java.util.BitSet;
import peril.units.Clock;

/** Who has something due next during one advance, so that an instant costs nothing for those who only look on. */
final class DueQueue {
    private final PlayState state;
    private final BitSet called = new BitSet();

    /** A tournament tree: each place has a leaf with its next instant, and each node the sooner of the two below it. */
    private long[] soonest = {};

    DueQueue(PlayState state) {
        this.state = state;
        called.set(0, state.size());
    }

    /** The next instant at which anyone has something due, or {@link Clock#NEVER}. */
    long next() {
        int size = state.size();
        if (soonest.length != 2 * size) {
            soonest = new long[2 * size];
            called.set(0, size);
        }
        called.or(state.unscheduled);
        for (int i = called.nextSetBit(0); i >= 0 && i < size; i = called.nextSetBit(i + 1)) {
            schedule(size + i, state.roster.dueAt(i));
        }
        called.clear();
        state.unscheduled.clear();
        return size == 0 ? Clock.NEVER : soonest[1];
    }

    private void schedule(int leaf, long instant) {
        long at = instant;
        for (int node = leaf; node > 0 && soonest[node] != at; node /= 2) {
            soonest[node] = at;
            at = Math.min(at, soonest[node ^ 1]);
        }
    }

    /** The places of those who may have something due by now. At first, of everyone. */
    BitSet call(long now) {
        call(1, now);
        called.or(state.unscheduled);
        return called;
    }

    private void call(int node, long now) {
        if (node >= soonest.length || soonest[node] > now) {
            return;
        }
        if (2 * node >= soonest.length) {
            called.set(node - soonest.length / 2);
        } else {
            call(2 * node, now);
            call(2 * node + 1, now);
        }
    }
}
