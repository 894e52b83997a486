package peril.app.campaign.history;

/**
 * The record that an undo step is a player's own act.
 *
 * @param name their character's, at the time
 * @param id their character's
 * @param key chosen by the phone, which sends the same one with each retry
 */
public record Receipt(String name, String id, String key) {
    /** "Scout's player". */
    public static String player(String name) {
        return name + "'s player";
    }

    /** Tells this act from the others when the GM confirms an undo. It counts nothing, so it is no secret. */
    public String ticket() {
        return Integer.toUnsignedString((id + " " + key).hashCode(), 36);
    }
}
