package peril.app.web.road;

import java.util.ArrayList;
import java.util.List;
import peril.app.views.RouteView;
import peril.app.views.format.Percent;
import peril.route.Leg;

/** A route drawn to scale. Every place along it is a percentage of its length. */
record RouteMap(List<Stretch> legs, String here) {
    /** The name at a leg's end has room from {@code nameFrom}, which is the last named place. */
    record Stretch(String from, String to, String width, String nameFrom, String nameWidth, Leg leg, String caption) {}

    static RouteMap of(RouteView route) {
        double length = route.miles() + route.milesLeft();
        List<Stretch> legs = new ArrayList<>();
        double from = 0;
        double named = 0;
        for (RouteView.Stretch each : route.legs()) {
            double to = from + each.miles();
            legs.add(new Stretch(
                    share(from, length),
                    share(to, length),
                    share(each.miles(), length),
                    share(named, length),
                    share(to - named, length),
                    each.leg(),
                    RoadStrip.miles(each.miles()) + " mi "
                            + each.leg().terrain().replace('-', ' ')
                            + (each.leg().road() ? " road" : "")));
            from = to;
            named = each.leg().to().isEmpty() ? named : to;
        }
        return new RouteMap(legs, share(route.miles(), length));
    }

    private static String share(double miles, double length) {
        return Percent.decimal(length == 0 ? 0 : 100 * miles / length, 2) + "%";
    }
}
