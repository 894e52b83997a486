package peril.app.campaign;

import java.util.List;

/**
 * A player's own act, as their phone sends it.
 *
 * @param id their character's
 * @param key the same in each retry, and in no other act of theirs
 * @param rolls what their real dice have shown for it so far
 */
public record PlayerRequest(String id, String key, PlayerAct act, List<Shown> rolls) {
    /** {@code dice} is what they were asked to roll, as it was written, in case the act now calls for others. */
    public record Shown(String dice, String typed) {}
}
