package peril.hazard.mechanism;

import org.jspecify.annotations.Nullable;
import peril.dice.Span;
import peril.effect.Effect;

/**
 * One stage of a {@link Staged} hazard. A success lowers the stage by {@code down}, and a failure raises it by
 * {@code up}. A stage with no interval has no save.
 */
public record Stage(Effect effect, @Nullable Span interval, int down, int up, boolean holdsDamage) {
    String say() {
        return effect
                + (interval == null ? "" : " (" + interval + ")")
                + (interval == null || (down == 1 && up == 1) ? "" : "; a save moves down " + down + " or up " + up)
                + (holdsDamage ? "; its damage does not heal while the affliction runs" : "");
    }
}
