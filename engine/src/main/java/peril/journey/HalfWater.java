package peril.journey;

import java.util.List;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Rulebook;
import peril.units.Clock;

/** The fatigue of living on half a share of water. It lasts until a whole share, whatever rest they take. */
public record HalfWater(Condition condition) implements Course {
    public static final String CONDITION = "fatigued";

    public static Condition condition(Rulebook rulebook, GameSystem game) {
        return rulebook.held(CONDITION, game);
    }

    public void begin(CreatureStep step) {
        if (step.agenda().entries().stream().noneMatch(entry -> entry.course() instanceof HalfWater)) {
            step.set(step.agenda().plus(new Entry(this, Clock.NEVER, Clock.NEVER)));
        }
    }

    public static void end(CreatureStep step) {
        step.set(step.agenda().without(entry -> entry.course() instanceof HalfWater));
    }

    @Override
    public String cause() {
        return "rations";
    }

    @Override
    public boolean isListed() {
        return false;
    }

    @Override
    public Modifiers modifiers(Sheet sheet, double reach) {
        return Modifiers.of(List.of(condition));
    }
}
