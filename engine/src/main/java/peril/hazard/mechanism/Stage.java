package peril.hazard.mechanism;

import org.jspecify.annotations.Nullable;
import peril.dice.Span;
import peril.effect.Effect;

/** One rung of a {@link Staged} hazard. A success moves {@code down} so many, and a failure {@code up}. With no interval, it has no save. */
public record Stage(Effect effect, @Nullable Span interval, int down, int up, boolean holdsDamage) {
    String say() {
        return effect
                + (interval == null ? "" : " (" + interval + ")")
                + (interval == null || (down == 1 && up == 1) ? "" : "; a save moves down " + down + " or up " + up)
                + (holdsDamage ? "; its damage does not heal while the affliction runs" : "");
    }
}
