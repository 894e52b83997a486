package peril.script.verbs.stores;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Gear;
import peril.creature.Sheet;
import peril.group.Stores;
import peril.hazard.Item;
import peril.hazard.Light;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.world.Command;
import peril.world.World;

/** What characters carry. */
public final class GearVerbs {

    static final Argument THING = Argument.of(
                    "THING", Argument.Type.ID, "gear, a trait, food, water, a light or an item")
            .taking(Argument.Extent.REST)
            .labelled("What")
            .offering(GearVerbs::offered);

    public static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of(
                                    "give",
                                    "Give gear or a trait; or a number of lights or items, or days of food or water.",
                                    "give Scout cold-gear")
                            .taking(Argument.WHO, THING)
                            .with(StoreVerbs.COUNT, StoreVerbs.COMMON, StoreVerbs.REFILLS, StoreVerbs.CUSTOM)
                            .rolling(),
                    line -> giveOrTake(line, true)),
            new Verb(
                    Usage.of("take", "Take gear or a trait, or some or all of a stock.", "take Scout cold-gear")
                            .taking(Argument.WHO, THING)
                            .with(StoreVerbs.COUNT, StoreVerbs.COMMON)
                            .rolling(),
                    line -> giveOrTake(line, false)));

    private GearVerbs() {}

    private static Stream<String> offered(World world) {
        Catalog catalog = Catalog.of(world);
        return Stream.of(
                        catalog.gear().stream().map(Gear::id),
                        catalog.lights().stream().map(Light::id),
                        Stores.PROVISIONS.stream(),
                        catalog.items().stream().map(Item::id),
                        world.ownThings().stream())
                .flatMap(part -> part);
    }

    public static List<Gear> things(String typed, Rulebook rulebook) {
        return Stream.of(typed.split(",", -1)).map(rulebook::gear).toList();
    }

    private static Command giveOrTake(CommandLine line, boolean giving) {
        Who who = line.who();
        return line.read(THING, typed -> {
            if (StoreVerbs.isCounted(typed, line.world())) {
                return StoreVerbs.giveOrTake(line, who, Rulebook.id(typed), giving);
            }
            return giving && line.flag(StoreVerbs.CUSTOM)
                    ? StoreVerbs.giveOrTake(line, who, StoreVerbs.ownThing(typed, line.rulebook()), true)
                    : giveOrTake(line, who, typed, giving);
        });
    }

    private static Command giveOrTake(CommandLine line, Who who, String typed, boolean giving) {
        refuseAsCounted(line, typed);
        List<Gear> things = things(typed, line.rulebook());
        return who.each(Command.Act.editing(
                sheet -> changed(sheet, things, giving),
                before -> things.stream()
                        .distinct()
                        .map(thing -> say(before, thing, giving))
                        .collect(Collectors.joining(" "))));
    }

    /** Refuses a line that treats as counted something which is not. */
    static void refuseAsCounted(CommandLine line, String typed) {
        Rulebook rulebook = line.rulebook();
        StoreVerbs.refuseBareCount(typed, rulebook);
        boolean isGear = rulebook.gear().containsKey(Rulebook.id(typed));
        for (Option option : List.of(StoreVerbs.COUNT, StoreVerbs.COMMON, StoreVerbs.REFILLS)) {
            if (line.has(option)) {
                throw isGear
                        ? new Refusal(
                                Refusal.quote(typed) + " is not counted.",
                                Mend.advice("Leave out ", option, ", which is for food, water, lights and items."))
                        : Spelling.unknown("thing to count", typed, line.world().things())
                                .plus(Mend.advice(
                                        "To count a thing of your own, give it with ", StoreVerbs.CUSTOM, "."));
            }
        }
        if (!typed.contains(",")
                && !isGear
                && Spelling.nearMiss(Rulebook.id(typed), line.world().things()).isPresent()) {
            throw Spelling.unknown("thing", typed, line.world().things());
        }
    }

    static Sheet changed(Sheet sheet, List<Gear> things, boolean giving) {
        return sheet.withGear(
                giving
                        ? Stream.concat(sheet.gear().stream(), things.stream())
                                .distinct()
                                .toList()
                        : sheet.gear().stream()
                                .filter(thing -> !things.contains(thing))
                                .toList());
    }

    private static String say(Sheet before, Gear thing, boolean giving) {
        return before.gear().contains(thing) == giving
                ? (giving ? "Already has " : "Has no ") + thing.name() + ", so nothing changes."
                : (giving ? "Now has " : "No longer has ") + thing.name() + ".";
    }
}
