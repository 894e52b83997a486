package peril.script.verbs.travel;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.group.Group;
import peril.hazard.Option;
import peril.route.Leg;
import peril.route.Route;
import peril.route.RouteEdits;
import peril.route.Travel;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.GroupNames;
import peril.script.verbs.line.Verb;
import peril.text.English;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.RouteText;
import peril.world.World;

/** Lays out a route, changes it, and shows it. */
public final class RouteVerb {
    private static final Range LEGS = new Range(1, Route.MOST_LEGS);
    static final Option LEG = Option.number("leg", LEGS, "Change this leg, and keep what is not given.");
    private static final Option DROP =
            Option.number("drop", LEGS, "Drop this leg.").labelled("Drop leg");
    private static final Option DONE =
            Option.of("done", Option.Type.TEXT, "How far along the route they are, like 12mi.");
    private static final Option BACK = Option.flag("back", "Turn round, to go back the way they came.");
    private static final Option CLEAR = Option.flag("clear", "Drop the whole route.");
    private static final List<Option> ALONE = List.of(DROP, DONE, BACK, CLEAR);

    public static final Verb ROUTE = new Verb(
            Usage.of(
                            "route",
                            "Add a leg to a group's route, change the route, or show it.",
                            "route party 30mi hills --to Millford")
                    .taking(GroupNames.GROUP, LegOptions.DISTANCE, LegOptions.TERRAIN)
                    .with(Stream.of(LegOptions.ALL, List.of(LEG), ALONE)
                            .flatMap(List::stream)
                            .toArray(Option[]::new))
                    .rolling(),
            RouteVerb::route);

    private RouteVerb() {}

    private static Command route(CommandLine line) {
        String group = GroupNames.one(line);
        for (Option option : ALONE) {
            if (line.has(option) && (line.options().size() > 1 || line.count() > 0)) {
                throw new Refusal(
                        Message.option(option.name()).then(" takes nothing else."), Mend.advice("Give it alone."));
            }
        }
        if (line.count() > 0 && !line.has(LEG)) {
            Leg leg = LegOptions.read(line, games(line.world(), group)).apply(Leg.of(0, ""));
            return edit(
                    group,
                    edits -> edits.add(leg),
                    route -> "Leg " + route.legs().size() + ": " + leg + ".");
        }
        if (!line.has(LEG) && LegOptions.ALL.stream().anyMatch(line::has)) {
            throw line.refuse("A leg needs a distance and a terrain.").about(LegOptions.DISTANCE.name());
        }
        if (line.options().isEmpty()) {
            return new Command.Change((world, announcer) -> show(world, group, announcer));
        }
        refuseIfNone(line.world(), group);
        return change(line, group);
    }

    private static Command change(CommandLine line, String group) {
        Optional<Integer> number = line.number(LEG);
        if (number.isPresent()) {
            if (line.count() == 0 && line.options().size() == 1) {
                throw line.refuse("Nothing is given to change in leg " + number.get() + ".");
            }
            UnaryOperator<Leg> change = LegOptions.read(line, games(line.world(), group));
            return edit(
                    group,
                    edits -> edits.change(number.get(), change.apply(edits.ahead(number.get()))),
                    route -> "Leg " + number.get() + " is now " + route.legs().get(number.get() - 1) + ".");
        }
        Optional<Integer> dropped = line.number(DROP);
        if (dropped.isPresent()) {
            return edit(group, edits -> edits.drop(dropped.get()), route -> "Leg " + dropped.get() + " is dropped.");
        }
        Optional<Long> done = line.read(DONE, typed -> LegOptions.distance(typed, line.world()));
        if (done.isPresent()) {
            return edit(group, edits -> edits.place(done.get()), route -> "Their place is set.");
        }
        if (line.flag(BACK)) {
            return edit(group, RouteEdits::back, route -> "They turn round.");
        }
        if (line.flag(CLEAR)) {
            return edit(group, RouteEdits::clear, route -> "It is dropped.");
        }
        return new Command.Change((world, announcer) -> show(world, group, announcer));
    }

    /** The games that a group plays, or the table's while it is empty. */
    static List<GameSystem> games(World world, String group) {
        List<GameSystem> games = world.members(group).stream()
                .map(member -> member.sheet().game())
                .distinct()
                .toList();
        return games.isEmpty() ? world.games() : games;
    }

    static void refuseIfNone(World world, String group) {
        if (Travel.of(world.journey().group(group)).route().isEmpty()) {
            throw new Refusal(
                    English.capital(group) + " has no route.",
                    Mend.syntax("Lay one out first, like: route " + Words.quote(group) + " 30mi plains"));
        }
    }

    private static Command edit(String name, Function<RouteEdits, Group> edit, Function<Route, String> said) {
        return new Command.Change((before, announcer) -> {
            Group group = edit.apply(before.routeEdits(name));
            World after = before.with(before.journey().with(group));
            Route route = Travel.of(group).route();
            tell(
                    announcer,
                    () -> "Route for " + name + ". " + said.apply(route)
                            + (route.isEmpty() ? "" : " " + RouteText.progress(after, group)));
            return after;
        });
    }

    private static World show(World world, String name, Command.Announcer announcer) {
        Group group = world.journey().group(name);
        if (Travel.of(group).route().isEmpty()) {
            tell(announcer, () -> English.capital(name) + " has no route.");
            return world;
        }
        tell(
                announcer,
                () -> ("Route for " + name + ": " + RouteText.progress(world, group) + " "
                                + RouteText.outlook(world, group))
                        .strip());
        RouteText.legs(world, group).forEach(leg -> tell(announcer, () -> leg));
        return world;
    }

    private static void tell(Command.Announcer announcer, Supplier<String> text) {
        announcer.announce(null, Route.CAUSE, voice -> voice.gm() ? text.get() : "");
    }
}
