package peril.games.wasteland;

import peril.creature.Body;
import peril.creature.stats.Stat;
import peril.games.common.AbilityScores;

/** A total moves with its ability's modifier, as damage, drain and conditions leave that. */
final class D20Rolls extends WastelandRolls {
    @Override
    public int base(Body body, Stat stat) {
        return AbilityScores.rolled(body, stat);
    }
}
