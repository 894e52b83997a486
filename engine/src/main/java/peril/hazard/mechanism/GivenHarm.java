package peril.hazard.mechanism;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Modifiers;
import peril.creature.RecoveryLimits;
import peril.creature.rules.Conditions;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Track;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.hazard.Mechanism;
import peril.hazard.Progress;

/**
 * What a hazard does with the levels or the damage that it gives, which it counts in {@link Progress#given}.
 *
 * @param what a condition's id, {@link RecoveryLimits#DAMAGE} or {@link DamageTypes#NONLETHAL}; empty if it counts nothing
 * @param holds whether they do not mend while it runs
 * @param givesBack whether they go when it ends
 */
public record GivenHarm(String what, boolean holds, boolean givesBack) {

    /** Lands an effect, and counts what it gave. */
    Progress land(Effect effect, Body body, Delivery delivery, Progress progress) {
        if (what.equals(DamageTypes.NONLETHAL)) {
            return landNonlethal(effect, body, delivery, progress);
        }
        int before = body.vitals().wounds();
        effect.land(body, delivery);
        if (what.isEmpty()) {
            return progress;
        }
        if (what.equals(RecoveryLimits.DAMAGE)) {
            int wounds = body.vitals().wounds();
            return progress.withGiven(Math.min(wounds, progress.given() + Math.max(0, wounds - before)));
        }
        int levels = 0;
        for (Condition condition : effect.lasting()) {
            levels += condition.id().equals(what) ? Math.max(1, condition.value()) : 0;
        }
        return progress.withGiven(Math.min(Conditions.value(body, what), progress.given() + levels));
    }

    /** It is held from this moment, so that its hour of healing does not begin. */
    private Progress landNonlethal(Effect effect, Body body, Delivery delivery, Progress progress) {
        int before = body.vitals().nonlethal(body.sheet());
        effect.land(body, delivery);
        int more = Math.max(0, body.vitals().nonlethal(body.sheet()) - before);
        body.hold(RecoveryLimits.holding(what, more));
        return progress.withGiven(progress.given() + more);
    }

    Modifiers modifiers(Progress progress) {
        return holds && progress.given() > 0
                ? Modifiers.of(RecoveryLimits.holding(what, progress.given()))
                : Modifiers.NONE;
    }

    /** Called as the hazard ends. */
    void release(Body body, Progress progress) {
        Track track = body.sheet().game().conditionTrack(what);
        if (givesBack && track != null) {
            Conditions.setLevel(body, track, Math.max(0, body.vitals().get(track) - progress.given()));
        }
    }

    Stream<Mechanism.Figure> figures() {
        return Stream.of(
                        holds
                                ? (what.equals(RecoveryLimits.DAMAGE)
                                                ? "its damage does not heal"
                                                : what.equals(DamageTypes.NONLETHAL)
                                                        ? "its nonlethal damage does not heal"
                                                        : what + " from it does not ease")
                                        + " while it runs"
                                : "",
                        givesBack ? "ending it removes the " + what + " that it gave" : "")
                .filter(words -> !words.isEmpty())
                .map(words -> new Mechanism.Figure("Recovery", words));
    }
}
