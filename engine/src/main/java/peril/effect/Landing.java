package peril.effect;

import java.util.ArrayList;
import java.util.List;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Hit;
import peril.creature.rules.Harm;
import peril.creature.rules.Maximum;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;
import peril.text.UserText;

/** Tracks one effect while it is applied: what its parts have done so far, and which saves are still to be rolled. */
public final class Landing {
    Delivery delivery;
    final Hit hit;
    private List<Ability> starred = List.of();
    private long drained;

    public Landing(Delivery delivery) {
        this.delivery = delivery;
        this.hit = new Hit(delivery.hit(), delivery.critical());
    }

    /** Lands this share of one more effect, as part of the same blow. */
    public void add(Effect effect, Body body, Delivery.Share share) {
        delivery = delivery.with(share);
        effect.landParts(body, this);
    }

    void drain(long amount) {
        drained += amount;
    }

    void drainAll() {
        drained = hit.taken();
    }

    void saveAgainstDrain(Ability ability) {
        starred = starred.isEmpty() ? new ArrayList<>(2) : starred;
        starred.add(ability);
    }

    /** The maximum falls last, so that massive damage is measured against what it was. */
    public void finish(Body body) {
        if (drained > 0 && !body.isDead()) {
            Maximum.lower(body, (int) Math.min(drained, UserText.LARGEST), () -> "");
        }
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
