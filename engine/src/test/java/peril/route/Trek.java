package peril.route;

import peril.Table;
import peril.units.Clock;
import peril.units.Miles;

/** Reads a table's routes for the tests. */
final class Trek {
    private Trek() {}

    static Route route(Table table, String group) {
        return table.world().routeEdits(group).route();
    }

    static double miles(Table table) {
        return miles(table, "party");
    }

    static double miles(Table table, String group) {
        return Miles.of(route(table, group).done());
    }

    static String clock(Table table) {
        return Clock.say(table.world().now());
    }

    static double store(Table table, String thing) {
        return table.world().journey().stores().total("party", thing);
    }
}
