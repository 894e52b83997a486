package peril.app.views.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.app.views.GroupView;
import peril.app.views.RouteView;
import peril.app.views.format.Json;
import peril.group.Stores;
import peril.group.Supply;
import peril.group.Turns;
import peril.hazard.Climate;
import peril.hazard.Creature;
import peril.hazard.Rulebook;
import peril.route.Leg;
import peril.units.Clock;
import peril.world.World;

/** The journey's keys of {@code run --json}. Other programs rely on them. */
final class JourneyJson {
    private JourneyJson() {}

    static Map<String, Object> of(World world) {
        Map<String, Object> groups = new LinkedHashMap<>();
        GroupView.all(world).forEach(group -> groups.put(group.name(), group(group, world)));
        Map<String, Object> json = Json.object(
                "stocks",
                        world.journey().stores().stocks().stream()
                                .map(stock -> stock(stock, world.rulebook()))
                                .toList(),
                "groups", groups,
                "orders",
                        world.journey().orders().stream()
                                .map(order -> Json.object("number", order.number(), "text", order.say(world)))
                                .toList());
        Turns turns = world.journey().turns();
        if (turns != null) {
            List<String> order = turns.order().stream()
                    .flatMap(id -> world.withId(id).stream())
                    .map(Creature::name)
                    .toList();
            json.put("turns", Json.object("order", order, "whose", GroupView.whoseTurn(world), "round", turns.round()));
        }
        return json;
    }

    private static Map<String, Object> stock(Stores.Stock stock, Rulebook rulebook) {
        Map<String, Object> json =
                Json.object("bearer", stock.bearer(), "group", stock.group(), "thing", stock.thing());
        if (stock.isCommon()) {
            json.put("bearer", null);
        }
        if (rulebook.lights().containsKey(stock.thing())) {
            json.put("light", stock.thing());
        }
        json.put("count", number(stock.count()));
        if (stock.perishing() > 0) {
            json.put("untilDawn", number(stock.perishing()));
        }
        if (stock.refills()) {
            json.put("refills", number(stock.refilled().count()));
        }
        return json;
    }

    private static Map<String, Object> group(GroupView group, World world) {
        Map<String, Object> json = Json.object(
                "members", group.members().stream().map(Creature::name).toList());
        json.putAll(seen(group));
        json.put("mingle", group.meets());
        RouteView.of(world, group.name()).ifPresent(route -> json.put("route", route(route)));
        return json;
    }

    private static Map<String, Object> route(RouteView route) {
        Map<String, Object> json = Json.object(
                "miles", number(route.miles()),
                "milesLeft", number(route.milesLeft()),
                "arrived", route.arrived(),
                "marching", !route.march().isEmpty(),
                "secondsMarched", route.marched(),
                "legs", route.legs().stream().map(JourneyJson::leg).toList());
        route.arrival().ifPresent(instant -> json.put("expected", Clock.say(instant)));
        return json;
    }

    private static Map<String, Object> leg(RouteView.Stretch stretch) {
        Leg leg = stretch.leg();
        return Json.object(
                "miles", number(stretch.miles()),
                "done", number(stretch.done()),
                "terrain", leg.terrain(),
                "road", leg.road(),
                "to", leg.to(),
                "weather", leg.weather(),
                "encounters", leg.encounters());
    }

    /** What the group's own players may know. */
    static Map<String, Object> seen(GroupView group) {
        Map<String, Object> stores = new LinkedHashMap<>();
        for (Supply supply : group.stores()) {
            Map<String, Object> store = Json.object("count", number(supply.count()), "plenty", supply.plenty());
            supply.daysLeft().ifPresent(days -> store.put("daysLeft", days));
            stores.put(supply.thing(), store);
        }
        Map<String, Object> json = Json.object("stores", stores);
        Climate today = group.today();
        if (today != null) {
            json.put("weather", Json.object("dayF", number(today.day()), "nightF", number(today.night())));
        }
        return json;
    }

    /** A whole number is written with no decimal point. */
    private static Object number(double value) {
        return value % 1 == 0 ? (Object) (long) value : (Object) value;
    }
}
