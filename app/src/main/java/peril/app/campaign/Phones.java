package peril.app.campaign;

import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.Receipt;

/**
 * What a campaign knows of its players' own acts.
 *
 * @param keepHitPoints whether the GM allows them
 * @param latestAct changes with each one
 * @param undo the one that {@code undo} would take back; null if that is the GM's own
 */
public record Phones(
        boolean keepHitPoints, long latestAct, @Nullable Receipt undo) {
    /** Hides whether the last command was a player's, since a secret command would change that. */
    public Phones withoutSecrets() {
        return new Phones(keepHitPoints, 0, null);
    }
}
