package peril.app.campaign;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.store.Journal;

/**
 * The steps that this very release has played, which a correction need not check before it plays them again.
 *
 * @param release null in a build that is not packaged, which then takes no step for its own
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

    /** The id from which all are its own. */
    long first() {
        return journal.setting(RELEASE)
                .filter(last -> last.equals(release))
                .flatMap(same -> journal.setting(SINCE))
                .map(Long::valueOf)
                .orElse(Long.MAX_VALUE);
    }
}
