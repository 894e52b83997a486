package peril.games.thirdedition;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Defenses;
import peril.creature.Hit;
import peril.creature.Statuses;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.common.AbilityHarm;
import peril.games.common.NegativeHitPoints;
import peril.text.Refusal;

/** What the two games share of harm: nonlethal damage, fatigue, and the save against massive damage. */
abstract class ThirdHarm extends NegativeHitPoints {
    static final int MASSIVE = 50;

    private final Nonlethal nonlethal;
    private final Fatigue fatigue;

    ThirdHarm(AbilityHarm abilities, Nonlethal nonlethal, Fatigue fatigue) {
        super(abilities);
        this.nonlethal = nonlethal;
        this.fatigue = fatigue;
    }

    abstract boolean isMassive(Body body, long damage);

    /** Nonlethal damage past this total is lethal. */
    abstract int mostNonlethal(Body body);

    Stream<Timer> timers() {
        return Stream.concat(fallenTimers().stream(), Stream.of(nonlethal.timer(), Timer.DAWN));
    }

    @Override
    public void lose(Body body, int amount, String type, Hit hit) {
        if (!type.equals(DamageTypes.NONLETHAL)) {
            super.lose(body, amount, type, hit);
            return;
        }
        Vitals vitals = body.vitals();
        int had = vitals.get(nonlethal.track());
        int added = Math.max(0, Math.min(amount, mostNonlethal(body) - had));
        Statuses.change(
                body, vitals.with(nonlethal.track(), had + added).withWounds((long) vitals.wounds() + amount - added));
    }

    @Override
    public String sayLoss(Body body, Vitals before, int amount, String type) {
        int lethal = body.vitals().wounds() - before.wounds();
        return type.equals(DamageTypes.NONLETHAL)
                ? (lethal > 0 ? ", of which " + lethal + " is lethal" : "") + ", "
                        + body.vitals().get(nonlethal.track()) + " nonlethal in all"
                : "";
    }

    @Override
    public void afterHit(Body body, Hit hit) {
        if (hit.isSudden() && isMassive(body, hit.lethal())) {
            saveAgainstMassiveDamage(body, () -> Statuses.declare(body, Status.DEAD));
        }
    }

    @Override
    public void afterHealing(Body body, int amount) {
        nonlethal.heal(body, amount);
    }

    @Override
    public boolean inflictWithDamage(Body body, Condition condition) {
        boolean tires =
                condition.id().equals(Condition.FATIGUED) && body.vitals().get(nonlethal.track()) > 0;
        if (tires) {
            fatigue.gainWithDamage(body);
        }
        return tires;
    }

    @Override
    public void beforeTimed(Body body, Condition condition) {
        if (condition.id().equals(Condition.FATIGUED)) {
            fatigue.gainForATime(body);
        }
    }

    @Override
    public Vitals withLevel(Body body, Track track, int level) {
        return fatigue.withLevel(body, track, level);
    }

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        return super.settled(body, fatigue.settled(body.sheet(), next), hpBefore);
    }

    @Override
    public boolean resistsByAmount() {
        return true;
    }

    @Override
    public void check(Defenses defenses) {
        if (defenses.hasAny(false)) {
            throw new Refusal("In this game a resistance or weakness has an amount.", "Write it like cold:5.");
        }
    }
}
