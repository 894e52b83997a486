package peril.games.thirdedition;

import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Vitals;
import peril.creature.rules.Conditions;
import peril.creature.stats.Track;

/** Fatigue, which a second cause turns to exhaustion. It ends with the nonlethal damage that brought it, or else with a night's rest. */
final class Fatigue {
    static final String EXHAUSTED = "exhausted";

    private static final int CAUSES = 65_535;
    private static final int SEVERAL = 0;

    private final Track fatigued;
    private final Track exhausted;
    private final Track cause;
    private final Track untilHealed;
    private final Track untilRested;

    Fatigue(Track.Layout layout) {
        fatigued = layout.add(Condition.FATIGUED, Condition.FATIGUED, Track.Purpose.CONDITION, 1);
        exhausted = layout.add(EXHAUSTED, EXHAUSTED, Track.Purpose.CONDITION, 1);
        cause = layout.add("fatigue-cause", "cause of fatigue", Track.Purpose.INTERNAL, CAUSES);
        untilHealed = layout.add("fatigued-until-healed", "fatigued until healed", Track.Purpose.INTERNAL, 1);
        untilRested = layout.add("fatigued-until-rested", "fatigued until rested", Track.Purpose.INTERNAL, 1);
    }

    /** How much lower Str and Dex count. The two conditions do not add. */
    static int penalty(Body body) {
        return Conditions.value(body, EXHAUSTED) > 0 ? 6 : Conditions.value(body, Condition.FATIGUED) > 0 ? 2 : 0;
    }

    boolean halvesSpeed(Body body) {
        return body.vitals().get(exhausted) > 0
                && body.modifiers().conditions().stream()
                        .noneMatch(condition -> condition.definition().speed().halves());
    }

    Vitals withLevel(Body body, Track track, int level) {
        Vitals vitals = body.vitals();
        if (track.equals(fatigued)) {
            return level == 0 ? cleared(vitals) : gained(body).with(untilRested, 1);
        }
        return level == 0
                ? vitals.with(exhausted, 0)
                : vitals.with(exhausted, 1)
                        .with(fatigued, 1)
                        .with(cause, SEVERAL)
                        .with(untilRested, 1);
    }

    /** Fatigue that lasts until their nonlethal damage has healed. */
    void gainWithDamage(Body body) {
        if (!body.sheet().defenses().isImmune(Condition.FATIGUED)) {
            Statuses.change(body, gained(body).with(untilHealed, 1));
        }
    }

    /**
     * Notes fatigue that has a set time. The agenda keeps that fatigue, but it still counts here as a cause, and a
     * second cause exhausts.
     */
    void gainForATime(Body body) {
        Vitals next = gained(body);
        if (next.get(exhausted) > body.vitals().get(exhausted)) {
            Statuses.change(body, next.with(untilRested, next.get(untilHealed) == 0 ? 1 : next.get(untilRested)));
        } else if (Conditions.value(body, Condition.FATIGUED) == 0) {
            body.set(body.vitals().with(cause, next.get(cause)));
        }
    }

    private Vitals gained(Body body) {
        // Vitals hold only numbers, so a cause is known by its hash, which Java fixes for a string.
        int now = 1 + Math.floorMod(body.cause().hashCode(), CAUSES);
        Vitals vitals = body.vitals();
        boolean second = Conditions.value(body, Condition.FATIGUED) > 0
                && vitals.get(cause) != now
                && !body.sheet().defenses().isImmune(EXHAUSTED);
        return (second ? vitals.with(exhausted, 1).with(cause, SEVERAL) : vitals.with(cause, now)).with(fatigued, 1);
    }

    /** Without any fatigue whose cause is gone. */
    Vitals settled(Sheet sheet, Vitals next) {
        if (next.get(fatigued) == 0) {
            return next;
        }
        Vitals vitals = next.nonlethal(sheet) == 0 ? next.with(untilHealed, 0) : next;
        return vitals.get(untilHealed) + vitals.get(untilRested) == 0 ? cleared(vitals) : vitals;
    }

    private Vitals cleared(Vitals vitals) {
        return vitals.with(fatigued, 0)
                .with(exhausted, 0)
                .with(cause, SEVERAL)
                .with(untilHealed, 0)
                .with(untilRested, 0);
    }

    boolean needsRest(Vitals vitals) {
        return vitals.get(exhausted) + vitals.get(untilRested) > 0;
    }

    void restAnHour(Body body) {
        body.set(body.vitals().with(exhausted, 0));
    }

    void restANight(Body body) {
        body.set(settled(body.sheet(), body.vitals().with(exhausted, 0).with(untilRested, 0)));
    }
}
