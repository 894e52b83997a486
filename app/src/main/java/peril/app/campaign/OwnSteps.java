package peril.app.campaign;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.store.Journal;

/**
 * Tracks which steps were played by this release. A correction need not check those before it replays them.
 *
 * @param release null in a build that is not packaged, which then counts no step as its own
 */
record OwnSteps(Journal journal, @Nullable String release) {
    private static final String RELEASE = "last played by";
    private static final String SINCE = "last played by, since step";

    OwnSteps(Journal journal) {
        this(journal, OwnSteps.class.getPackage().getImplementationVersion());
    }

    /** Notes that the steps from this one on are this release's. */
    void added(long first) {
        if (!journal.setting(RELEASE).equals(Optional.ofNullable(release))) {
            journal.setting(RELEASE, release);
            journal.setting(SINCE, Long.toString(first));
        }
    }

    /** The id of the first step from which all were played by this release. */
    long first() {
        return journal.setting(RELEASE)
                .filter(last -> last.equals(release))
                .flatMap(same -> journal.setting(SINCE))
                .map(Long::valueOf)
                .orElse(Long.MAX_VALUE);
    }
}
