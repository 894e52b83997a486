package peril.games.fifth;

import java.util.List;
import peril.creature.Body;
import peril.creature.HitDice;
import peril.creature.RecoveryLimits;
import peril.creature.Rest;
import peril.creature.RestRules;
import peril.creature.Vitals;
import peril.creature.rules.Conditions;
import peril.creature.rules.Maximum;
import peril.games.common.NightsRest;
import peril.units.Durations;

/**
 * A long rest removes a level of exhaustion that is not held, restores scores, the hit point maximum, all hit points and
 * Hit Dice, and ends temporary hit points. A short one spends Hit Dice.
 */
final class FifthRests implements RestRules {
    private static final List<Rest> CALLED = List.of(
            new Rest(Rest.Kind.SHORT, "short rest", Durations.HOUR),
            new Rest(Rest.Kind.LONG, "long rest", Rest.NIGHTLY.seconds()));

    private final HitDice hitDice = new HitPointDice();

    @Override
    public List<Rest> called() {
        return CALLED;
    }

    @Override
    public boolean isNeeded(Body body) {
        Vitals vitals = body.vitals();
        return vitals.wounds() > 0
                || vitals.temporaryHp() > 0
                || vitals.get(FifthEdition.EXHAUSTION) > 0
                || vitals.get(FifthEdition.DICE_SPENT) > 0
                || vitals.get(FifthEdition.MAXIMUM_LOST) > 0
                || FifthEdition.SCORES.any(vitals);
    }

    @Override
    public void recover(Body body) {
        boolean goesWithout = body.modifiers().limits().has(RecoveryLimits.Limit.GOING_WITHOUT);
        if (goesWithout && Exhaustion.isOld(body) && body.vitals().get(FifthEdition.EXHAUSTION) > 0) {
            body.tell(voice -> "Exhaustion does not ease without food and drink.");
        } else {
            Conditions.ease(body, FifthEdition.EXHAUSTION, 1);
        }
        restore(body);
        NightsRest.healInFull(body, body.vitals().wounds());
    }

    private static void restore(Body body) {
        if (FifthEdition.SCORES.any(body.vitals())) {
            FifthEdition.SCORES.restore(body, true);
        }
        if (Maximum.lost(body) > 0) {
            Maximum.restore(body, Maximum.lost(body) - body.modifiers().limits().held(RecoveryLimits.MAXIMUM));
            if (Maximum.lost(body) > 0) {
                body.tell(voice ->
                        "Hit point maximum stays at " + body.maxHp() + voice.aside(" while its cause lasts") + ".");
            }
        }
    }

    @Override
    public void afterShortRest(Body body) {
        FifthEdition.SCORES.restore(body, false);
    }

    @Override
    public void renew(Body body) {
        // NO_REST stops healing and the easing of exhaustion, but not the restoring done here.
        if (body.modifiers().limits().has(RecoveryLimits.Limit.NO_REST)) {
            restore(body);
        }
        if (body.vitals().temporaryHp() > 0) {
            body.set(body.vitals().withTemporaryHp(0));
            body.tell(voice -> "Temporary hit points end.");
        }
        if (body.vitals().get(FifthEdition.DICE_SPENT) > 0) {
            body.set(body.vitals().with(FifthEdition.DICE_SPENT, 0));
            body.tell(voice -> "All Hit Dice are back.");
        }
    }

    @Override
    public String unable(Body body) {
        return body.hp() == 0 ? "no rest at 0 hit points" : "";
    }

    @Override
    public String cannotBegin(Body body) {
        return body.hp() == 0 ? "Cannot begin a rest at 0 hit points." : "";
    }

    @Override
    public boolean areInterrupted() {
        return true;
    }

    @Override
    public boolean mindHunger() {
        return true;
    }

    @Override
    public HitDice hitDice() {
        return hitDice;
    }
}
