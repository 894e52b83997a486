package peril.hazard.mechanism;

import org.jspecify.annotations.Nullable;
import peril.dice.Span;
import peril.effect.Effect;

/** One rung of a {@link Staged} hazard. A success moves {@code down} so many, and a failure {@code up}. With no interval, it has no save. */
public record Stage(Effect effect, @Nullable Span interval, int down, int up) {
    String say() {
        return interval == null
                ? effect.toString()
                : effect + " (" + interval + ")"
                        + (down == 1 && up == 1 ? "" : "; a save moves down " + down + " or up " + up);
    }
}
