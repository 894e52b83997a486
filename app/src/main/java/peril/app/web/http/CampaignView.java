package peril.app.web.http;

import io.javalin.http.ConflictResponse;
import java.util.Optional;
import java.util.function.Supplier;
import peril.app.campaign.Campaign;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Request;
import peril.app.campaign.Snapshot;
import peril.app.views.DayReport;
import peril.text.Refusal;
import peril.world.World;

/**
 * A route's only access to the campaign. While the GM's browser hides secrets, everything that this returns has had
 * them removed, so a route that forgets about them cannot leak any.
 */
public sealed interface CampaignView permits WholeView, RedactedView {
    Snapshot snapshot();

    default World world() {
        return snapshot().world();
    }

    /** The campaign itself, with its log and its history; empty while secrets are hidden. */
    Optional<Campaign> whole();

    /**
     * The campaign itself, for a feature that needs its secrets. While they are hidden it refuses, naming {@code
     * what}.
     */
    default Campaign whole(String what) {
        checkShown(what);
        return whole().orElseThrow();
    }

    default void checkShown(String what) {
        if (hidesSecrets()) {
            throw new Refusal(what + " may hold secrets, and they are hidden.", "Show secrets first.");
        }
    }

    default boolean hidesSecrets() {
        return whole().isEmpty();
    }

    /** Draws a page. While secrets are hidden its readings are of one moment, so that a secret command never shows as a half-drawn update. */
    String draw(Supplier<String> page);

    /** The report of a group's latest march, while it is still recent. */
    Optional<DayReport> dayReport(String group);

    /** That another version has taken the place of the campaign's file, if one has. */
    Optional<String> fileNotice();

    /**
     * Plays a request on the real campaign. Any revision that it names is one that this view gave.
     *
     * @throws ConflictResponse if it is stale, and so may be sent again
     */
    CommandResult execute(Request request);

    void letPlayersKeepHitPoints(boolean allowed);
}
