package peril.app.web.odds;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.views.odds.CaveatsView;
import peril.hazard.Creature;
import peril.odds.result.Forecast;
import peril.script.syntax.Words;
import peril.world.World;

/**
 * The caveat that nobody gives first aid, and the command that mends it.
 *
 * @param sentence empty if there is no such caveat
 * @param line empty if none of them is at the table, as when they are made up
 */
record Unaided(String sentence, String line) {
    static Unaided of(List<Forecast> forecasts, World world, boolean madeUp) {
        List<String> names = forecasts.stream()
                .flatMap(forecast -> forecast.unaided().stream())
                .distinct()
                .toList();
        if (names.isEmpty()) {
            return new Unaided("", "");
        }
        Set<String> unaided = madeUp ? Set.of() : Set.copyOf(names);
        String here = world.characters().stream()
                .filter(creature -> unaided.contains(creature.name())
                        && creature.sheet().routine().aid() == null)
                .map(Creature::name)
                .collect(Collectors.joining(","));
        return new Unaided(
                "Nobody helps " + (madeUp ? "them" : CaveatsView.names(names)) + " while dying.",
                here.isEmpty() ? "" : "aid " + Words.quote(here));
    }
}
