package peril.odds.model;

import org.jspecify.annotations.Nullable;
import peril.hazard.Scene;
import peril.world.Command;

/**
 * A stretch of one character's part in a script.
 *
 * @param command the number of the command that it belongs to
 * @param scene as it begins
 * @param origin the instant that counts as the start; it moves when the calendar is reset
 * @param until the instant at which it ends
 */
public record Segment(Activity kind, int command, Scene scene, long origin, long until, Command.@Nullable Act act) {
    public enum Activity {
        /** A command. */
        ACT,
        /** Time passing. */
        WAIT,
        /** Time passing, but only until the character is clear. */
        CLEAR,
        /** Time passing after the last command, until {@link CreatureScript#isOver}. */
        SETTLE,
        /** Time passing for the curves after the last command, unless {@link CreatureScript#isCutShort}. */
        AFTERMATH,
        /** A moment between commands, at which the light may have changed what is true of them. */
        LOOK,
        /** A point of the curves. */
        CHECKPOINT
    }

    public boolean takesTime() {
        return kind != Activity.ACT && kind != Activity.LOOK && kind != Activity.CHECKPOINT;
    }

    /** Whether the light may change within it. */
    public boolean hasLamps() {
        return !scene.lights().lamps().isEmpty();
    }

    /** The scene once all that is due at this instant has been played. */
    public Scene after(long instant) {
        return Scene.after(instant, scene.rules(), scene.lights());
    }

    /** The scene for what falls due in a situation. */
    public Scene during(Situation situation, long offset) {
        return situation.during(offset, scene.rules(), scene.lights());
    }

    public Segment as(Activity next, long from, long to) {
        return new Segment(next, command, after(from), origin, to, act);
    }
}
