package peril.games.pathfinder;

import java.util.List;
import peril.creature.Body;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Conditions;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.games.common.NightsRest;
import peril.units.Durations;

/** What eases by itself: fear each round, and the rest with a night's sleep. */
final class Recovery {
    static final Timer FEAR = Timer.recovery(
            Pathfinder.FRIGHTENED.id(),
            Pathfinder.FRIGHTENED.id(),
            Durations.ROUND,
            body -> body.vitals().get(Pathfinder.FRIGHTENED) > 0,
            body -> Conditions.ease(body, Pathfinder.FRIGHTENED, 1));
    static final Timer DAWN = Timer.dawn(Recovery::isNeeded, Recovery::dawn);

    private static final List<Track> EASED = List.of(Pathfinder.FATIGUED, Pathfinder.DRAINED, Pathfinder.DOOMED);

    private Recovery() {}

    private static boolean isNeeded(Body body) {
        Vitals vitals = body.vitals();
        boolean needed = vitals.wounds() > 0 || vitals.get(Pathfinder.WOUNDED) > 0;
        for (int i = 0; !needed && i < EASED.size(); i++) {
            needed = vitals.get(EASED.get(i)) > 0;
        }
        return needed;
    }

    private static void dawn(Body body) {
        if (!NightsRest.begin(body, body.hp() == 0 ? "no rest at 0 hit points" : "")) {
            return;
        }
        EASED.forEach(track -> Conditions.ease(body, track, 1));
        Sheet sheet = body.sheet();
        NightsRest.heal(
                body, NightsRest.multiplier(body) * sheet.get(Stat.LEVEL) * Math.max(1, sheet.get(Pathfinder.CON_MOD)));
        if (body.vitals().wounds() == 0) {
            body.set(body.vitals().with(Pathfinder.WOUNDED, 0));
        }
    }
}
