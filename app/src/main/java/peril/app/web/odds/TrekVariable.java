package peril.app.web.odds;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import peril.app.web.journey.StoresView;
import peril.app.web.layout.ShownGroup;
import peril.group.Stores;
import peril.group.Supply;
import peril.odds.RoadAhead;
import peril.route.Route;
import peril.route.Travel;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Miles;
import peril.world.World;

/** Something that a GM can change to make a trek harder or easier, with its values from the least. */
record TrekVariable(String id, String title, List<Value> values) {
    private static final int PARTS = 32;
    private static final int DAYS_IF_UNKNOWN = 8;

    /** {@code lines} make it so, and are empty if it is so already. */
    record Value(String title, String lines) {}

    /** Food and water are among them only if they are counted. */
    static List<TrekVariable> all(RoadAhead road) {
        World world = road.start().world();
        ShownGroup group = ShownGroup.named(world, road.group());
        Stream<TrekVariable> stores = Stream.of(Stores.WATER, Stores.FOOD)
                .flatMap(thing -> world.supplies(group.group()).stream()
                        .filter(supply -> supply.thing().equals(thing)
                                && supply.daysLeft().isPresent()))
                .map(supply -> store(supply, group));
        return Stream.concat(stores, Stream.of(distance(group), hours(road))).toList();
    }

    private static TrekVariable store(Supply supply, ShownGroup group) {
        long arrival = group.world().itinerary(group.group()).arrival();
        long days = arrival == Clock.NEVER
                ? DAYS_IF_UNKNOWN
                : (arrival - group.world().now()) / Durations.DAY + 1;
        double now = supply.count() / supply.eachDay();
        // In half days, up to twice what the way should take, for they may be lost or laid up.
        List<Value> values = DoubleStream.concat(
                        LongStream.rangeClosed(0, 4 * days).mapToDouble(halves -> halves / 2.0), DoubleStream.of(now))
                .distinct()
                .sorted()
                .mapToObj(carried -> new Value(
                        carried == 0 ? "None" : English.decimal(carried) + (carried == 1 ? " day" : " days"),
                        carried == now
                                ? ""
                                : String.join("\n", new StoresView(group).setting(supply, carried * supply.eachDay()))))
                .toList();
        return new TrekVariable(supply.thing(), English.capital(supply.thing()) + " carried", values);
    }

    /** What is still to go of the last leg, from a quarter of it to three times as much. */
    private static TrekVariable distance(ShownGroup group) {
        Route route = Travel.of(group.group()).upTo(group.world().now()).route();
        int last = route.legs().size();
        long length = route.legs().get(last - 1).length();
        long done = route.index() == last - 1 ? route.into() : 0;
        List<Value> values = LongStream.rangeClosed(PARTS / 4, 3 * PARTS)
                .map(parts -> parts == PARTS
                        ? length
                        : (long) Math.ceil(Miles.of(done + (length - done) / PARTS * parts)) * Miles.MILE)
                .filter(changed -> changed == length || changed <= Miles.MOST / last * Miles.MILE)
                .distinct()
                .sorted()
                .mapToObj(changed -> new Value(
                        Miles.say(changed),
                        changed == length
                                ? ""
                                : "route " + group.word() + " " + changed / Miles.MILE + "mi --leg " + last))
                .toList();
        return new TrekVariable("miles", last == 1 ? "Miles of the route" : "Miles of the last leg", values);
    }

    private static TrekVariable hours(RoadAhead road) {
        List<Value> values = IntStream.rangeClosed(4, 16)
                .mapToObj(hours -> new Value(
                        English.counted(hours, "hour"),
                        road.march().lasting(hours).equals(road.march())
                                ? ""
                                : road.line(road.march().lasting(hours))))
                .toList();
        return new TrekVariable("hours", "Hours a day", values);
    }
}
