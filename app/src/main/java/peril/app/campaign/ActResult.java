package peril.app.campaign;

import java.util.List;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Roll;
import peril.text.Refusal;

/** What came of a player's act. Only {@link Done} has changed anything. */
public sealed interface ActResult {
    /** With the lines that were added to their own log. */
    record Done(List<String> told) implements ActResult {}

    /** It was taken before, whatever has become of it since. */
    record Repeated() implements ActResult {}

    /** In words that the player may read. */
    record Refused(Refusal why) implements ActResult {}

    /** Time waits for someone else's roll, and it may be sent again after that. */
    record Held() implements ActResult {}

    /**
     * It must be sent again with one more roll. The campaign does not wait for that, so nobody else is held up.
     *
     * @param used how many of the rolls that came with it still stand
     * @param rolled those that Peril makes before this one
     */
    record NeedsRoll(PendingRoll roll, int used, List<Roll> rolled) implements ActResult {}
}
