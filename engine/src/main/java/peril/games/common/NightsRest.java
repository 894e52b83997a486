package peril.games.common;

import peril.creature.Body;
import peril.creature.RecoveryLimits;
import peril.creature.Routine;
import peril.creature.rules.Healing;

/** The parts of a night's rest that every game has. */
public final class NightsRest {
    private NightsRest() {}

    /**
     * Tells of the dawn, and says whether the night did any good.
     *
     * @param unable why this creature cannot rest, such as "the dying do not heal"; empty if it can
     */
    public static boolean begin(Body body, String unable) {
        Routine.Rest rest = body.sheet().routine().rest();
        if (rest == Routine.Rest.NONE || !unable.isEmpty()) {
            body.tell(voice -> "Dawn: " + (rest == Routine.Rest.NONE ? "no rest, so no healing" : unable) + ".");
            return false;
        }
        if (body.modifiers().limits().stopsRest()) {
            body.tell(voice -> "Dawn: the night's rest does no good.");
            return false;
        }
        body.tell(voice -> rest == Routine.Rest.BED ? "Dawn, after bed rest." : "Dawn.");
        return true;
    }

    /** 2 in bed, and otherwise 1. */
    public static int multiplier(Body body) {
        return body.sheet().routine().rest() == Routine.Rest.BED ? 2 : 1;
    }

    /** As {@link #healInFull}, but half as much after a day on half rations. */
    public static void heal(Body body, int amount) {
        RecoveryLimits limits = body.modifiers().limits();
        if (limits.meal() != RecoveryLimits.Meal.HALF || limits.stopsHealing() || amount == 0) {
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
        if (body.modifiers().limits().stopsHealing()) {
            body.tell(voice -> "Worn down and still exposed, so no hit points heal.");
            body.mark(narration -> narration.remind(
                    "Dawn healed no hit points. If the exposure was over by then, end it and heal " + amount + "."));
        } else if (amount == 0) {
            body.tell(voice -> "No healing rate, so no hit points heal.");
        } else {
            Healing.hitPoints(body, amount, "");
        }
    }
}
