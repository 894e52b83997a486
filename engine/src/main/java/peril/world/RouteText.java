package peril.world;

import java.util.List;
import java.util.stream.IntStream;
import peril.group.Group;
import peril.hazard.Creature;
import peril.route.Itinerary;
import peril.route.March;
import peril.route.Route;
import peril.route.Travel;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Miles;

/** A group's route and march in words, for the GM. */
public final class RouteText {
    private RouteText() {}

    /** "12 miles done, with 87 miles to Junktown." */
    public static String progress(World world, Group group) {
        Route route = Travel.of(group).upTo(world.now()).route();
        if (route.left() == 0) {
            return "Arrived" + (route.destination().isEmpty() ? "" : " at " + route.destination()) + ", after "
                    + Miles.say(route.length()) + ".";
        }
        return (route.done() == 0 ? "They have " : Miles.say(route.done()) + " done, with ") + route.sayLeft() + ".";
    }

    /** ", 3 miles back along the route", for someone who joins a group elsewhere on the same route; or else empty. */
    static String gap(World world, String from, String to) {
        Route left = Travel.of(world.journey().group(from)).upTo(world.now()).route();
        Route joined =
                Travel.of(world.journey().groupOrNew(to)).upTo(world.now()).route();
        long ahead = joined.done() - left.done();
        return ahead == 0 || !world.hasMembers(to) || !left.legs().equals(joined.legs())
                ? ""
                : ", " + Miles.say(Math.abs(ahead)) + (ahead > 0 ? " further" : " back") + " along the route";
    }

    /** When they should arrive, or why they would not; empty once they have. */
    public static String outlook(World world, Group group) {
        Itinerary itinerary = world.itinerary(group);
        long arrival = itinerary.arrival();
        if (itinerary.route().left() == 0 || world.members(group.name()).isEmpty()) {
            return "";
        }
        if (arrival == Clock.NEVER) {
            return "As things stand, no arrival is in sight" + itinerary.sayWhyNever() + ".";
        }
        return (March.of(group) == null ? "If they set out, they" : "They") + " should arrive on Day "
                + Clock.day(arrival) + " at " + Clock.time(arrival - arrival % Durations.MINUTE) + ".";
    }

    /** "8 hours a day from 06:00, guided by Scout". */
    public static String march(World world, March march) {
        return march.say(id -> world.withId(id).map(Creature::name).orElse("someone who has left"));
    }

    /** A line for each leg: "2  54 miles of hills by road to Junktown: 2.25 miles an hour". */
    public static List<String> legs(World world, Group group) {
        Itinerary itinerary = world.itinerary(group);
        Route route = itinerary.route();
        return IntStream.range(0, route.legs().size())
                .mapToObj(i -> "Leg " + (i + 1) + ": " + route.legs().get(i) + "." + standing(itinerary, i))
                .toList();
    }

    private static String standing(Itinerary itinerary, int leg) {
        Route route = itinerary.route();
        if (leg < route.index()) {
            return " Done.";
        }
        Itinerary.Stretch stretch = itinerary.ahead().get(leg - route.index());
        return (leg > route.index()
                        ? ""
                        : route.into() == 0
                                ? " They are at its start."
                                : " They are " + Miles.say(route.into()) + " into it.")
                + (stretch.ends() == Clock.NEVER
                        ? ""
                        : " At " + Miles.sayRate(stretch.rate()) + ", it ends on Day " + Clock.day(stretch.ends())
                                + ".");
    }
}
