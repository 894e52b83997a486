package peril.app.web.road;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Snapshot;
import peril.app.views.KnownRoute;
import peril.app.views.RouteView;
import peril.app.views.format.Percent;
import peril.app.web.http.Outlooks;
import peril.app.web.layout.ShownGroup;
import peril.journey.Sheltered;
import peril.odds.RoadAhead;
import peril.route.March;
import peril.text.English;
import peril.units.Clock;

/**
 * The strip for a group with a route.
 *
 * @param route null while secrets are hidden
 * @param odds null until they are first worked out, and where there are none
 */
public record RoadStrip(
        ShownGroup group,
        KnownRoute known,
        @Nullable RouteView route,
        Outlooks.@Nullable Road odds,
        boolean wantsOdds) {
    /** A store is said to last if it is less likely than this to run out. */
    private static final double UNLIKELY = 0.05;

    private static final double LIKELY = 0.5;
    private static final double GRAVE = 0.75;

    /** One thing to take in at a glance. {@code mood} is a class of the stylesheet. */
    record Fact(String label, String figure, String mood, String detail) {}

    /** Empty for a group with no route. {@code outlooks} is null where no odds are worked out. */
    public static Optional<RoadStrip> of(ShownGroup group, Snapshot snapshot, @Nullable Outlooks outlooks) {
        boolean wantsOdds = outlooks != null && RoadAhead.liesAhead(group.world(), group.group());
        return KnownRoute.of(group.group(), group.world().now())
                .map(known -> new RoadStrip(
                        group,
                        known,
                        RouteView.of(group.world(), group.name()).orElse(null),
                        outlooks != null && wantsOdds
                                ? outlooks.onTheRoad(snapshot, group.name()).orElse(null)
                                : null,
                        wantsOdds));
    }

    boolean isMarching() {
        return March.of(group.group()) != null;
    }

    /** What the button that passes the day says. */
    String press() {
        if (isHeldByCamp()) {
            return "Break camp to march";
        }
        March march = March.of(group.group());
        return march != null && march.seconds() == 0 ? "Spend a day here" : known.midway() ? "March on" : "March a day";
    }

    String line() {
        return isHeldByCamp() ? "shelter " + group.who() + " --stop --keep-daily" : "advance march " + group.word();
    }

    /** In a camp that stands until it is broken, a day's march would pass with no step taken. */
    private boolean isHeldByCamp() {
        March march = March.of(group.group());
        return march != null
                && march.seconds() > 0
                && group.living().stream()
                        .flatMap(member -> member.agenda().entries().stream())
                        .anyMatch(entry -> entry.course() instanceof Sheltered own
                                && !own.shelter().isDaily()
                                && entry.until() == Clock.NEVER);
    }

    Fact arrival(RouteView route) {
        if (route.arrived()) {
            return new Fact(
                    route.destination().isEmpty() ? "The route" : route.destination(), "Arrived", "", route.progress());
        }
        String label = (isMarching() ? "" : "If they set out, ") + miles(route.milesLeft()) + " mi to go";
        return route.arrival().isEmpty() || group.living().isEmpty()
                ? new Fact(label, "No arrival in sight", "bad", route.outlook())
                : new Fact(label, "Arrive Day " + Clock.day(route.arrival().getAsLong()), "", route.outlook());
    }

    static String miles(double miles) {
        return English.decimal(
                miles < 10 ? Math.max(Math.signum(miles), (double) Math.round(10 * miles)) / 10 : Math.round(miles));
    }

    /** For the food and the water that are counted. Until the odds are in, it goes by a journey in which nothing goes wrong. */
    List<Fact> stores(RouteView route) {
        return group.world().supplies(group.group()).stream()
                .filter(supply -> supply.daysLeft().isPresent() && !route.arrived())
                .map(supply -> odds == null ? reckoned(supply.thing(), route) : likely(supply.thing(), odds, route))
                .toList();
    }

    private static Optional<RouteView.Shortfall> shortfall(String thing, RouteView route) {
        return route.shortfalls().stream()
                .filter(each -> each.thing().equals(thing))
                .findFirst();
    }

    private static Fact reckoned(String thing, RouteView route) {
        return shortfall(thing, route)
                .map(lack ->
                        new Fact(English.capital(thing), "Short on Day " + Clock.day(lack.from()), "bad", say(lack)))
                .orElseGet(
                        () -> new Fact(English.capital(thing), route.arrival().isEmpty() ? "…" : "Lasts", "", ""));
    }

    private Fact likely(String thing, Outlooks.Road odds, RouteView route) {
        String label = English.capital(thing);
        String detail = shortfall(thing, route).map(RoadStrip::say).orElse("");
        return odds.forecast().stores().stream()
                .filter(store -> store.group().equals(group.name())
                        && store.thing().equals(thing)
                        && store.runsOut() >= UNLIKELY)
                .findFirst()
                .map(store -> new Fact(
                        label + " runs out",
                        Percent.atAGlance(store.runsOut(), odds.forecast().isExact()) + ", Day "
                                + Clock.day(odds.from() + store.by(0.5).orElse(0)),
                        (store.runsOut() >= LIKELY ? "bad" : "doubtful") + (odds.fresh() ? "" : " stale"),
                        detail))
                .orElseGet(() -> mostlyPerish(odds) ? reckoned(thing, route) : new Fact(label, "Lasts", "", detail));
    }

    /**
     * Whether someone will probably die on the way. The dead eat nothing, so a store may then last however short it
     * is.
     */
    private boolean mostlyPerish(Outlooks.Road odds) {
        return odds.forecast().arrivals().stream()
                .anyMatch(arrival -> arrival.group().equals(group.name()) && arrival.withEveryone() < LIKELY);
    }

    static String say(RouteView.Shortfall lack) {
        return "If they find none and are never lost, they need " + English.decimal(lack.missing()) + " more "
                + lack.thing() + ".";
    }

    Fact everyone() {
        String label = group.living().size() < group.members().size() ? "The rest get there" : "All get there";
        return Stream.ofNullable(odds)
                .flatMap(road -> road.forecast().arrivals().stream()
                        .filter(arrival -> arrival.group().equals(group.name()))
                        .map(arrival -> new Fact(
                                label,
                                Percent.atAGlance(
                                        arrival.withEveryone(), road.forecast().isExact()),
                                (arrival.withEveryone() <= GRAVE ? "bad" : "") + (road.fresh() ? "" : " stale"),
                                "What would help?")))
                .findFirst()
                .orElseGet(() -> new Fact(label, "…", "", "What would help?"));
    }
}
