package peril.games.d20;

import java.util.Set;
import peril.creature.Body;
import peril.creature.HarmRules;
import peril.creature.Hit;
import peril.creature.HouseRule;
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

/** Status as it follows from hit points and Con, massive damage, and the saves of the fallen. */
final class D20Harm implements HarmRules {
    static final HouseRule MASSIVE_DAMAGE = HouseRule.onOrOff(
            "massive-damage",
            true,
            "Massive damage",
            "One hit for more than current Con calls for a Fortitude save, or the character drops to -1. Off, no hit does.");
    static final Timer DYING = Timer.dying(D20Harm::bleed);
    static final Timer STABLE = Timer.recovery(
            "stable",
            "unconsciousness",
            Durations.HOUR,
            body -> body.vitals().status() == Status.STABLE,
            D20Harm::stir);

    private static final int DEAD_AT = -10;
    private static final int FALLEN_DC = 20;
    private static final int MASSIVE_DC = 15;

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        int hp = next.hp(body.sheet());
        if (hp <= DEAD_AT || AbilityHarm.score(body.sheet(), next, Ability.CON) == 0) {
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
        Vitals vitals = body.vitals();
        if (body.score(Ability.CON) == 0) {
            Track damage = AbilityHarm.damage(Ability.CON);
            vitals = vitals.plus(vitals.get(damage) > 0 ? damage : AbilityHarm.drain(Ability.CON), -1);
        }
        int hp = vitals.hp(body.sheet());
        int wanted = status == Status.UP
                ? Math.max(hp, 1)
                : Math.max(DEAD_AT + 1, Math.min(hp, status == Status.DISABLED ? 0 : -1));
        return vitals.withHp(body.sheet(), wanted).with(status);
    }

    @Override
    public Vitals within(Sheet sheet, Vitals vitals, Set<Stat> retyped) {
        Vitals next = vitals;
        for (Ability ability : Ability.ALL) {
            int score = sheet.get(ability.stat());
            int drained = Math.min(vitals.get(AbilityHarm.drain(ability)), score);
            next = next.with(AbilityHarm.drain(ability), drained)
                    .with(
                            AbilityHarm.damage(ability),
                            Math.min(vitals.get(AbilityHarm.damage(ability)), score - drained));
        }
        return next;
    }

    /** The save that one great hit calls for. */
    @Override
    public void afterHit(Body body, Hit hit) {
        if (!hit.canBeMassive()
                || body.vitals().status() != Status.UP
                || hit.largestPart() <= body.score(Ability.CON)
                || !body.rules().has(MASSIVE_DAMAGE)) {
            return;
        }
        String cause = body.cause();
        Secrecy secrecy = body.secrecy();
        body.about(MASSIVE_DAMAGE.id(), Secrecy.NAMED);
        if (!Saves.pass(body, Target.FORT, MASSIVE_DC)) {
            Statuses.change(body, body.vitals().withHp(body.sheet(), -1));
            body.tell(voice -> "Drops to -1.");
        }
        body.about(cause, secrecy);
    }

    /** A dying character's round. */
    private static void bleed(Body body) {
        if (Saves.pass(body, Target.FORT, FALLEN_DC)) {
            body.set(body.vitals().with(Status.STABLE));
        } else {
            Statuses.change(body, body.vitals().withWounds(body.vitals().wounds() + 1L));
            body.tell(voice -> "Loses 1, " + Harm.left(body) + ".");
        }
    }

    /** A stable character's hour. */
    private static void stir(Body body) {
        if (Saves.pass(body, Target.FORT, FALLEN_DC)) {
            body.set(body.vitals().with(Status.DISABLED));
        } else {
            body.tell(voice -> "Stays unconscious.");
        }
    }
}
