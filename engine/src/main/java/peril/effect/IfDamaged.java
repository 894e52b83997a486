package peril.effect;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Conditions;
import peril.units.Clock;

/** A condition that lands, until removed, only if the parts before it did some damage: "prone if damaged". */
record IfDamaged(Condition condition) implements Part {
    @Override
    public void land(Body body, Landing landing) {
        if (landing.hit.taken() > 0 && !body.sheet().game().harm().inflictWithDamage(body, condition)) {
            Conditions.inflict(body, condition, Clock.NEVER);
        }
    }

    @Override
    public Stream<Need> needs() {
        return new LastingCondition(condition).needs();
    }

    @Override
    public String toString() {
        return condition + " if damaged";
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return false;
    }
}
