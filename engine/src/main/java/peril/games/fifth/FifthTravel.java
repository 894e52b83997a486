package peril.games.fifth;

import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.Target;
import peril.creature.TravelRules;
import peril.creature.rules.Checks;
import peril.creature.rules.Conditions;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Dice;
import peril.terrain.Ground;
import peril.terrain.Pace;
import peril.text.English;
import peril.units.Clock;
import peril.units.Miles;

/** Travel by pace: 18, 24 or 30 miles in a day of 8 hours, whatever their Speed. */
final class FifthTravel implements TravelRules {
    private static final Bonus SLOW = new Bonus(Target.SURVIVAL, 0, Bonus.ADVANTAGE, "slow pace");
    private static final Bonus FAST = new Bonus(Target.SURVIVAL, 0, Bonus.DISADVANTAGE, "fast pace");
    private static final Dice YIELD = Dice.die(6);

    @Override
    public boolean hasPaces() {
        return true;
    }

    @Override
    public Pace fastest(Ground ground, boolean road, int speed, int full) {
        if (2 * speed <= full) {
            return Pace.SLOW;
        }
        return !road ? ground.fastest() : ground.fastest() == Pace.SLOW ? Pace.NORMAL : Pace.FAST;
    }

    @Override
    public long rate(Ground ground, boolean road, int speed, Pace pace) {
        int milesADay = switch (pace) {
            case SLOW -> 18;
            case NORMAL -> 24;
            case FAST -> 30;
        };
        return Miles.rate(100 * milesADay / USUAL_HOURS, Miles.WHOLE);
    }

    @Override
    public @Nullable Bonus survivalAt(Pace pace) {
        return pace == Pace.NORMAL ? null : pace == Pace.SLOW ? SLOW : FAST;
    }

    @Override
    public String fatigue() {
        return FifthEdition.EXHAUSTION.id();
    }

    @Override
    public boolean bearsForcedMarch(Body body, int extra, boolean mount, Condition fatigue) {
        boolean bears = Saves.pass(body, Target.FORT, 10 + extra);
        if (!bears) {
            Conditions.inflict(body, fatigue, Clock.NEVER);
        }
        return bears;
    }

    @Override
    public Find forage(Body body, int dc, Pace pace, boolean moved) {
        return Checks.roll(body, Stat.SURVIVAL, dc, survivalAt(pace)).passes()
                ? new Find(gather(body, "food"), gather(body, "water"))
                : Find.NOTHING;
    }

    private static int gather(Body body, String thing) {
        int wisdom = Ability.modifier(body.score(Ability.WIS));
        int rolled = body.roll(thing, YIELD).total();
        body.tell(voice -> English.capital(thing) + ": " + rolled + " " + English.signed(wisdom) + " Wis"
                + (rolled + wisdom < 1 ? ", but at least 1." : "."));
        return Math.max(1, rolled + wisdom);
    }
}
