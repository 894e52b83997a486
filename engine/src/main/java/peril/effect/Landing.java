package peril.effect;

import java.util.ArrayList;
import java.util.List;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Hit;
import peril.creature.rules.Harm;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;

/** One effect as it lands: what its parts have done so far, and the saves that they have left to roll. */
public final class Landing {
    final Delivery delivery;
    final Hit hit;
    private List<Ability> starred = List.of();

    Landing(Delivery delivery) {
        this.delivery = delivery;
        this.hit = new Hit(delivery.hit(), delivery.critical());
    }

    void saveAgainstDrain(Ability ability) {
        starred = starred.isEmpty() ? new ArrayList<>(2) : starred;
        starred.add(ability);
    }

    void finish(Body body) {
        for (int i = 0; i < starred.size() && !body.isDead(); i++) {
            Ability ability = starred.get(i);
            if (!Saves.roll(body, new Attempt(delivery.save(), delivery.dc(), null, ability.drainPurpose(), 0))
                    .passes()) {
                Harm.drainOne(body, ability);
            }
        }
        if (hit.total() > 0 && !body.isDead()) {
            body.sheet().game().harm().afterHit(body, hit);
        }
    }
}
