package peril.script.verbs.groups;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import peril.creature.Sheet;
import peril.dice.Dice;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupWeather;
import peril.group.Mingling;
import peril.group.Ways;
import peril.hazard.Climate;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.GroupNames;
import peril.script.verbs.line.Names;
import peril.script.verbs.line.Verb;
import peril.text.English;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.units.Measure;
import peril.world.Command;
import peril.world.GroupActions;
import peril.world.Journey;
import peril.world.World;

/** Groups, and what is set for a whole one: its weather, its camp and its mingling. */
public final class GroupVerbs {
    private static final Argument DESTINATION = Argument.of("GROUP", Argument.Type.TEXT, "a group's name")
            .taking(Argument.Extent.REST)
            .offering(GroupNames.GROUP.offers());
    private static final Argument CLIMATE = Argument.of("CLIMATE", Argument.Type.TEXT, "a climate")
            .taking(Argument.Extent.REST)
            .optional()
            .offering(world -> world.rulebook().climates().keySet().stream());
    private static final Argument MEETS = Argument.number(
                    "N", new Range(0, World.MOST_CREATURES), "the number that each meets")
            .labelled("Number");
    private static final Option DAY = Option.of("day", Option.Type.TEMPERATURE, "From 06:00 to 18:00.");
    private static final Option NIGHT = Option.of("night", Option.Type.TEMPERATURE, "From 18:00 to 06:00.");
    private static final Option VARIES =
            Option.of("varies", Option.Type.DICE, "Rolled now and each dawn, and added in degrees F.");

    private static final Option STOP = Option.flag("stop", "End it.");

    public static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of(
                                    "move",
                                    "Move people to a group, new or not, with what they carry.",
                                    "move Scout,Doc tunnel")
                            .taking(Argument.WHO, DESTINATION)
                            .rolling(),
                    GroupVerbs::move),
            new Verb(
                    Usage.of(
                                    "weather",
                                    "Set a group's weather, from a climate or from temperatures.",
                                    "weather party --day 20F --night -10F")
                            .taking(GroupNames.GROUP, CLIMATE)
                            .with(DAY, NIGHT, VARIES, STOP)
                            .rolling(),
                    GroupVerbs::weather),
            ShelterVerb.SHELTER,
            new Verb(
                    Usage.of(
                                    "mingle",
                                    "At each dawn, each contagious member meets N others. 0 ends it.",
                                    "mingle town 2")
                            .taking(GroupNames.GROUP, MEETS),
                    GroupVerbs::mingle));

    private GroupVerbs() {}

    private static Command move(CommandLine line) {
        List<Sheet> movers = line.who().sheets();
        return GroupActions.move(
                line.world(), movers, line.read(DESTINATION, typed -> Names.group(typed, line.world())));
    }

    private static Command forGroups(
            List<String> names, UnaryOperator<Group> change, String cause, UnaryOperator<String> said) {
        return new Command.Change((before, announcer) -> {
            Journey journey = before.journey();
            for (String name : names) {
                journey = journey.with(change.apply(journey.group(name)));
                announcer.announce(null, cause, voice -> voice.aside(said.apply(name)));
            }
            return before.with(journey);
        });
    }

    private static boolean stops(CommandLine line) {
        if (line.flag(STOP) && (line.options().size() > 1 || line.count() > 0)) {
            throw new Refusal(Message.of(STOP, " takes nothing else."), Mend.advice("Give it alone."));
        }
        return line.flag(STOP);
    }

    private static Command weather(CommandLine line) {
        // Stopping the weather for all skips groups that still inherit theirs, so that they inherit the next weather
        // too.
        List<String> groups =
                GroupNames.some(line, group -> !line.flag(STOP) || !group.ways().inherits(Ways.Way.WEATHER));
        if (stops(line)) {
            return forGroups(
                    groups,
                    group -> group.without(GroupCourse.Slot.WEATHER)
                            .with(group.ways().havingChosen(Ways.Way.WEATHER)),
                    "weather",
                    name -> "No more weather for " + name + ".");
        }

        Optional<Climate> row = line.optional(CLIMATE, line.rulebook()::climate);
        Supplier<Refusal> missing =
                () -> line.refuse(Message.of("weather needs a climate, or both ", DAY, " and ", NIGHT, "."))
                        .about((line.has(DAY) ? NIGHT : DAY).typed());
        Climate climate = new Climate(
                line.read(DAY, Measure::fahrenheit)
                        .or(() -> row.map(Climate::day))
                        .orElseThrow(missing),
                line.read(NIGHT, Measure::fahrenheit)
                        .or(() -> row.map(Climate::night))
                        .orElseThrow(missing),
                line.read(VARIES, Dice::parse)
                        .or(() -> row.map(Climate::varies))
                        .orElse(null),
                row.map(Climate::id).orElse(""),
                "");
        Dice varies = climate.varies();
        if (varies != null && Math.max(varies.most(), -varies.least()) > 1000) {
            throw line.refuse(Message.of(VARIES, " may come to at most 1,000 degrees either way."))
                    .about(VARIES.typed());
        }
        return forGroups(
                groups,
                group -> group.with(GroupWeather.of(climate)).with(group.ways().havingChosen(Ways.Way.WEATHER)),
                "weather",
                name -> "Weather for " + name + ": " + climate + ".");
    }

    private static Command mingle(CommandLine line) {
        List<String> groups = GroupNames.some(line, group -> true);
        int meets = line.number(MEETS);
        return forGroups(
                groups,
                group -> meets == 0 ? group.without(GroupCourse.Slot.MINGLING) : group.with(new Mingling(meets)),
                "mingling",
                name -> meets == 0
                        ? "No more mingling in " + name + "."
                        : "In " + name + ", each contagious member meets " + English.counted(meets, "other")
                                + " at dawn.");
    }
}
