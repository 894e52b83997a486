package peril.games.wasteland;

import peril.creature.Body;
import peril.creature.RestRules;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.games.common.NightsRest;

/** A night heals 1 hit point for each level and 1 point of each damaged ability; twice that in bed. */
final class D20Rest implements RestRules {

    @Override
    public boolean isNeeded(Body body) {
        return WastelandGame.ABILITIES.needsRest(body);
    }

    @Override
    public String unable(Body body) {
        return body.vitals().status() == Status.DYING ? "the dying do not heal" : "";
    }

    @Override
    public void recover(Body body) {
        int points = NightsRest.multiplier(body);
        NightsRest.heal(body, points * body.sheet().get(Stat.LEVEL));
        WastelandGame.ABILITIES.mend(body, points);
    }
}
