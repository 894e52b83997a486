package peril.games.common;

import java.util.Set;
import peril.creature.Body;
import peril.creature.HarmRules;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Vitals;
import peril.creature.rules.Harm;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;

/** Status in a game whose hit points go below 0: disabled at 0, dying under it, and dead at last, or at Con 0. */
public abstract class NegativeHitPoints implements HarmRules {
    private final AbilityHarm abilities;

    protected NegativeHitPoints(AbilityHarm abilities) {
        this.abilities = abilities;
    }

    /** The hit points at which they are dead. */
    protected abstract int deadAt(Sheet sheet, Vitals vitals);

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        int hp = next.hp(body.sheet());
        if (hp <= deadAt(body.sheet(), next) || abilities.score(body.sheet(), next, Ability.CON) == 0) {
            return next.with(Status.DEAD);
        }
        if (hp >= 0) {
            return next.with(hp > 0 ? Status.UP : Status.DISABLED);
        }
        if (hp < hpBefore) {
            return next.with(Status.DYING);
        }
        return hp > hpBefore && next.status() == Status.DYING ? next.with(Status.STABLE) : next;
    }

    @Override
    public Vitals declared(Body body, Status status) {
        Vitals vitals = abilities.withSomeCon(body.sheet(), body.vitals());
        int hp = vitals.hp(body.sheet());
        int wanted = status == Status.UP
                ? Math.max(hp, 1)
                : Math.max(deadAt(body.sheet(), vitals) + 1, Math.min(hp, status == Status.DISABLED ? 0 : -1));
        return vitals.withHp(body.sheet(), wanted).with(status);
    }

    @Override
    public Vitals within(Sheet sheet, Vitals vitals, Set<Stat> retyped) {
        return abilities.within(sheet, vitals);
    }

    /** What a dying character's failed roll costs. */
    protected static void loseOne(Body body) {
        Statuses.change(body, body.vitals().withWounds(body.vitals().wounds() + 1L));
        body.tell(voice -> "Loses 1, " + Harm.left(body) + ".");
    }
}
