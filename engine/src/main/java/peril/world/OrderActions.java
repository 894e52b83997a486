package peril.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.text.Refusal;

/** Giving and dropping standing orders. */
public final class OrderActions {
    public static final String CAUSE = "orders";
    private static final int MOST_ORDERS = 100;

    private OrderActions() {}

    /** Adds an order, under the next number, for those whom the same one does not cover already. */
    public static World give(
            World world,
            Order.Cover cover,
            Trigger test,
            Order.Reader reader,
            boolean once,
            Command.Announcer announcer) {
        Journey journey = world.journey();
        Order given = new Order(journey.lastOrder() + 1, cover, test, reader.line(), once, reader, Map.of(), Set.of());
        List<Order> orders = new ArrayList<>(journey.orders());
        Order.Cover rest = uncovered(given, cover, orders);
        for (int i = 0; i < orders.size(); i++) {
            Order standing = orders.get(i);
            if (standing.isLike(given) && !cover.less(standing.cover()).equals(cover)) {
                Order again = standing.rearmedFor(keys(cover, world));
                orders.set(i, again);
                tell(
                        announcer,
                        "Order " + standing.number() + " is already standing, so it is not added twice: "
                                + standing.say(world)
                                + (again.spent().equals(standing.spent())
                                        ? ""
                                        : ". It had fired, and may now fire once more."));
            }
        }
        if (!rest.isEmpty()) {
            if (orders.size() >= MOST_ORDERS) {
                throw new Refusal("There are " + MOST_ORDERS + " standing orders already.", "Cancel some.");
            }
            orders.add(given.covering(rest));
            tell(announcer, say(given.covering(rest), world));
        }
        return world.with(journey.withOrders(orders));
    }

    /** The part of a cover for which no order like this one stands. */
    static Order.Cover uncovered(Order order, Order.Cover cover, List<Order> standing) {
        Order.Cover rest = cover;
        for (Order other : standing) {
            rest = other.isLike(order) ? rest.less(other.cover()) : rest;
        }
        return rest;
    }

    /** Every key under which an order may have recorded a firing for those in this cover. */
    private static Set<String> keys(Order.Cover cover, World world) {
        return world.creatures().stream()
                .filter(creature -> cover.includes(creature.sheet()))
                .flatMap(creature -> Stream.of(creature.id(), creature.sheet().group(), ""))
                .collect(Collectors.toSet());
    }

    public static String say(Order order, World world) {
        return "Order " + order.number() + ": " + order.say(world);
    }

    /** Takes these out of the orders that are meant. An order that is left with nobody is dropped. */
    public static World withdraw(World world, Predicate<Order> meant, Order.Cover gone, Command.Announcer announcer) {
        List<Order> orders = new ArrayList<>();
        for (Order order : world.journey().orders()) {
            Order.Cover rest = meant.test(order) ? order.cover().less(gone) : order.cover();
            if (rest.isEmpty()) {
                tell(announcer, "Order " + order.number() + " is cancelled: " + order.say(world));
            } else if (rest.equals(order.cover())) {
                orders.add(order);
            } else {
                orders.add(order.covering(rest));
                tell(
                        announcer,
                        "Order " + order.number() + " is now: "
                                + order.covering(rest).say(world));
            }
        }
        return world.with(world.journey().withOrders(orders));
    }

    private static void tell(Command.Announcer announcer, String words) {
        announcer.announce(null, CAUSE, voice -> voice.aside(words));
    }
}
