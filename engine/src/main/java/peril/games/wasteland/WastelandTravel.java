package peril.games.wasteland;

import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.rules.Conditions;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.games.common.D20Travel;
import peril.units.Clock;

/** The wasteland has no nonlethal damage, so a forced march takes hit points, and fatigues until the next rest. */
final class WastelandTravel extends D20Travel {
    private static final Effect DAMAGE = Effect.damage(STRAIN, null);

    @Override
    protected void strain(Body body, boolean mount, Condition fatigue) {
        DAMAGE.land(body, Delivery.GRADUAL);
        if (!body.isDead()) {
            Conditions.inflict(body, fatigue, Clock.NEVER);
        }
    }
}
