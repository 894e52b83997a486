package peril.hazard;

import peril.creature.Body;
import peril.creature.Routine;
import peril.creature.Timer;

/** A record that a rest was taken or lost. It is kept for as long as it affects the coming night. */
public enum RestTaken implements Course {
    /** A long rest ended after 06:00 and by 14:00. This lasts until bedtime, so that they do not become tired then. */
    BY_DAY,
    /** A long rest ended later than that. This lasts until dawn, and the night gives nothing more. */
    FOR_THE_NIGHT,
    /** The nightly rest is lost. It lasts until dawn. */
    NIGHT_LOST;

    boolean cancelsDawn() {
        return this != BY_DAY;
    }

    @Override
    public String cause() {
        return Timer.DAWN.cause();
    }

    @Override
    public boolean isListed() {
        return false;
    }

    @Override
    public void runOut(CreatureStep step) {
        Body body = step.body();
        // The vitals are read only for the log, so the odds can share this step among all vitals.
        body.mark(narration -> {
            if (cancelsDawn() && body.sheet().routine().rest() != Routine.Rest.NONE && Timer.DAWN.isWanted(body)) {
                body.tell(voice -> this == NIGHT_LOST
                        ? "Dawn: the night's rest was lost, so no healing."
                        : "Dawn: has rested already, so the night gives nothing more.");
            }
        });
    }
}
