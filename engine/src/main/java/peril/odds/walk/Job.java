package peril.odds.walk;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.hazard.Watch;
import peril.odds.model.CreatureScript;
import peril.odds.model.Termination;
import peril.world.Trigger;

/**
 * What is to be sampled of one creature.
 *
 * @param checkpoints the seconds from the start at which curves are wanted; null for no curves
 */
public record Job(CreatureScript script, @Nullable List<Long> checkpoints, Recorder recorder) {
    public static Job unrecorded(CreatureScript script) {
        return new Job(script, null, Recorder.NONE);
    }

    /** The test that these jobs look for. They all have the same one. */
    public static Trigger.@Nullable OfCharacter sought(List<Job> jobs) {
        return jobs.isEmpty() ? null : jobs.get(0).script().sought();
    }

    /** What must be watched to record these. */
    public static List<Watch> watches(List<Job> jobs) {
        return jobs.stream()
                .flatMap(job -> Termination.watches(job.script, job.checkpoints != null).stream())
                .distinct()
                .toList();
    }
}
