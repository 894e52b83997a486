package peril.app.web.table;

import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import peril.app.views.format.Percent;
import peril.app.views.odds.ArrivalView;
import peril.app.web.http.Outlooks;
import peril.hazard.Creature;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.units.Durations;

/**
 * The figure at the end of a row: the chance of death if nothing changes.
 *
 * @param goesDown whether the character goes down instead of dying, so that the chance is that of being out
 * @param figure null until it is first worked out
 */
record Risk(boolean goesDown, Outlooks.@Nullable Figure figure) {
    private static final double GRAVE = 0.25;

    static @Nullable Risk of(Creature creature, Map<String, Outlooks.Figure> outlooks) {
        return creature.isObject() || creature.vitals().isDead()
                ? null
                : new Risk(Outcome.goesDown(creature.sheet()), outlooks.get(creature.name()));
    }

    private double chance(Odds.Outlook outlook) {
        return goesDown ? outlook.out() : outlook.dead();
    }

    boolean isInDanger() {
        return figure != null && chance(figure.outlook()) > 0;
    }

    String percent() {
        return figure == null
                ? "…"
                : Percent.atAGlance(chance(figure.outlook()), figure.outlook().exact());
    }

    String cssClass() {
        if (figure == null) {
            return "none";
        }
        double chance = chance(figure.outlook());
        return (chance == 0 ? "none" : chance >= GRAVE ? "grave" : "") + (figure.fresh() ? "" : " stale");
    }

    /** The words that qualify the figure, such as "down", "in 3 days" or "from cold"; may be empty. */
    String caveat() {
        StringJoiner said = new StringJoiner(" ");
        if (goesDown) {
            said.add("down");
        }
        if (figure != null) {
            Odds.Outlook outlook = figure.outlook();
            if (outlook.arrival() != null) {
                said.add(ArrivalView.before(outlook.arrival()));
            }
            outlook.within().ifPresent(time -> said.add("in " + Durations.say(time)));
            if (!outlook.fears().isEmpty()) {
                said.add("from " + String.join(" or ", outlook.fears()).replace('-', ' '));
            }
            if (outlook.within().isEmpty() && !outlook.leftAside().isEmpty()) {
                said.add("but for " + String.join(", ", outlook.leftAside()).replace('-', ' '));
            }
        }
        return said.toString();
    }
}
