package peril.creature.rules;

import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Slowing;

/** How fast a creature walks. */
public final class Speeds {
    private Speeds() {}

    /** Their Speed now, in feet, after their game's own harm and their conditions. The helpless and the dead have 0. */
    public static int of(Body body) {
        if (body.modifiers().isOutOfAction(body.sheet(), body.vitals())) {
            return 0;
        }
        Slowing slowing = Slowing.NONE;
        for (Condition condition : body.modifiers().conditions()) {
            slowing = slowing.plus(condition.definition().speed());
        }
        return slowing.applyTo(body.sheet().game().speed(body));
    }
}
