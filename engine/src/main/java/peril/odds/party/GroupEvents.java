package peril.odds.party;

import java.util.HashMap;
import java.util.Map;
import peril.odds.model.Store;

/** What befell the groups in one trial. Times are in seconds from the start. */
public final class GroupEvents {
    /** {@code withEveryone}: whether none of the group had died by then who was alive at the start. */
    public record Arrived(long at, boolean withEveryone) {}

    /** When each store first ran out. */
    public final Map<Store, Long> ranOut = new HashMap<>();

    /** By group, its latest arrival, unless it has set out again since. */
    public final Map<String, Arrived> arrivals = new HashMap<>();

    /** The encounters that have no effect, and that only a GM could play. */
    public int encountersLeftOut;

    void clear() {
        ranOut.clear();
        arrivals.clear();
        encountersLeftOut = 0;
    }
}
