package peril.app.web.odds;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import peril.app.campaign.Snapshot;
import peril.app.web.http.FormData;
import peril.hazard.Mechanism;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;

/** What a question of odds is about, as the address or the form gives it. */
sealed interface Subject permits OneHazard, PartyPlan {
    enum Scope {
        HAZARD("One hazard"),
        PARTY("The party");

        final String title;

        Scope(String title) {
            this.title = title;
        }

        Subject read(FormData form, Snapshot snapshot) {
            return this == HAZARD ? OneHazard.of(form, snapshot.world()) : PartyPlan.of(form, snapshot);
        }
    }

    /**
     * The question in words, to stand above its answer.
     *
     * @param figures those of the hazard, as the options and their defaults make them
     */
    record Heading(String title, List<String> details, List<Mechanism.Figure> figures) {}

    /**
     * Checks every field, and refuses beside the one at fault.
     *
     * @param axes what is varied, by the field that it was typed in
     */
    Scenario scenario(Map<String, Axis> axes);

    /** Leaves out what the axes replace. */
    Heading heading(Collection<Axis> axes);
}
