package peril.games.thirdedition;

import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.HouseRule;
import peril.creature.Sheet;
import peril.creature.Target;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.games.common.AbilityHarm;
import peril.games.common.PersistentDamage;

/** Pathfinder 1e: the fallen make Con checks, and bleeding goes on until it is healed. */
final class FirstHarm extends ThirdHarm {
    static final HouseRule MASSIVE_DAMAGE = HouseRule.onOrOff(
            "optional-massive-damage",
            false,
            "Massive damage, in Pathfinder 1e",
            "One hit for half the maximum, and at least 50, calls for a Fortitude save against death. Off, no hit does.");

    /** The check of the fallen, on which a 20 succeeds. */
    static final Target FALLEN = new Target(Stat.CON.id(), Timer.DYING);

    private static final int DC = 10;

    private final AbilityHarm abilities;

    FirstHarm(AbilityHarm abilities, Nonlethal nonlethal, Fatigue fatigue) {
        super(abilities, nonlethal, fatigue);
        this.abilities = abilities;
    }

    @Override
    protected int deadAt(Sheet sheet, Vitals vitals) {
        return -abilities.undamaged(sheet, vitals, Ability.CON);
    }

    @Override
    protected boolean stabilizes(Body body) {
        if (PersistentDamage.isRunning(body)) {
            body.tell(voice -> "Still taking damage, so fails to stabilise without a roll.");
            return false;
        }
        return wakes(body);
    }

    @Override
    protected boolean wakes(Body body) {
        Bonus belowZero = new Bonus(FALLEN, body.hp(), Bonus.UNTYPED, "hit points");
        return Saves.roll(body, new Attempt(FALLEN, DC, belowZero, "", 0)).passes();
    }

    @Override
    boolean isMassive(Body body, long damage) {
        return body.rules().has(MASSIVE_DAMAGE) && damage >= Math.max(MASSIVE, body.maxHp() / 2);
    }

    @Override
    int mostNonlethal(Body body) {
        return body.maxHp();
    }

    @Override
    public boolean hasPersistentDamage() {
        return true;
    }

    @Override
    public void afterHealing(Body body, int amount) {
        super.afterHealing(body, amount);
        body.lift(Condition.BLEEDING);
    }

    @Override
    public void stabilize(Body body) {
        super.stabilize(body);
        body.lift(Condition.BLEEDING);
    }
}
