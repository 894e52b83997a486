package peril.odds.exact;

import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import peril.hazard.Scene;
import peril.odds.model.Batch;
import peril.odds.model.Chain;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Situation;
import peril.odds.model.Weights;
import peril.units.Clock;

/** The states that the solver has reached and not yet passed on, earliest first. */
final class Frontier implements Iterable<ControlState> {
    private final PriorityQueue<ControlState> queue = new PriorityQueue<>();
    private final Chain chain;
    private final Batch batch;
    private final CreatureScript script;

    Frontier(Chain chain, CreatureScript script, Batch batch) {
        this.batch = batch;
        this.chain = chain;
        this.script = script;
    }

    /** The state in which something next happens to a character in this situation, in this segment or later. */
    ControlState next(int firstSegment, long now, Situation situation, long offset) {
        List<Segment> segments = script.segments();
        long dueAt = situation.dueAt(offset);
        for (int i = firstSegment; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            long at = i == firstSegment
                    ? Math.max(now, segment.scene().now())
                    : segment.scene().now();
            if (!segment.takesTime()) {
                return state(
                        switch (segment.kind()) {
                            case ACT -> ControlState.Action.STEP;
                            case LOOK -> ControlState.Action.LOOK;
                            default -> ControlState.Action.CHECKPOINT;
                        },
                        i,
                        at,
                        chain.under(situation, segment.scene()),
                        offset);
            }
            if (dueAt > at && script.stopsAt(segment, situation)) {
                return state(ControlState.Action.CLEAR, i, at, chain.under(situation, segment.after(at)), offset);
            }
            if (dueAt != Clock.NEVER && dueAt <= segment.until()) {
                Scene scene = segment.hasLamps() ? segment.during(situation, offset) : segment.scene();
                return state(ControlState.Action.STEP, i, dueAt, chain.under(situation, scene), offset);
            }
        }
        Segment last = script.last();
        return state(
                ControlState.Action.END,
                segments.size() - 1,
                last.until(),
                chain.under(situation, last.after(last.until())),
                offset);
    }

    ControlState state(ControlState.Action kind, int segment, long at, Situation situation, long anyOffset) {
        // An agenda with no clock is the same on any day.
        long offset = situation.due == null ? 0 : anyOffset;
        ControlState first = (ControlState) situation.held;
        for (ControlState state = first; state != null; state = state.sibling) {
            if (state.at == at && state.segment == segment && state.offset == offset && state.kind == kind) {
                return state;
            }
        }
        ControlState state = new ControlState(
                kind, segment, script.segments().get(segment).origin(), at, situation, offset, new Weights(batch));
        state.sibling = first;
        situation.held = state;
        queue.add(state);
        return state;
    }

    @Nullable
    ControlState poll() {
        ControlState state = queue.poll();
        if (state != null) {
            ControlState before = null;
            for (ControlState each = (ControlState) state.situation.held;
                    each != null && !each.equals(state);
                    each = each.sibling) {
                before = each;
            }
            if (before == null) {
                state.situation.held = state.sibling;
            } else {
                before.sibling = state.sibling;
            }
        }
        return state;
    }

    /** Leaves the chain free for another solver. */
    void clear() {
        queue.forEach(state -> state.situation.held = null);
        queue.clear();
    }

    int size() {
        return queue.size();
    }

    @Override
    public Iterator<ControlState> iterator() {
        return queue.iterator();
    }
}
