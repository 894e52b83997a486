package peril.effect;

import peril.creature.Body;
import peril.creature.Statuses;

/** "drop to 0". It is no damage, so neither resistance nor temporary hit points help. */
record Felling() implements Part {
    static final String WORDS = "drop to 0";

    @Override
    public void land(Body body, Landing landing) {
        if (body.hp() > 0) {
            body.tell(voice -> "Drops to 0 hit points.");
            Statuses.change(body, body.vitals().withHp(body.sheet(), 0));
        }
    }

    @Override
    public String toString() {
        return WORDS;
    }
}
