package peril.effect;

import peril.creature.Body;
import peril.creature.Statuses;
import peril.creature.stats.Status;

/** Death outright. */
record Death() implements Part {
    @Override
    public void land(Body body, Landing landing) {
        Statuses.declare(body, Status.DEAD);
    }

    @Override
    public String toString() {
        return "death";
    }
}
