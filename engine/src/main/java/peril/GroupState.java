package peril;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import peril.group.Group;
import peril.group.Supply;
import peril.hazard.Creature;
import peril.route.March;
import peril.units.Miles;
import peril.world.World;

/**
 * A group of characters who are in one place, at one instant.
 *
 * @param name such as {@code party}
 * @param members their names, including those of the dead, in the order they were added
 * @param stores the amount of each thing that the group counts. Food and water are in days for one person. An
 *     amount is infinite while the group has plenty.
 * @param weather empty if the group has no weather
 * @param route empty if the group has no route
 */
public record GroupState(
        String name,
        List<String> members,
        Map<String, Double> stores,
        Optional<Weather> weather,
        Optional<Route> route) {
    /** A group that has no route. */
    public GroupState(String name, List<String> members, Map<String, Double> stores, Optional<Weather> weather) {
        this(name, members, stores, weather, Optional.empty());
    }

    /**
     * How far along its route a group is. Its players do not know these distances.
     *
     * @param marching whether it has an order to march
     * @param nextStop the next place ahead that has a name; empty if there is none
     */
    public record Route(double miles, double milesLeft, boolean arrived, boolean marching, String nextStop) {}

    /**
     * Today's temperatures in degrees Fahrenheit, with the day's roll added.
     *
     * @param day from 06:00 to 18:00
     * @param night from 18:00 to 06:00
     */
    public record Weather(double day, double night) {}

    static GroupState of(Group group, World world) {
        Map<String, Double> stores = new LinkedHashMap<>();
        for (Supply supply : world.supplies(group)) {
            stores.put(supply.thing(), supply.plenty() ? Double.POSITIVE_INFINITY : supply.count());
        }
        return new GroupState(
                group.name(),
                world.members(group.name()).stream().map(Creature::name).toList(),
                Collections.unmodifiableMap(stores),
                Optional.ofNullable(group.today()).map(today -> new Weather(today.day(), today.night())),
                Optional.of(world.routeEdits(group.name()).route())
                        .filter(route -> !route.isEmpty())
                        .map(route -> new Route(
                                Miles.of(route.done()),
                                Miles.of(route.left()),
                                route.hasArrived(),
                                March.of(group) != null,
                                route.nextStop())));
    }
}
