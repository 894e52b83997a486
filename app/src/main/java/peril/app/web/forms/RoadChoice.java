package peril.app.web.forms;

import java.util.List;
import java.util.stream.Stream;
import peril.app.web.layout.ShownGroup;
import peril.group.Stores;
import peril.hazard.Climate;
import peril.hazard.Creature;
import peril.journey.Sheltered;
import peril.odds.RoadAhead;
import peril.route.March;
import peril.route.Route;
import peril.route.Travel;
import peril.script.syntax.Words;
import peril.script.verbs.travel.MarchVerb;
import peril.terrain.Pace;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Hours;
import peril.world.World;

/**
 * Another way in which a group might take the rest of its route.
 *
 * @param note what it means or costs; may be empty
 * @param line the command that does it
 * @param marches whether that is an order to march, which sets out a group that is halted
 */
public record RoadChoice(String title, String note, String line, boolean marches) {
    private static final Hours NIGHT = new Hours(20 * Durations.HOUR, 10 * Durations.HOUR);
    private static final Hours MIDDAY = new Hours(12 * Durations.HOUR, 4 * Durations.HOUR);

    /** A climate whose days may pass this is worth sheltering from at midday, in degrees Fahrenheit. */
    private static final double HOT = 85;

    /** Those that would change something. */
    public static List<RoadChoice> all(RoadAhead road) {
        World world = road.start().world();
        ShownGroup group = ShownGroup.named(world, road.group());
        return Stream.of(
                        hours(road),
                        paces(road, group),
                        foraging(road, group),
                        rations(group),
                        camps(group),
                        Stream.of(dayOfRest(road, group)))
                .flatMap(some -> some)
                .toList();
    }

    private static Stream<RoadChoice> marching(String title, String note, March march, RoadAhead road) {
        return march.equals(road.march())
                ? Stream.empty()
                : Stream.of(new RoadChoice(title, note, road.line(march), true));
    }

    private static Stream<RoadChoice> hours(RoadAhead road) {
        March march = road.march();
        String forced = march.vehicle() > 0 ? "" : "A forced march";
        return Stream.of(
                        marching("March 8 hours a day", "", march.lasting(8), road),
                        marching("Push 10 hours a day", forced, march.lasting(10), road),
                        marching("Push 12 hours a day", forced, march.lasting(12), road))
                .flatMap(some -> some);
    }

    private static Stream<RoadChoice> paces(RoadAhead road, ShownGroup group) {
        return road.march().vehicle() > 0 || !MarchVerb.hasPaces(group.world(), group.name())
                ? Stream.empty()
                : Stream.of(Pace.values())
                        .flatMap(pace -> marching(
                                "Go at a " + UserText.word(pace) + " pace",
                                "",
                                road.march().at(pace),
                                road));
    }

    private static Stream<RoadChoice> foraging(RoadAhead road, ShownGroup group) {
        March march = road.march();
        List<Creature> people = group.living().stream()
                .filter(member -> !MarchVerb.isAnimal(member.sheet()))
                .toList();
        boolean slows = people.stream()
                .anyMatch(member -> member.sheet().game().travel().slowsToForage());
        List<String> everyone = group.offered(people).stream().map(Creature::id).toList();
        return Stream.concat(
                people.isEmpty() || Stores.PROVISIONS.stream().noneMatch(group.group()::counts)
                        ? Stream.empty()
                        : marching(
                                slows ? "Forage at half speed" : "Forage on the way",
                                everyone.size() < people.size() ? everyone.size() + " of them look" : "Everyone looks",
                                march.withForagers(everyone),
                                road),
                marching("Stop foraging", "", march.withForagers(List.of()), road));
    }

    private static Stream<RoadChoice> rations(ShownGroup group) {
        return Stores.PROVISIONS.stream().filter(group.group()::counts).map(thing -> {
            boolean food = thing.equals(Stores.FOOD);
            boolean sparing = group.living().stream()
                    .map(member -> member.sheet().routine())
                    .allMatch(routine -> (food ? routine.rations() : routine.water()).shares() < 1);
            return new RoadChoice(
                    (sparing ? "Whole" : "Half") + " shares of " + thing,
                    "",
                    "rations " + group.who() + (food ? " " : " --water ") + (sparing ? "normal" : "half"),
                    false);
        });
    }

    private static Stream<RoadChoice> camps(ShownGroup group) {
        Route route = Travel.of(group.group()).route();
        List<Climate> climates = Stream.concat(
                        Stream.ofNullable(group.group().climate()),
                        route.legs().stream()
                                .skip(route.index())
                                .flatMap(leg -> Stream.ofNullable(
                                        group.world().rulebook().climates().get(leg.weather()))))
                .toList();
        return Stream.of(
                        camp("Camp each night", NIGHT, group).filter(any -> !climates.isEmpty()),
                        camp("Shelter at midday", MIDDAY, group)
                                .filter(any -> climates.stream().anyMatch(climate -> climate.day() > HOT)))
                .flatMap(some -> some);
    }

    /** It ends as a day's march begins, or they would set out late and walk into the night. */
    private static RoadChoice dayOfRest(RoadAhead road, ShownGroup group) {
        long now = group.world().now();
        long until = Clock.next(road.march().from(), now + Durations.DAY - 1);
        return new RoadChoice(
                "Rest for a day",
                "In camp, until " + Clock.say(until),
                "shelter " + group.who() + " --for " + Words.quote(Durations.say(until - now)),
                false);
    }

    private static Stream<RoadChoice> camp(String title, Hours hours, ShownGroup group) {
        boolean made = group.living().stream()
                .allMatch(member -> Sheltered.on(member.agenda()).stream()
                        .anyMatch(shelter -> shelter.warms().isEmpty()
                                && shelter.hours().contains(hours.from() + hours.length() / 2)));
        return made
                ? Stream.empty()
                : Stream.of(new RoadChoice(
                        title, "Out of the weather, " + hours, "shelter " + group.who() + " --daily " + hours, false));
    }
}
