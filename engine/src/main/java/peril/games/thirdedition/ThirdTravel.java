package peril.games.thirdedition;

import java.util.List;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.rules.Conditions;
import peril.creature.stats.DamageTypes;
import peril.effect.Damage;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.games.common.D20Travel;
import peril.units.Clock;

/** A forced march deals nonlethal damage, or lethal damage to a mount. Foraging has one DC everywhere. */
final class ThirdTravel extends D20Travel {
    private static final int FORAGE_DC = 10;

    @Override
    protected void strain(Body body, boolean mount, Condition fatigue) {
        new Effect(List.of(new Damage(STRAIN, mount ? "" : DamageTypes.NONLETHAL))).land(body, Delivery.GRADUAL);
        if (!body.isDead() && (mount || !body.sheet().game().harm().inflictWithDamage(body, fatigue))) {
            Conditions.inflict(body, fatigue, Clock.NEVER);
        }
    }

    @Override
    public int forageDc(int terrains) {
        return FORAGE_DC;
    }
}
