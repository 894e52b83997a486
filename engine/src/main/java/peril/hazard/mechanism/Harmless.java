package peril.hazard.mechanism;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.hazard.CreatureStep;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Mechanism;

/** A hazard whose options make it harmless, such as cold above freezing. It ends any exposure under way. */
public record Harmless(String reason, Mechanism otherwise) implements Mechanism {
    @Override
    public Stream<Need> needs() {
        return otherwise.needs();
    }

    @Override
    public boolean isHarmless() {
        return true;
    }

    @Override
    public boolean isSecret() {
        return otherwise.isSecret();
    }

    @Override
    public boolean isSurroundings() {
        return otherwise.isSurroundings();
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        step.body().tell(voice -> "No harm: " + reason + ".");
        if (isSurroundings()) {
            Exposures.leave(step, exposure.id());
        }
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        return List.of(new Figure("Harmless", reason));
    }
}
