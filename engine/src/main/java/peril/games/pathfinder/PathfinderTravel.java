package peril.games.pathfinder;

import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.Target;
import peril.creature.TravelRules;
import peril.creature.rules.Checks;
import peril.creature.rules.Conditions;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.terrain.Ground;
import peril.terrain.Pace;
import peril.units.Clock;
import peril.units.Miles;

/** Travel by Speed, through ordinary, difficult and greater difficult terrain. */
final class PathfinderTravel implements TravelRules {
    private static final int HALF = Miles.WHOLE / 2;
    private static final Bonus ON_THE_MOVE = new Bonus(Target.SURVIVAL, -5, Bonus.UNTYPED, "on the march");

    /** A road makes the terrain one step easier. */
    @Override
    public int roadFigure(Ground ground) {
        return ground.road() > 0
                ? ground.road()
                : ground.figure() < HALF ? HALF : Math.max(ground.figure(), Miles.WHOLE);
    }

    @Override
    public boolean bearsForcedMarch(Body body, int extra, boolean mount, Condition fatigue) {
        boolean bears = Saves.pass(body, Target.FORT, 13 + 2 * extra);
        if (!bears && !isSpent(body)) {
            Conditions.inflict(body, fatigue, Clock.NEVER);
        }
        return bears;
    }

    @Override
    public boolean isSpent(Body body) {
        return Conditions.value(body, Pathfinder.FATIGUED.id()) > 0;
    }

    @Override
    public Find forage(Body body, int dc, Pace pace, boolean moved) {
        return switch (Checks.roll(body, Stat.SURVIVAL, dc, moved ? ON_THE_MOVE : null)) {
            case CRITICAL_SUCCESS -> new Find(2, 2);
            case SUCCESS -> new Find(1, 1);
            case FAILURE, CRITICAL_FAILURE -> Find.NOTHING;
        };
    }
}
