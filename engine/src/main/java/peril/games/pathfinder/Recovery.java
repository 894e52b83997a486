package peril.games.pathfinder;

import java.util.List;
import peril.creature.Body;
import peril.creature.RestRules;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Conditions;
import peril.creature.stats.Track;
import peril.games.common.NightsRest;
import peril.units.Durations;

/** What eases by itself: fear each round, wounded with ten minutes unhurt, and the rest with a night's sleep. */
final class Recovery implements RestRules {
    static final Timer FEAR = Timer.recovery(
            Pathfinder.FRIGHTENED.id(),
            Pathfinder.FRIGHTENED.id(),
            Durations.ROUND,
            body -> body.vitals().get(Pathfinder.FRIGHTENED) > 0,
            body -> Conditions.ease(body, Pathfinder.FRIGHTENED, 1));
    static final Timer BREATHER = Timer.recovery(
                    Pathfinder.WOUNDED.id(),
                    Pathfinder.WOUNDED.id(),
                    10 * Durations.MINUTE,
                    body -> body.vitals().wounds() == 0 && body.vitals().get(Pathfinder.WOUNDED) > 0,
                    body -> {
                        body.tell(voice -> "Ten minutes at full hit points.");
                        Conditions.setLevel(body, Pathfinder.WOUNDED, 0);
                    })
            .listedAs("Wounded ends");

    static final Timer STAYING_UP = Timer.bedtime("lack-of-sleep", Recovery::wouldTire, body -> {
                body.tell(voice -> "Has gone 16 hours without rest.");
                Conditions.setLevel(body, Pathfinder.FATIGUED, 1);
            })
            .listedAs("Fatigued, for lack of sleep");

    private static final List<Track> EASED = List.of(Pathfinder.FATIGUED, Pathfinder.DRAINED, Pathfinder.DOOMED);

    private static boolean wouldTire(Body body) {
        return body.sheet().routine().rest() == Routine.Rest.NONE
                && body.vitals().get(Pathfinder.FATIGUED) == 0
                && !body.sheet().defenses().isImmune(Pathfinder.FATIGUED.id());
    }

    @Override
    public boolean isNeeded(Body body) {
        Vitals vitals = body.vitals();
        boolean needed = vitals.wounds() > 0 || vitals.get(Pathfinder.WOUNDED) > 0;
        for (int i = 0; !needed && i < EASED.size(); i++) {
            needed = vitals.get(EASED.get(i)) > 0;
        }
        return needed;
    }

    @Override
    public String unable(Body body) {
        return body.hp() == 0 ? "no rest at 0 hit points" : "";
    }

    @Override
    public void recover(Body body) {
        EASED.forEach(track -> Conditions.ease(body, track, 1));
        Sheet sheet = body.sheet();
        NightsRest.heal(
                body,
                NightsRest.multiplier(body)
                        * Pathfinder.multiplyingLevel(sheet)
                        * Math.max(1, sheet.get(Pathfinder.CON_MOD)));
        if (body.vitals().wounds() == 0) {
            body.set(body.vitals().with(Pathfinder.WOUNDED, 0));
        }
    }
}
