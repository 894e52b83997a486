package peril.games.common;

import java.util.List;
import java.util.Set;
import peril.creature.Body;
import peril.creature.HarmRules;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Target;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Harm;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.dice.Secrecy;
import peril.units.Durations;

/**
 * Status in a game whose hit points go below 0. A character is disabled at 0, dying below it, and dead at {@link
 * #deadAt} or at Con 0.
 */
public abstract class NegativeHitPoints implements HarmRules {
    private static final int MASSIVE_DC = 15;

    private final AbilityHarm abilities;

    protected NegativeHitPoints(AbilityHarm abilities) {
        this.abilities = abilities;
    }

    /** The hit points at which they are dead. */
    protected abstract int deadAt(Sheet sheet, Vitals vitals);

    /** Rolls for a dying character to become stable. */
    protected abstract boolean stabilizes(Body body);

    /** Rolls for a stable character to wake. */
    protected abstract boolean wakes(Body body);

    @Override
    public boolean countsPastZero(Ability ability, Track.Purpose kind) {
        return abilities.countsPastZero(ability, kind);
    }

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

    /** The timers for each round of dying, and for each hour of lying stable. */
    public List<Timer> fallenTimers() {
        return List.of(
                Timer.dying(this::bleed),
                Timer.recovery(
                        "stable",
                        "unconsciousness",
                        Durations.HOUR,
                        body -> body.vitals().status() == Status.STABLE,
                        this::stir));
    }

    /** Rolls the Fortitude save that massive damage calls for, and plays what a failure costs. */
    protected static void saveAgainstMassiveDamage(Body body, Runnable failure) {
        String cause = body.cause();
        Secrecy secrecy = body.secrecy();
        body.about("massive-damage", Secrecy.NAMED);
        if (!Saves.pass(body, Target.FORT, MASSIVE_DC)) {
            failure.run();
        }
        body.about(cause, secrecy);
    }

    private void stir(Body body) {
        if (wakes(body)) {
            body.set(body.vitals().with(Status.DISABLED));
        } else {
            body.tell(voice -> "Stays unconscious.");
        }
    }

    private void bleed(Body body) {
        if (stabilizes(body)) {
            body.set(body.vitals().with(Status.STABLE));
            return;
        }
        Statuses.change(body, body.vitals().withWounds(body.vitals().wounds() + 1L));
        body.tell(voice -> "Loses 1, " + Harm.left(body) + ".");
    }
}
