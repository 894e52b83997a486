package peril.hazard;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;

/**
 * A step cut in two. The first part changes the agenda, and is the same for any vitals and dice. The second never
 * reads the agenda. The odds can therefore do the first part once, and share the second among all agendas.
 *
 * @param agenda the agenda after the first part
 * @param firing what fires in the second part; null if that only sets the timers
 */
public record SplitStep(Agenda agenda, @Nullable Due firing, long now, boolean beforeDawn) {
    /** Null if what is due cannot be split. */
    public static @Nullable SplitStep of(Creature creature, Due due, Scene scene) {
        return due.isSelfContained()
                ? new SplitStep(creature.agenda(), due, due.at(), true)
                : of(creature, step -> step.meet(due), scene);
    }

    /** Null if the command's work cannot be split. */
    public static @Nullable SplitStep of(Creature creature, Consumer<CreatureStep> work, Scene scene) {
        return CreatureStep.split(creature, work, scene);
    }

    /** Plays the second part of any step in which this course fires. */
    public static AgendaChange finish(@Nullable Course course, Body body) {
        return course == null ? AgendaChange.of(NextFiring.OVER, body) : AgendaChange.of(course, body);
    }

    public @Nullable Course course() {
        return firing == null ? null : firing.entry().course().asFired();
    }

    /** The agenda after the whole step. */
    public Agenda after(AgendaChange change) {
        if (firing == null) {
            return change.apply(agenda, now, beforeDawn, null);
        }
        long carried = firing.entry().course() instanceof Course.Running running
                ? running.mechanism().carriedOver(running.progress())
                : 0;
        return change.carrying(carried).apply(agenda, firing, null);
    }
}
