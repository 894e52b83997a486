package peril.hazard;

import peril.creature.Body;
import peril.creature.RecoveryLimits;
import peril.creature.rules.Conditions;
import peril.creature.rules.Maximum;
import peril.creature.stats.DamageTypes;

/** The kinds of harm that a hazard can keep count of, and keep from healing. */
public enum HarmKind {
    WOUNDS,
    NONLETHAL,
    /** What has come off the hit point maximum. */
    MAXIMUM,
    /** The levels of a condition. */
    LEVELS;

    /** The kind that a row means by this word. Any unknown word is taken as a condition's id. */
    public static HarmKind of(String what) {
        return switch (what) {
            case RecoveryLimits.DAMAGE -> WOUNDS;
            case DamageTypes.NONLETHAL -> NONLETHAL;
            case RecoveryLimits.MAXIMUM -> MAXIMUM;
            default -> LEVELS;
        };
    }

    /** How much a creature has of what this word names. */
    public static int amount(Body body, String what) {
        return switch (of(what)) {
            case WOUNDS -> body.vitals().wounds();
            case NONLETHAL -> body.vitals().nonlethal(body.sheet());
            case MAXIMUM -> Maximum.lost(body);
            case LEVELS -> Conditions.value(body, what);
        };
    }
}
