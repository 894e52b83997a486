package peril.hazard;

import java.util.List;
import java.util.stream.Stream;
import peril.character.Body;
import peril.character.Condition;
import peril.character.Gear;
import peril.character.Sheet;
import peril.character.Stat;
import peril.character.Strain;
import peril.units.Clock;

/** A condition that holds wherever the party's light does not reach. {@code distance} is from the lights, in feet. */
public record Dark(Condition condition, double distance, String protection) implements Mechanism {
    @Override
    public Stream<Stat> needs() {
        return Stream.empty();
    }

    @Override
    public boolean isSurroundings() {
        return true;
    }

    @Override
    public void expose(Ordeal ordeal, Exposure exposure, long until) {
        if (!ordeal.alter(exposure, until)) {
            ordeal.start(new Course.Running(exposure, Progress.FRESH), Clock.NEVER, until);
        }
        Gear eyes = ordeal.body().sheet().protection(protection);
        if (eyes != null) {
            ordeal.body().tell(voice -> "Sees by " + eyes.name() + ".");
        } else if (distance <= ordeal.scene().reach()) {
            ordeal.body().tell(voice -> "The party's light reaches them.");
        }
    }

    @Override
    public Next fire(Progress progress, Body body) {
        return new Next(progress, Clock.NEVER);
    }

    @Override
    public Strain strain(Progress progress, Sheet sheet, double reach) {
        return distance <= reach || sheet.protection(protection) != null ? Strain.NONE : Strain.of(List.of(condition));
    }

    @Override
    public List<Figure> figures() {
        return List.of(new Figure("Effect", condition.id() + " where no light reaches"));
    }
}
