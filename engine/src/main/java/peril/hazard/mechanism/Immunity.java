package peril.hazard.mechanism;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Exposure;
import peril.hazard.Mechanism.Figure;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.units.Clock;
import peril.units.Durations;

/**
 * A time for which an {@link Action} calls for no save. It is kept as the hazard's entry, in a stage of its own.
 *
 * @param seconds 0 if there is none
 * @param toAll whether it holds against every monster of the kind
 * @param waived whether this is another monster of the same kind, against which it does not count
 */
public record Immunity(long seconds, Earned by, boolean toAll, boolean waived) {
    static final int STAGE = 3;

    /** What earns it. Each includes those before it. */
    public enum Earned {
        FIRST_SAVE,
        ANY_SAVE,
        ENDING
    }

    /** Whether they have it, saying so if they do. */
    boolean spares(CreatureStep step, Exposure exposure) {
        boolean spares = !waived && step.agenda().remembers(exposure.id());
        if (spares) {
            step.body()
                    .tell(voice -> "Is immune since the last time"
                            + voice.aside(toAll ? "" : ", unless this is another monster") + ".");
        }
        return spares;
    }

    /**
     * What follows when this event ends the hazard: a time of immunity if the event earns one, and otherwise
     * nothing.
     */
    NextFiring after(Earned event, Body body) {
        if (seconds == 0 || by.compareTo(event) < 0) {
            return NextFiring.OVER;
        }
        body.aside(voice -> "Is immune to it for " + Durations.say(seconds) + ".");
        return new NextFiring(Progress.FRESH.withStage(STAGE), seconds);
    }

    /** Begins it afresh, if this event earns it. */
    void earn(CreatureStep step, Exposure exposure, Earned event) {
        NextFiring next = after(event, step.body());
        if (!next.isOver()) {
            step.set(step.agenda()
                    .without(entry -> entry.course().cause().equals(exposure.id())
                            && entry.progress().stage() == STAGE));
            step.start(new Course.Running(exposure, next.progress()), next.delay(), Clock.NEVER);
        }
    }

    Stream<Figure> figures() {
        String after = switch (by) {
            case FIRST_SAVE -> " after a successful first save";
            case ANY_SAVE -> " after any successful save";
            case ENDING -> " after a successful save, or once it ends";
        };
        return seconds == 0
                ? Stream.empty()
                : Stream.of(new Figure(
                        "Immunity", Durations.say(seconds) + after + (toAll ? ", against all of its kind" : "")));
    }
}
