package peril.games.wasteland;

import peril.creature.Body;
import peril.creature.Timer;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.games.common.NightsRest;

/** A night heals 1 hit point for each level and 1 point of each damaged ability; twice that in bed. */
final class D20Rest {

    static final Timer DAWN = Timer.dawn(WastelandGame.ABILITIES::needsRest, D20Rest::dawn);

    private D20Rest() {}

    private static void dawn(Body body) {
        if (!NightsRest.begin(body, body.vitals().status() == Status.DYING ? "the dying do not heal" : "")) {
            return;
        }
        int points = NightsRest.multiplier(body);
        NightsRest.heal(body, points * body.sheet().get(Stat.LEVEL));
        WastelandGame.ABILITIES.mend(body, points);
    }
}
