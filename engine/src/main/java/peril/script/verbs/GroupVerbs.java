package peril.script.verbs;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import peril.dice.Dice;
import peril.dice.Secrecy;
import peril.dice.Span;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupWeather;
import peril.group.Mingling;
import peril.hazard.Climate;
import peril.hazard.Option;
import peril.journey.Shelter;
import peril.text.English;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Hours;
import peril.units.Measure;
import peril.world.Command;
import peril.world.GroupActions;
import peril.world.Journey;
import peril.world.World;

/** Groups, and what is set for a whole one: its weather and its mingling. */
final class GroupVerbs {
    private static final Option STOP = Option.of("stop", Option.Type.FLAG, "End it.");

    static final List<Verb> ALL = List.of(
            new Verb(
                    "move WHO GROUP",
                    "Move people to a group, new or not, with what they carry.",
                    "move Scout,Doc tunnel",
                    List.of(),
                    line -> GroupActions.move(
                            line.world(), line.who().sheets(), name(line.rest("a group's name"), line.world()))),
            new Verb(
                    "weather GROUP [CLIMATE]",
                    "Set a group's weather, from a climate or from temperatures.",
                    "weather party --day 20F --night -10F",
                    List.of(
                            Option.of("day", Option.Type.TEMPERATURE, "From 06:00 to 18:00."),
                            Option.of("night", Option.Type.TEMPERATURE, "From 18:00 to 06:00."),
                            Option.of("varies", Option.Type.DICE, "Rolled now and each dawn, and added in degrees F."),
                            STOP),
                    GroupVerbs::weather),
            new Verb(
                    "shelter WHO",
                    "Take shelter from the weather.",
                    "shelter party --warms 50F --daily 20:00-06:00",
                    List.of(
                            Option.of(
                                    "warms",
                                    Option.Type.TEMPERATURE,
                                    "How much warmer it is. Without this, it keeps the weather out."),
                            Option.of("daily", Option.Type.TEXT, "Only in these hours of each day, like 20:00-06:00."),
                            CommandLine.FOR,
                            STOP),
                    GroupVerbs::shelter),
            new Verb(
                    "mingle GROUP N",
                    "At each dawn, each contagious member meets N others. 0 ends it.",
                    "mingle town 2",
                    List.of(),
                    GroupVerbs::mingle));

    private GroupVerbs() {}

    /** The name of a group that is there, or one that a new group may have. */
    static String name(String typed, World world) {
        String name = typed.strip();
        return world.journey().find(name).map(Group::name).orElseGet(() -> {
            PartyVerbs.checkName(name);
            if (world.find(name).isPresent() || UserText.key(name).equals(OrderLine.THEM)) {
                throw new Refusal(
                        Refusal.quote(name) + " means a character, so it cannot name a group.", "Choose another word.");
            }
            return name;
        });
    }

    /** The groups that the next word names. */
    private static List<String> groups(CommandLine line) {
        String typed = line.next("a group, such as party");
        Journey journey = line.world().journey();
        List<String> all = journey.groups().stream().map(Group::name).toList();
        if (UserText.key(typed).equals(Who.ALL)) {
            return all;
        }
        return Stream.of(typed.split(",", -1))
                .map(name -> journey.find(name)
                        .map(Group::name)
                        .orElseThrow(() -> line.world()
                                .find(name)
                                .map(who -> line.refuse(
                                        who.name() + " is a character, and this is for a whole group, such as "
                                                + who.sheet().group() + "."))
                                .orElseGet(() -> Spelling.unknown("group", name, all))))
                .toList();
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
        if (line.flag(STOP.name()) && (line.options().size() > 1 || line.count() > 0)) {
            throw new Refusal("--stop takes nothing else.", "Give it alone.");
        }
        return line.flag(STOP.name());
    }

    private static Command weather(CommandLine line) {
        List<String> groups = groups(line);
        if (stops(line)) {
            return forGroups(
                    groups,
                    group -> group.without(GroupCourse.Slot.WEATHER),
                    "weather",
                    name -> "No more weather for " + name + ".");
        }

        Optional<Climate> row = line.count() == 0
                ? Optional.empty()
                : Optional.of(line.rulebook().climate(line.rest("a climate")));
        Supplier<Refusal> missing = () -> line.refuse("weather needs a climate, or both --day and --night.");
        Climate climate = new Climate(
                line.option("day")
                        .map(Measure::fahrenheit)
                        .or(() -> row.map(Climate::day))
                        .orElseThrow(missing),
                line.option("night")
                        .map(Measure::fahrenheit)
                        .or(() -> row.map(Climate::night))
                        .orElseThrow(missing),
                line.option("varies")
                        .map(Dice::parse)
                        .or(() -> row.map(Climate::varies))
                        .orElse(null),
                row.map(Climate::id).orElse(""),
                "");
        Dice varies = climate.varies();
        if (varies != null && Math.max(varies.most(), -varies.least()) > 1000) {
            throw line.refuse("--varies may come to at most 1,000 degrees either way.");
        }
        return forGroups(
                groups,
                group -> group.with(GroupWeather.of(climate)),
                "weather",
                name -> "Weather for " + name + ": " + climate + ".");
    }

    private static Command shelter(CommandLine line) {
        Who who = line.who();
        if (stops(line)) {
            return who.each(Shelter::stop);
        }
        Shelter shelter = new Shelter(
                line.option("daily").map(typed -> Hours.parse(typed, "--daily")).orElse(Hours.ALL_DAY),
                line.option("warms")
                        .map(typed -> OptionalDouble.of(Measure.degreesWarmer(typed)))
                        .orElse(OptionalDouble.empty()));
        Optional<Span> length = line.span(CommandLine.FOR.name());
        return who.each(step -> {
            step.body().about(shelter.cause(), Secrecy.NAMED);
            RolledTime.begin(step, length, until -> shelter.begin(step, until));
        });
    }

    private static Command mingle(CommandLine line) {
        List<String> groups = groups(line);
        int meets = UserText.whole(line.next("how many each meets"), "The number met", 0, World.MOST_CREATURES);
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
