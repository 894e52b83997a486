package peril.hazard;

import peril.creature.Body;
import peril.creature.Routine;
import peril.creature.Timer;

/** What a rest that is over leaves behind, for as long as it bears on the coming night. */
public enum RestTaken implements Course {
    /** A long rest ended after 06:00 and by 14:00. It lasts until bedtime, at which they are not yet tired. */
    BY_DAY,
    /** One ended later. It lasts until dawn, which gives nothing more. */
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
        // Only the log looks at the vitals, so the odds can share this step.
        body.mark(narration -> {
            if (cancelsDawn() && body.sheet().routine().rest() != Routine.Rest.NONE && Timer.DAWN.isWanted(body)) {
                body.tell(voice -> this == NIGHT_LOST
                        ? "Dawn: the night's rest was lost, so no healing."
                        : "Dawn: has rested already, so the night gives nothing more.");
            }
        });
    }
}
