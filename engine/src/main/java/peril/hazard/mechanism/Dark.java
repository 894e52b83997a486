package peril.hazard.mechanism;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.units.Clock;

/** A condition that holds wherever the party's light does not reach. {@code distance} is from the lights, in feet. */
public record Dark(Condition condition, double distance, String protection) implements Mechanism {
    @Override
    public Stream<Need> needs() {
        return Stream.empty();
    }

    @Override
    public boolean isSurroundings() {
        return true;
    }

    @Override
    public boolean isDarkness() {
        return true;
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        if (!step.alter(exposure, until)) {
            step.start(new Course.Running(exposure, Progress.FRESH), Clock.NEVER, until);
        }
        String eyes = step.body().sheet().protection(protection);
        double reach = step.scene().reach(step.body().sheet());
        if (!eyes.isEmpty()) {
            step.body().tell(voice -> "Sees by " + eyes + ".");
        } else if (reach == Double.POSITIVE_INFINITY) {
            step.body().tell(voice -> "Has a light in hand.");
        } else if (distance <= reach) {
            step.body().tell(voice -> "The party's light reaches them.");
        }
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        return new NextFiring(progress, Clock.NEVER);
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        return distance <= reach || !sheet.protection(protection).isEmpty()
                ? Modifiers.NONE
                : Modifiers.of(List.of(condition));
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        return List.of(new Figure("Effect", condition.id() + " where no light reaches"));
    }
}
