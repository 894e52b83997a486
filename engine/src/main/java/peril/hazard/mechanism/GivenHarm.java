package peril.hazard.mechanism;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Modifiers;
import peril.creature.RecoveryLimits;
import peril.creature.rules.Conditions;
import peril.creature.rules.Maximum;
import peril.creature.stats.Ability;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Track;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.hazard.HarmKind;
import peril.hazard.Mechanism;
import peril.hazard.Progress;
import peril.text.UserText;

/**
 * What a hazard does about the levels or the damage that it deals, which it counts in {@link Progress#given}.
 *
 * @param what a condition's id, {@link RecoveryLimits#DAMAGE}, {@link DamageTypes#NONLETHAL}, {@link
 *     RecoveryLimits#MAXIMUM}, or {@link #WHOLE_MAXIMUM}; empty if it counts nothing
 * @param holds whether that harm cannot heal while the hazard runs
 * @param givesBack whether that harm is removed when the hazard ends
 * @param ability a score that cannot heal while the hazard runs, if that is what it holds
 */
public record GivenHarm(
        String what,
        boolean holds,
        boolean givesBack,
        @Nullable Ability ability) {

    /** It holds whatever has come off the hit point maximum, of any cause. */
    public static final String WHOLE_MAXIMUM = "all max hp";

    /** Lands an effect, and counts what it gave. */
    Progress land(Effect effect, Body body, Delivery delivery, Progress progress) {
        int before = measure(body);
        effect.land(body, delivery);
        return counted(effect, body, before, progress);
    }

    /** What {@link #counted} needs to know from before an effect lands. */
    int measure(Body body) {
        return HarmKind.of(what) == HarmKind.LEVELS ? 0 : HarmKind.amount(body, what);
    }

    /** The progress with what this effect has just given. */
    Progress counted(Effect effect, Body body, int before, Progress progress) {
        if (what.isEmpty()) {
            return progress;
        }
        HarmKind kind = HarmKind.of(what);
        int now = HarmKind.amount(body, what);
        int more = kind == HarmKind.LEVELS ? levelsIn(effect) : Math.max(0, now - before);
        if (kind == HarmKind.NONLETHAL) {
            // Hold it at once, so that the hourly healing of nonlethal damage does not start.
            body.hold(RecoveryLimits.holding(what, more));
        }
        return progress.withGiven(Math.min(now, progress.given() + more));
    }

    private int levelsIn(Effect effect) {
        int levels = 0;
        for (Condition condition : effect.lasting()) {
            levels += condition.id().equals(what) ? Math.max(1, condition.value()) : 0;
        }
        return levels;
    }

    Modifiers modifiers(Progress progress) {
        if (what.equals(WHOLE_MAXIMUM)) {
            return Modifiers.of(RecoveryLimits.holding(RecoveryLimits.MAXIMUM, UserText.LARGEST));
        }
        if (ability != null) {
            return Modifiers.of(RecoveryLimits.wasting(Set.of(ability)));
        }
        return holds && progress.given() > 0
                ? Modifiers.of(RecoveryLimits.holding(what, progress.given()))
                : Modifiers.NONE;
    }

    /** Called as the hazard ends. */
    void release(Body body, Progress progress) {
        Track track = body.sheet().game().conditionTrack(what);
        if (givesBack && track != null) {
            Conditions.setLevel(body, track, Math.max(0, body.vitals().get(track) - progress.given()));
        } else if (givesBack && what.equals(RecoveryLimits.MAXIMUM)) {
            Maximum.restore(body, progress.given());
        }
    }

    Stream<Mechanism.Figure> figures() {
        String given = what.equals(RecoveryLimits.MAXIMUM) ? "loss of maximum hit points" : what;
        return Stream.of(
                        holds ? held() + " while it runs" : "",
                        givesBack ? "ending it removes the " + given + " that it gave" : "")
                .filter(words -> !words.isEmpty())
                .map(words -> new Mechanism.Figure("Recovery", words));
    }

    private String held() {
        return switch (what) {
            case RecoveryLimits.DAMAGE -> "its damage does not heal";
            case DamageTypes.NONLETHAL -> "its nonlethal damage does not heal";
            case RecoveryLimits.MAXIMUM -> "what it takes off the hit point maximum does not return";
            case WHOLE_MAXIMUM -> "a lowered hit point maximum does not return";
            default -> ability != null ? ability.label() + " does not return" : what + " from it does not ease";
        };
    }
}
