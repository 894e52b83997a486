package peril.group;

import peril.hazard.Watch;
import peril.units.Clock;

/** Something on a group's agenda: what befalls the group, or what it does, without a word from the GM. */
public interface GroupCourse {
    /**
     * Whose fates it makes depend on another's dice. The odds solve everyone else alone, so a course that says too
     * little gives wrong odds; for that reason there is no default.
     */
    Tie tie(GroupScene scene);

    /**
     * What it looks at in a member between its own firings, beyond their sheet, their status and whether they are
     * helpless. The sampler tells it of no other change. Equal courses, at any stage, should give equal watches.
     */
    default Watch watch() {
        return Watch.NONE;
    }

    /** The places that a group's courses have within one instant, in the order of play. */
    enum Slot {
        TRAVEL,
        WEATHER,
        MEALS,
        MINGLING,
        MARCH
    }

    /** A course that is played when the clock brings it. A group has at most one in each slot. */
    interface Scheduled extends GroupCourse {
        Slot slot();

        /** The first instant after this one at which it falls due, or {@link Clock#NEVER}. */
        long next(long now);

        /** Whether it would do nothing as things stand, so that time need not halt for it. */
        default boolean isIdle(GroupScene scene) {
            return false;
        }

        /** Plays it, whole or not at all: if any roll in it must wait, it is played again with the answer. */
        void fire(GroupStep step);

        /**
         * Brings the members into line with what it has done, each by themselves, so that one who waits for a roll
         * does not undo it. It is called again after a wait, so twice must be the same as once. False if it waits.
         */
        default boolean settle(GroupStep step) {
            return true;
        }

        /** Whether a firing plays one part of what is due, so that it is fired until it is due no more. */
        default boolean firesInParts() {
            return false;
        }

        /** With any clock of its own this many seconds later, as when the calendar is reset. */
        default Scheduled shifted(long seconds) {
            return this;
        }

        /** As a script's later lines are checked against it, once time has passed and nothing has been played. */
        default Scheduled rehearsed() {
            return this;
        }

        default boolean isDue(long now) {
            return next(now - 1) == now;
        }
    }
}
