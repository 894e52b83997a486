package peril.app.campaign;

import java.util.List;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Roll;
import peril.text.Refusal;

/** What came of a player's act. Only {@link Done} has changed anything. */
public sealed interface ActResult {
    /** With the lines that were added to their own log. */
    record Done(List<String> told) implements ActResult {}

    /** The act was carried out before, though it may have been undone since. */
    record Repeated() implements ActResult {}

    /** The act was refused, in words that the player may read. */
    record Refused(Refusal why) implements ActResult {}

    /** The campaign is waiting for someone else's roll. The act may be sent again after that. */
    record Held() implements ActResult {}

    /**
     * The act must be sent again with one more roll. The campaign does not wait for that, so nobody else is held
     * up.
     *
     * @param used how many of the rolls that came with it still stand
     * @param rolled the rolls that Peril makes before this one
     */
    record NeedsRoll(PendingRoll roll, int used, List<Roll> rolled) implements ActResult {}
}
