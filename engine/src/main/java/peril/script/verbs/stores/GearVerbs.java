package peril.script.verbs.stores;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Gear;
import peril.creature.Sheet;
import peril.group.Stores;
import peril.hazard.Item;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.world.Command;
import peril.world.World;

/** What characters carry. */
public final class GearVerbs {

    private static final Argument THING = Argument.of(
                    "THING", Argument.Type.ID, "gear, a trait, food, water, a light or an item")
            .taking(Argument.Extent.REST)
            .labelled("What")
            .offering(GearVerbs::offered);

    public static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of(
                                    "give",
                                    "Give gear or a trait; or a number of lights or items, or days of food or water.",
                                    "give Scout gas-mask")
                            .taking(Argument.WHO, THING)
                            .with(StoreVerbs.COUNT),
                    line -> hand(line, true)),
            new Verb(
                    Usage.of("take", "Take gear or a trait, or some or all of a stock.", "take Scout gas-mask")
                            .taking(Argument.WHO, THING)
                            .with(StoreVerbs.COUNT),
                    line -> hand(line, false)));

    private GearVerbs() {}

    private static Stream<String> offered(World world) {
        Catalog catalog = Catalog.of(world);
        return Stream.of(
                        catalog.gear().stream().map(Gear::id),
                        world.rulebook().lights().keySet().stream(),
                        Stores.PROVISIONS.stream(),
                        catalog.items().stream().map(Item::id))
                .flatMap(part -> part);
    }

    public static List<Gear> things(String typed, Rulebook rulebook) {
        return Stream.of(typed.split(",", -1)).map(rulebook::gear).toList();
    }

    private static Command hand(CommandLine line, boolean giving) {
        Who who = line.who();
        return line.read(THING, typed -> hand(line, who, typed, giving));
    }

    private static Command hand(CommandLine line, Who who, String typed, boolean giving) {
        Rulebook rulebook = line.rulebook();
        if (StoreVerbs.isCounted(typed, rulebook)) {
            return StoreVerbs.hand(line, who, Rulebook.id(typed), giving);
        }
        StoreVerbs.refuseBareCount(typed, rulebook);
        if (line.has(StoreVerbs.COUNT)) {
            throw rulebook.gear().containsKey(Rulebook.id(typed))
                    ? new Refusal(
                            Refusal.quote(typed) + " is not counted.",
                            "Leave out --count, which is for food, water, lights and items.")
                    : Spelling.unknown("thing to count", typed, Stores.things(rulebook));
        }
        if (!typed.contains(",")
                && !rulebook.gear().containsKey(Rulebook.id(typed))
                && Spelling.nearMiss(Rulebook.id(typed), Stores.things(rulebook))
                        .isPresent()) {
            throw Spelling.unknown("thing", typed, Stores.things(rulebook));
        }
        List<Gear> things = things(typed, rulebook);
        return who.each(Command.Act.editing(
                sheet -> sheet.withGear(
                        giving
                                ? Stream.concat(sheet.gear().stream(), things.stream())
                                        .distinct()
                                        .toList()
                                : sheet.gear().stream()
                                        .filter(thing -> !things.contains(thing))
                                        .toList()),
                before -> things.stream()
                        .distinct()
                        .map(thing -> say(before, thing, giving))
                        .collect(Collectors.joining(" "))));
    }

    private static String say(Sheet before, Gear thing, boolean giving) {
        return before.gear().contains(thing) == giving
                ? (giving ? "Already has " : "Has no ") + thing.name() + ", so nothing changes."
                : (giving ? "Now has " : "No longer has ") + thing.name() + ".";
    }
}
