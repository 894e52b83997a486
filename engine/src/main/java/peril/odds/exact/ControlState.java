package peril.odds.exact;

import org.jspecify.annotations.Nullable;
import peril.odds.model.Situation;
import peril.odds.model.Weights;
import peril.units.Clock;

/** A situation at a point of a script, with the chance of each vitals there. All of them take the same step next. */
public final class ControlState implements Comparable<ControlState> {
    public enum Action {
        /** A command, or something due. */
        STEP,
        CHECKPOINT,
        /** Only there to be seen. */
        LOOK,
        /** The script is over. */
        END,
        /** Nothing is left to follow, which ends the script early. */
        CLEAR,
        DEAD
    }

    public final Action kind;
    public final Situation situation;
    final int segment;
    final long at;
    final long offset;
    final Weights weights;
    private final long origin;
    private final int order;

    /** The earliest time from the start at which anything arrived here. */
    long since = Clock.NEVER;

    /** The next state that waits in the same situation. */
    @Nullable
    ControlState sibling;

    ControlState(Action kind, int segment, long origin, long at, Situation situation, long offset, Weights weights) {
        this.weights = weights;
        this.kind = kind;
        this.segment = segment;
        this.origin = origin;
        this.at = at;
        this.situation = situation;
        this.offset = offset;
        this.order = kind != Action.STEP ? 1 : situation.dueAt(offset) == at ? -situation.dueTogether : 0;
    }

    public boolean isFinal() {
        return kind != Action.STEP && kind != Action.CHECKPOINT && kind != Action.LOOK;
    }

    /** The seconds from the start of the script. */
    public long elapsed() {
        return at - origin;
    }

    public long since() {
        return since;
    }

    /** Earlier first; within an instant, those with more still to do. So nearly all that leads to a state comes before it. */
    @Override
    public int compareTo(ControlState other) {
        return segment != other.segment
                ? Integer.compare(segment, other.segment)
                : at != other.at ? Long.compare(at, other.at) : Integer.compare(order, other.order);
    }
}
