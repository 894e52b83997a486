package peril.effect;

import peril.creature.Body;
import peril.creature.Sheet;
import peril.creature.Statuses;

/** "stabilize": the dying are stable, with no roll. */
public record Stabilizing() implements Part {
    @Override
    public void land(Body body, Landing landing) {
        Statuses.stabilize(body);
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return false;
    }

    @Override
    public String toString() {
        return "stabilize";
    }
}
