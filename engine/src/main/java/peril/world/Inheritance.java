package peril.world;

import java.util.ArrayList;
import java.util.List;
import peril.group.Group;
import peril.group.GroupWeather;
import peril.group.Ways;
import peril.route.RouteEdits;
import peril.route.Travel;
import peril.text.English;

/** What a group made by a move takes from its first member's last group. */
final class Inheritance {
    private Inheritance() {}

    /** The journey with the new group in it, as it begins. */
    static Journey of(Journey journey, Group made, Group from, World world, Command.Announcer announcer) {
        long now = world.now();
        List<String> taken = new ArrayList<>();
        Group group = made;
        Ways ways = made.ways();
        GroupWeather weather = from.agenda().find(GroupWeather.class);
        if (ways.inherits(Ways.Way.WEATHER) && weather != null) {
            group = group.with(weather);
            taken.add("weather");
        }
        if (ways.inherits(Ways.Way.CAMP) && !from.ways().camp().at(now).isEmpty()) {
            ways = ways.withCamp(from.ways().camp().at(now));
            taken.add("camp");
        }
        if (ways.inherits(Ways.Way.AID) && from.ways().aid() != null) {
            ways = ways.withAid(from.ways().aid());
            taken.add("first aid");
        }
        // A group that was planned ahead keeps its own route. One that was emptied has a position that is out of date.
        boolean planned =
                !ways.toInherit().isEmpty() && !Travel.of(made).route().isEmpty();
        if (!planned && !Travel.of(from).route().isEmpty()) {
            group = new RouteEdits(from, now, world.rulebook()).handedTo(group);
            taken.add("route (halted)");
        }
        List<Order> orders = new ArrayList<>(journey.orders());
        for (int i = 0; ways.inherits(Ways.Way.ORDERS) && i < orders.size(); i++) {
            Order order = orders.get(i);
            if (isInherited(order, from.name())
                    && !OrderActions.uncovered(order, Order.Cover.of(made.name()), orders)
                            .isEmpty()) {
                orders.set(i, order.covering(order.cover().plus(made.name())));
                taken.add("order " + order.number());
            }
        }
        if (!taken.isEmpty()) {
            announcer.announce(
                    null,
                    GroupActions.CAUSE,
                    voice -> voice.aside(English.capital(made.name()) + " begins with what " + from.name() + " has: "
                            + String.join(", ", taken) + "."));
        }
        return journey.with(group.with(ways.founded())).withOrders(orders);
    }

    /** Only an order that acts on {@code them} is inherited, and never one that moves people, as a quarantine does. */
    private static boolean isInherited(Order order, String from) {
        return order.cover().groups().contains(from)
                && order.reader().isPersonal()
                && !order.reader().moves();
    }
}
