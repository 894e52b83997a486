package peril.games.common;

import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Target;
import peril.creature.TravelRules;
import peril.creature.rules.Checks;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.dice.Dice;
import peril.terrain.Pace;

/** Overland travel in the d20 games. Each subclass says what a failed check in a forced march does. */
public abstract class D20Travel implements TravelRules {
    protected static final Dice STRAIN = Dice.die(6);

    /** Lands what a failed hour of forced march brings. */
    protected abstract void strain(Body body, boolean mount, Condition fatigue);

    @Override
    public boolean bearsForcedMarch(Body body, int extra, boolean mount, Condition fatigue) {
        if (mount) {
            body.tell(voice -> "Ridden on a forced march, so fails without a roll.");
        } else if (Saves.pass(body, Target.of(Stat.CON), 10 + 2 * extra)) {
            return true;
        }
        strain(body, mount, fatigue);
        return false;
    }

    @Override
    public boolean slowsToForage() {
        return true;
    }

    @Override
    public Find forage(Body body, int dc, Pace pace, boolean moved) {
        int over = Checks.measure(body, Stat.SURVIVAL, dc, null).margin();
        return over < 0 ? Find.NOTHING : new Find(1 + over / 2, 1 + over / 2);
    }
}
