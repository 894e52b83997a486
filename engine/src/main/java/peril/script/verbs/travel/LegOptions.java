package peril.script.verbs.travel;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import peril.creature.GameSystem;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.route.Leg;
import peril.route.Route;
import peril.script.syntax.Argument;
import peril.script.verbs.line.CommandLine;
import peril.terrain.Terrain;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Miles;
import peril.world.World;

/** Reads a leg: its distance, its terrain and its options. */
final class LegOptions {
    static final Argument DISTANCE = Argument.of("DISTANCE", Argument.Type.TEXT, "a distance, such as 30mi")
            .labelled("How far")
            .optional();
    static final Argument TERRAIN = Argument.of("TERRAIN", Argument.Type.ID, "a terrain")
            .taking(Argument.Extent.REST)
            .optional()
            .offering(world -> Catalog.of(world).terrains().stream().map(Terrain::id));
    static final Option TO = Option.of("to", Option.Type.TEXT, "The place at its end, where a campaign's time stops.");
    static final Option ROAD = Option.flag("road", "There is a road or a trail, so nobody gets lost.");
    static final Option LOST_DC = Option.of("lost-dc", Option.Type.TEXT, "The guide's DC, if not the terrain's.")
            .labelled("DC to find the way");
    static final Option FORAGE_DC = Option.of("forage-dc", Option.Type.TEXT, "A forager's DC, if not the terrain's.")
            .labelled("DC to forage");
    static final Option ENCOUNTERS = Option.of("encounters", Option.Type.TEXT, "The table that is rolled on it.");
    static final Option WEATHER = Option.of("weather", Option.Type.TEXT, "The climate that is set on entering it.");
    static final List<Option> ALL = List.of(TO, ROAD, LOST_DC, FORAGE_DC, ENCOUNTERS, WEATHER);

    private static final int LONGEST_NAME = 80;
    private static final String NONE = "none";

    private LegOptions() {}

    /** What the line says of a leg, as a change to one. A distance or a terrain that it does not give stays. */
    static UnaryOperator<Leg> read(CommandLine line, List<GameSystem> games) {
        Optional<Leg> ground = line.count() == 0 ? Optional.empty() : Optional.of(ground(line, games));
        Optional<String> to = line.read(TO, LegOptions::name);
        Optional<Boolean> road = line.has(ROAD) ? Optional.of(line.flag(ROAD)) : Optional.empty();
        Optional<OptionalInt> lostDc = dc(line, LOST_DC);
        Optional<OptionalInt> forageDc = dc(line, FORAGE_DC);
        Catalog catalog = new Catalog(line.rulebook(), games);
        Optional<String> table = line.read(
                ENCOUNTERS,
                typed -> isNone(typed) ? "" : catalog.encounters(typed).id());
        Optional<String> climate = line.read(
                WEATHER,
                typed -> isNone(typed) ? "" : line.rulebook().climate(typed).id());
        return old -> new Leg(
                ground.orElse(old).length(),
                ground.filter(given -> !given.terrain().isEmpty()).orElse(old).terrain(),
                road.orElse(old.road()),
                to.orElse(old.to()),
                lostDc.orElse(old.lostDc()),
                forageDc.orElse(old.forageDc()),
                table.orElse(old.encounters()),
                climate.orElse(old.weather()));
    }

    /** The unit may be a word of its own, as in {@code 5 hexes}. */
    private static Leg ground(CommandLine line, List<GameSystem> games) {
        String first = line.read(DISTANCE);
        String rest = line.optional(TERRAIN).orElse("");
        String[] words = rest.split(" ", 2);
        boolean unitApart =
                !first.isEmpty() && Character.isDigit(first.charAt(first.length() - 1)) && Miles.isUnit(words[0]);
        String distance = unitApart ? first + " " + words[0] : first;
        String terrain = !unitApart ? rest : words.length > 1 ? words[1] : "";
        long length = Refusal.about(DISTANCE.name(), () -> distance(distance, line.world()));
        if (length == 0) {
            throw new Refusal("A leg of " + Refusal.quote(distance) + " has no length.", "Give a distance over 0.")
                    .about(DISTANCE.name());
        }
        if (terrain.isEmpty()) {
            if (line.has(RouteVerb.LEG)) {
                return Leg.of(length, "");
            }
            throw line.refuse("A leg needs a terrain.").about(TERRAIN.name());
        }
        return Leg.of(
                length,
                Refusal.about(TERRAIN.name(), () -> new Catalog(line.rulebook(), games).terrain(terrain))
                        .id());
    }

    private static Optional<OptionalInt> dc(CommandLine line, Option option) {
        return line.read(
                option,
                typed -> isNone(typed) ? OptionalInt.empty() : OptionalInt.of(Leg.DC.read(typed, Message.of(option))));
    }

    static long distance(String typed, World world) {
        return Miles.parse(typed, Miles.parse(world.rules().value(Route.HEX), 0));
    }

    private static boolean isNone(String typed) {
        return UserText.key(typed).equals(NONE);
    }

    private static String name(String typed) {
        if (typed.length() > LONGEST_NAME) {
            throw new Refusal("The name of a place is at most 80 letters long.", "Shorten it.");
        }
        return isNone(typed) ? "" : typed.strip();
    }
}
