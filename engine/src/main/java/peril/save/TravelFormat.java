package peril.save;

import java.util.OptionalInt;
import java.util.stream.Collectors;
import peril.hazard.Rulebook;
import peril.route.Leg;
import peril.route.March;
import peril.route.MarchDay;
import peril.route.Motion;
import peril.route.Route;
import peril.route.Travel;
import peril.terrain.Pace;
import peril.text.UserText;
import peril.units.Clock;

/**
 * The stored form of a group's route and march. Distances are in the units of {@link Miles}. Users' saved files
 * depend on these keys.
 */
final class TravelFormat {
    private TravelFormat() {}

    static JsonObject write(Travel travel) {
        Route route = travel.route();
        Motion motion = travel.motion();
        MarchDay day = travel.day();
        return new JsonObject()
                .putAll("legs", route.legs(), TravelFormat::write)
                .put("leg", route.index())
                .put("into", route.into())
                .put("day", day == null ? null : write(day))
                .keep("since", motion.since())
                .put("rate", motion.rate())
                .put("review", instant(motion.review()))
                .put("byNight", instant(motion.byNight()))
                .put("moved", motion.moved())
                .put("gained", motion.gained())
                .put("encounter", instant(travel.encounter()));
    }

    static Travel readTravel(JsonObject tree, Rulebook rulebook) {
        Route route = new Route(tree.all("legs", TravelFormat::readLeg), tree.whole("leg"), tree.number("into"), false);
        Travel travel = new Travel(
                route,
                tree.has("day") ? readDay(tree.tree("day")) : null,
                new Motion(
                        tree.number("since"),
                        tree.number("rate"),
                        instant(tree, "review"),
                        instant(tree, "byNight"),
                        tree.number("moved"),
                        tree.number("gained")),
                instant(tree, "encounter"));
        if (!travel.isSound() || !route.missingFrom(rulebook).isEmpty()) {
            throw new IllegalArgumentException("a route does not fit its legs, or its packs");
        }
        return travel;
    }

    /** An instant as text, or empty for never. Text is used because the number 0 would be left out too. */
    private static String instant(long instant) {
        return instant == Clock.NEVER ? "" : Long.toString(instant);
    }

    private static long instant(JsonObject tree, String key) {
        return tree.has(key) ? Long.parseLong(tree.text(key)) : Clock.NEVER;
    }

    private static JsonObject write(Leg leg) {
        JsonObject tree = new JsonObject()
                .put("length", leg.length())
                .put("terrain", leg.terrain())
                .put("road", leg.road())
                .put("to", leg.to())
                .put("encounters", leg.encounters())
                .put("weather", leg.weather());
        leg.lostDc().ifPresent(dc -> tree.keep("lostDc", dc));
        leg.forageDc().ifPresent(dc -> tree.keep("forageDc", dc));
        return tree;
    }

    private static Leg readLeg(JsonObject tree) {
        return new Leg(
                tree.number("length"),
                tree.required("terrain"),
                tree.flag("road"),
                tree.text("to"),
                dc(tree, "lostDc"),
                dc(tree, "forageDc"),
                tree.text("encounters"),
                tree.text("weather"));
    }

    private static OptionalInt dc(JsonObject tree, String key) {
        return tree.has(key) ? OptionalInt.of(tree.whole(key)) : OptionalInt.empty();
    }

    private static JsonObject write(MarchDay day) {
        return new JsonObject()
                .put("march", write(day.march()))
                .put("from", day.from())
                .put("ended", instant(day.ended()))
                .put("marched", day.marched())
                .put("covered", day.covered())
                .put("lost", day.lost())
                .put("forced", day.forced())
                .put("marks", day.marks().stream().sorted().map(UserText::word).toList());
    }

    private static MarchDay readDay(JsonObject tree) {
        return new MarchDay(
                readMarch(tree.tree("march")),
                tree.number("from"),
                instant(tree, "ended"),
                tree.number("marched"),
                tree.number("covered"),
                tree.number("lost"),
                tree.whole("forced"),
                tree.words("marks").stream()
                        .map(word -> UserText.choice(word, "mark", MarchDay.Mark.values()))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    static JsonObject write(March march) {
        return new JsonObject()
                .put("from", march.from())
                .put("seconds", march.seconds())
                .put("guide", march.guide())
                .put("foragers", march.foragers())
                .put("vehicle", march.vehicle())
                .put("mounted", march.mounted())
                .put("pace", march.pace());
    }

    static March readMarch(JsonObject tree) {
        return new March(
                tree.number("from"),
                tree.number("seconds"),
                tree.text("guide"),
                tree.list("foragers", String.class),
                tree.whole("vehicle"),
                tree.flag("mounted"),
                tree.choice("pace", Pace.values()));
    }
}
