package peril.script.verbs.travel;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.FirstAid;
import peril.creature.Sheet;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.Option;
import peril.route.March;
import peril.route.MarchDay;
import peril.route.Travel;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.GroupNames;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.terrain.Pace;
import peril.text.English;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Miles;
import peril.world.Command;
import peril.world.RouteText;
import peril.world.World;

/** Sets a group marching along its route, or halts it. */
public final class MarchVerb {
    private static final Option FROM =
            Option.of("from", Option.Type.TEXT, "When each day's march begins; 08:00 unless told.");
    private static final Option HOURS = Option.number(
            "hours",
            new Range(0, (int) (March.LONGEST_DAY / Durations.HOUR)),
            "Hours on the move each day; 8 unless told. More is a forced march.");
    private static final Option GUIDE =
            Option.of("guide", Option.Type.TEXT, "Who finds the way. Unless named, it is the most skilled.");
    private static final Option FORAGE = Option.of("forage", Option.Type.TEXT, "Who looks for food and water each day.")
            .labelled("Foragers");
    private static final Option SPEED = Option.of(
                    "speed", Option.Type.TEXT, "A vehicle's speed, like 5mph. It carries everyone.")
            .labelled("Vehicle's speed");
    private static final Option MOUNTED = Option.flag("mounted", "The group's animals carry the rest.");
    private static final Option PACE = Option.choice(
            "pace",
            Stream.of(Pace.values()).map(UserText::word).toList(),
            "",
            "In a game that has paces; normal unless told.");
    private static final Option STOP = Option.flag("stop", "Halt until told to march again.");

    public static final Verb MARCH = new Verb(
            Usage.of("march", "March each day until the route ends.", "march party --from 06:00 --guide Scout")
                    .taking(GroupNames.GROUP)
                    .with(FROM, HOURS, GUIDE, FORAGE, SPEED, MOUNTED, PACE, STOP)
                    .rolling(),
            MarchVerb::march);

    private MarchVerb() {}

    /** The command that gives a group this order. Whoever is no longer with it is left out. */
    public static String line(World world, String group, March march) {
        Function<Stream<String>, String> names = ids -> ids.flatMap(id -> world.withId(id).stream())
                .filter(member -> member.sheet().group().equals(group))
                .map(Creature::name)
                .collect(Collectors.joining(","));
        boolean hasMount = world.members(group).stream().anyMatch(member -> isAnimal(member.sheet()));
        return "march " + Words.quote(group)
                + given(FROM, march.from() == March.USUAL.from() ? "" : Clock.time(march.from()))
                + given(
                        HOURS,
                        march.seconds() == March.USUAL.seconds() ? "" : Long.toString(march.seconds() / Durations.HOUR))
                + given(PACE, march.pace() == Pace.NORMAL || !hasPaces(world, group) ? "" : UserText.word(march.pace()))
                + given(GUIDE, names.apply(Stream.of(march.guide())))
                + given(FORAGE, names.apply(march.foragers().stream()))
                + given(SPEED, march.vehicle() == 0 ? "" : English.decimal(march.vehicle() / 100.0) + "mph")
                + (march.mounted() && hasMount ? " " + MOUNTED.typed() : "");
    }

    private static String given(Option option, String value) {
        return value.isEmpty() ? "" : " " + option.typed() + " " + Words.quote(value);
    }

    public static boolean hasPaces(World world, String group) {
        return RouteVerb.games(world, group).stream()
                .anyMatch(game -> game.travel().hasPaces());
    }

    private static Command march(CommandLine line) {
        String group = GroupNames.one(line);
        if (line.flag(STOP)) {
            if (line.options().size() > 1) {
                throw new Refusal(
                        Message.option(STOP.name()).then(" takes nothing else."), Mend.advice("Give it alone."));
            }
            return new Command.Change((world, announcer) -> halt(world, group, announcer));
        }
        RouteVerb.refuseIfNone(line.world(), group);
        March march = new March(
                line.read(FROM, Clock::timeOfDay).orElse(March.USUAL.from()),
                line.number(HOURS).map(hours -> hours * Durations.HOUR).orElse(March.USUAL.seconds()),
                line.read(
                                GUIDE,
                                typed -> member(line.world().creature(typed).sheet(), group)
                                        .id())
                        .orElse(""),
                line.read(FORAGE, typed -> foragers(Who.read(typed, line.world()), group))
                        .orElse(List.of()),
                line.read(SPEED, Miles::speed).orElse(0),
                line.flag(MOUNTED),
                line.read(PACE, typed -> UserText.choice(typed, Message.option(PACE.name()), Pace.values()))
                        .orElse(Pace.NORMAL));
        refuseMisfits(line, group);
        // In a script, arrival depends on the dice, so it is only reported and not refused.
        if (line.context().live() && hasNowhereToGo(line.world(), group, march)) {
            throw new Refusal(
                    English.capital(group) + " has arrived, and has no leg left to march.",
                    Mend.advice("Add a leg."),
                    Mend.command("Or turn round", "route " + Words.quote(group) + " --back"));
        }
        return new Command.Change((world, announcer) -> begin(world, group, march, announcer));
    }

    private static Sheet member(Sheet sheet, String group) {
        if (sheet.isObject() || !sheet.group().equals(group)) {
            throw new Refusal(
                    sheet.name()
                            + (sheet.isObject()
                                    ? " is an object."
                                    : " is in " + sheet.group() + ", and not in " + group + "."),
                    "Name someone who marches with them.");
        }
        return sheet;
    }

    /** A group's name, or {@code all}, means those of this group who are no animals. */
    private static List<String> foragers(Who who, String group) {
        List<String> ids = who.sheets().stream()
                .filter(sheet -> who.cover().ids().contains(sheet.id())
                        || (!isAnimal(sheet) && (!who.all() || sheet.group().equals(group))))
                .map(sheet -> member(sheet, group).id())
                .toList();
        if (ids.isEmpty()) {
            throw new Refusal("That names nobody who could forage.", "Name someone who marches with them.");
        }
        return ids;
    }

    public static boolean isAnimal(Sheet sheet) {
        return !sheet.protection(FirstAid.ANIMAL).isEmpty();
    }

    private static void refuseMisfits(CommandLine line, String group) {
        if (line.has(SPEED) && (line.flag(MOUNTED) || line.has(PACE))) {
            throw new Refusal(
                    Message.of("A vehicle has its own speed, so ")
                            .then(Message.option(SPEED.name()))
                            .then(" cannot go with ")
                            .then(Message.option(line.has(PACE) ? PACE.name() : MOUNTED.name()))
                            .then("."),
                    Mend.advice("Keep one."));
        }
        if (line.has(PACE) && !hasPaces(line.world(), group)) {
            throw new Refusal("The game that " + group + " plays has no paces.", "To go further, march more hours.")
                    .about(PACE.typed());
        }
        if (line.flag(MOUNTED) && line.world().members(group).stream().noneMatch(member -> isAnimal(member.sheet()))) {
            throw new Refusal(
                            English.capital(group) + " has no animal to ride.",
                            Mend.syntax("Add one, like: add Horse --hp 19 --speed 50 --trait animal"))
                    .about(MOUNTED.typed());
        }
    }

    /** Those who have arrived may still stay and forage. */
    private static boolean hasNowhereToGo(World world, String group, March march) {
        return march.seconds() > 0
                && Travel.of(world.journey().group(group)).route().hasArrived();
    }

    private static World begin(World world, String name, March march, Command.Announcer announcer) {
        if (hasNowhereToGo(world, name, march)) {
            announcer.announce(
                    null,
                    March.CAUSE,
                    voice -> voice.aside(English.capital(name) + " has arrived, so does not march."));
            return world;
        }
        Group group = world.routeEdits(name).march(march);
        World after = world.with(world.journey().with(group));
        MarchDay day = Travel.of(group).day();
        boolean waits = march.seconds() > 0 && (day == null || !day.isOpen());
        announcer.announce(
                null,
                March.CAUSE,
                voice -> !voice.gm()
                        ? ""
                        : (English.capital(name) + " marches " + RouteText.march(after, march) + "."
                                        + (waits ? " They set out on " + Clock.say(march.next(world.now())) + "." : "")
                                        + (march.seconds() == 0 ? "" : " " + RouteText.outlook(after, group)))
                                .strip());
        return after;
    }

    private static World halt(World world, String name, Command.Announcer announcer) {
        boolean marching = March.of(world.journey().group(name)) != null;
        announcer.announce(
                null,
                March.CAUSE,
                voice -> voice.aside(
                        English.capital(name) + (marching ? " halts." : " is not marching, so nothing changes.")));
        return marching ? world.with(world.journey().with(world.routeEdits(name).halt())) : world;
    }
}
