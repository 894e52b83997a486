package peril.games.common;

import peril.creature.Body;
import peril.creature.RecoveryLimits;
import peril.creature.Sleep;
import peril.creature.Timer;
import peril.creature.rules.Healing;

/** The healing of a nightly or a long rest, as several games have it. */
public final class NightsRest {
    private NightsRest() {}

    /** 2 in bed, and otherwise 1. */
    public static int multiplier(Body body) {
        return Sleep.isInBed(body) ? 2 : 1;
    }

    /** As {@link #healInFull}, but half as much after a day on half rations. */
    public static void heal(Body body, int amount) {
        RecoveryLimits limits = body.modifiers().limits();
        if (limits.meal() != RecoveryLimits.Meal.HALF || limits.has(RecoveryLimits.Limit.NO_HEALING) || amount == 0) {
            healInFull(body, amount);
        } else if (body.vitals().wounds() > 0) {
            Healing.hitPoints(body, amount / 2, " (half of " + amount + ", on half rations)");
        }
    }

    /** Heals up to so many hit points, unless a hazard has stopped that. */
    public static void healInFull(Body body, int amount) {
        if (body.vitals().wounds() == 0) {
            return;
        }
        if (amount == 0) {
            body.tell(voice -> "No healing rate, so no hit points heal.");
        } else if (body.modifiers().limits().has(RecoveryLimits.Limit.NO_HEALING)) {
            body.tell(voice -> "Worn down and still exposed, so no hit points heal.");
            body.mark(narration -> narration.remind((body.cause().equals(Timer.DAWN.cause()) ? "Dawn" : "The rest")
                    + " healed no hit points. If the exposure was over by then, end it and heal " + amount + "."));
        } else {
            Healing.hitPoints(body, amount, "");
        }
    }
}
