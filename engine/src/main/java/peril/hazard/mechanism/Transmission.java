package peril.hazard.mechanism;

import java.util.List;
import peril.creature.Body;
import peril.hazard.Exposures;
import peril.hazard.Mechanism;
import peril.hazard.Save;

/**
 * How an affliction gets in: by a route, past any mask, and past one save.
 *
 * @param routes those that it can take; empty if it needs none
 * @param route the one it is trying
 * @param noSave whether the GM has ruled out the save
 * @param immunities what makes a character immune, by any route
 */
public record Transmission(List<String> routes, String route, boolean noSave, List<String> immunities) {
    private static final String SWALLOWED = "ingested";

    boolean reaches(Body body) {
        if (!routes.isEmpty() && !routes.contains(route)) {
            body.tell(voice -> "The " + route + " route cannot carry it (only " + String.join(", ", routes)
                    + "), so nothing happens.");
            return false;
        }
        return !Exposures.isProtected(body, route) && !isImmune(body, immunities);
    }

    static boolean isImmune(Body body, List<String> immunities) {
        for (String immunity : immunities) {
            if (Exposures.isProtected(body, immunity)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is swallowed, so that the victim may not notice it even if it acts at once. */
    boolean isSwallowed() {
        return route.equals(SWALLOWED);
    }

    boolean takesHold(Body body, Save save) {
        return noSave || !save.passes(body);
    }

    List<Mechanism.Figure> figureIfAny() {
        return routes.isEmpty() ? List.of() : List.of(figure());
    }

    Mechanism.Figure figure() {
        return new Mechanism.Figure("Routes", routes.isEmpty() ? "none" : String.join(", ", routes));
    }
}
