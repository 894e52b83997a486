package peril.games.d20;

import peril.creature.Body;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.games.common.AbilityScores;
import peril.games.common.NaturalD20;

/** A total moves with its ability's modifier, as damage, drain and conditions leave that. */
final class D20Rolls extends NaturalD20 {
    @Override
    public int base(Body body, Stat stat) {
        Ability ability = stat.ability();
        if (ability == null) {
            return body.sheet().get(stat);
        }
        int score = body.modifiers().counted(ability, AbilityHarm.score(body.sheet(), body.vitals(), ability));
        return stat.isAdded()
                ? body.sheet().get(stat) + AbilityScores.change(body.sheet(), ability, score)
                : Ability.modifier(score);
    }
}
