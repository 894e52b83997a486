package peril.app.views;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import peril.group.Group;
import peril.route.Itinerary;
import peril.route.Leg;
import peril.route.March;
import peril.route.MarchDay;
import peril.route.Route;
import peril.route.Travel;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Miles;
import peril.world.RouteText;
import peril.world.World;

/**
 * A group's route as the GM may know it. Distances are in miles.
 *
 * @param march their order in words, like "8 hours a day from 06:00"; empty while they are halted
 * @param marched the seconds on the move in the day's march that is under way, or in the last
 * @param arrival when they should arrive, if they are not lost again and nobody falls; for a halted group, if it set
 *     out now. Empty if they have arrived, or would not.
 * @param outlook the same as a sentence, or why they would not; empty once they have
 * @param shortfalls the food and water that would not last until then, with nothing foraged
 */
public record RouteView(
        List<Stretch> legs,
        double miles,
        double milesLeft,
        boolean arrived,
        String destination,
        String march,
        long marched,
        OptionalLong arrival,
        String progress,
        String outlook,
        List<Shortfall> shortfalls) {

    /**
     * One leg.
     *
     * @param done how much of it is behind them
     * @param milesAnHour their speed on it as things stand; 0 if it is done, or they cannot move
     * @param ends when they should come to its end; empty if they have, or would not
     */
    public record Stretch(int number, Leg leg, double miles, double done, double milesAnHour, OptionalLong ends) {}

    /** {@code from} is the first dawn without a whole share for everyone, and {@code missing} how much more they need. */
    public record Shortfall(String thing, long from, double missing) {}

    /** Empty if the group has no route, and in a world whose secrets are gone. */
    public static Optional<RouteView> of(World world, String name) {
        Group group = world.journey().group(name);
        Travel travel = Travel.of(group).upTo(world.now());
        Route route = travel.route();
        if (route.isEmpty()) {
            return Optional.empty();
        }
        Itinerary itinerary = world.itinerary(group);
        March march = March.of(group);
        MarchDay day = travel.day();
        return Optional.of(new RouteView(
                IntStream.range(0, route.legs().size())
                        .mapToObj(i -> stretch(itinerary, i))
                        .toList(),
                Miles.of(route.done()),
                Miles.of(route.left()),
                route.hasArrived(),
                route.destination(),
                march == null ? "" : RouteText.march(world, march),
                day == null ? 0 : day.marched(),
                instant(itinerary.arrival()),
                RouteText.progress(world, group),
                RouteText.outlook(world, group),
                shortfalls(world, group, itinerary.arrival())));
    }

    private static Stretch stretch(Itinerary itinerary, int index) {
        Route route = itinerary.route();
        Leg leg = route.legs().get(index);
        double miles = Miles.of(leg.length());
        if (index < route.index()) {
            return new Stretch(index + 1, leg, miles, miles, 0, OptionalLong.empty());
        }
        Itinerary.Stretch ahead = itinerary.ahead().get(index - route.index());
        return new Stretch(
                index + 1,
                leg,
                miles,
                index == route.index() ? Miles.of(route.into()) : 0,
                Miles.of(ahead.rate() * Durations.HOUR),
                instant(ahead.ends()));
    }

    private static OptionalLong instant(long instant) {
        return instant == Clock.NEVER ? OptionalLong.empty() : OptionalLong.of(instant);
    }

    private static List<Shortfall> shortfalls(World world, Group group, long arrival) {
        long dawn = Clock.next(Clock.DAWN, world.now());
        long meals = arrival == Clock.NEVER || arrival < dawn ? 0 : (arrival - dawn) / Durations.DAY + 1;
        return world.supplies(group).stream()
                .filter(supply -> supply.daysLeft().orElse(meals) < meals)
                .map(supply -> new Shortfall(
                        supply.thing(),
                        dawn + supply.daysLeft().orElseThrow() * Durations.DAY,
                        meals * supply.eachDay() - supply.count()))
                .toList();
    }
}
