package peril.games.thirdedition;

import java.util.List;
import peril.creature.Body;
import peril.creature.RecoveryLimits;
import peril.creature.Rest;
import peril.creature.RestRules;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.games.common.AbilityHarm;
import peril.games.common.NightsRest;
import peril.units.Durations;

/** A night heals the level in hit points and 1 point of each damaged ability, or twice that in bed. An hour eases exhaustion. */
record ThirdRests(AbilityHarm abilities, Fatigue fatigue) implements RestRules {
    private static final List<Rest> CALLED = List.of(
            new Rest(Rest.Kind.SHORT, "short rest", Durations.HOUR),
            new Rest(Rest.Kind.LONG, Rest.NIGHTLY.name(), Rest.NIGHTLY.seconds()));

    @Override
    public List<Rest> called() {
        return CALLED;
    }

    @Override
    public boolean isNeeded(Body body) {
        return abilities.needsRest(body) || fatigue.needsRest(body.vitals());
    }

    @Override
    public String unable(Body body) {
        return body.vitals().status() == Status.DYING ? "the dying do not heal" : "";
    }

    @Override
    public void afterShortRest(Body body) {
        fatigue.restAnHour(body);
    }

    @Override
    public void recover(Body body) {
        int points = NightsRest.multiplier(body);
        int rate = points * body.sheet().get(Stat.LEVEL);
        int held = body.modifiers().limits().held(RecoveryLimits.DAMAGE_FROM_REST);
        int free = body.vitals().wounds() - held;
        if (held == 0 || free > 0) {
            NightsRest.heal(body, held == 0 ? rate : Math.min(rate, free));
        } else if (body.vitals().wounds() > 0) {
            body.tell(voice -> "No hit points heal" + voice.aside(" while the affliction lasts") + ".");
        }
        abilities.mend(body, points);
        fatigue.restANight(body);
    }
}
