package peril.journey;

import java.util.Map;
import peril.hazard.AgendaPart;
import peril.hazard.CreatureStep;
import peril.hazard.Exposures;
import peril.hazard.Hazard;

/** "expose anthrax", as a part of an effect. The hazard has its usual options. */
public record ExposePart(Hazard hazard) implements AgendaPart {
    @Override
    public void play(CreatureStep step) {
        Exposures.exposeIfAble(step, hazard.in(step.body().sheet().game()).with(Map.of()));
    }

    @Override
    public String toString() {
        return "expose " + hazard.id();
    }

    @Override
    public boolean canBeFelt() {
        return false;
    }
}
