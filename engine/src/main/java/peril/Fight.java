package peril;

import java.util.List;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.world.World;

/**
 * A fight in turns, at one instant.
 *
 * @param round counted from 1
 * @param order the names of those who are in it; the dead keep their place, but take no turn
 */
public record Fight(int round, List<String> order) {
    static Fight of(Turns turns, World world) {
        return new Fight(
                turns.round(),
                turns.order().stream()
                        .flatMap(id -> world.withId(id).stream())
                        .map(Creature::name)
                        .toList());
    }
}
