package peril.script.verbs.stores;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.group.Group;
import peril.group.Stores;
import peril.group.Tie;
import peril.hazard.Item;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.journey.Doses;
import peril.journey.ItemUse;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.Amounts;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.Holder;
import peril.world.StoreActions;
import peril.world.World;

/** Food, water, lights and items, which a group may count. */
public final class StoreVerbs {
    private static final Argument ITEM = Argument.of("ITEM", Argument.Type.TEXT, "an item")
            .taking(Argument.Extent.REST)
            .offering(world -> Catalog.of(world).items().stream().map(Item::id));
    static final Option COUNT = Option.of(
                    "count", Option.Type.TEXT, "For food, water, a light or an item: how many, or plenty.")
            .labelled("How many");

    static final Option COMMON = Option.flag("common", "Use their group's common store, which nobody carries.")
            .labelled("In the common store");

    public static final Verb USE = new Verb(
            Usage.of("use", "Use medicine or another item.", "use Scout stimpak")
                    .taking(Argument.WHO, ITEM)
                    .rolling(),
            StoreVerbs::use);

    private static final String PLENTY = "plenty";
    private static final Pattern BARE_COUNT = Pattern.compile("^([\\d.]{1,9}|plenty) | ([\\d.]{1,9}|plenty)$");

    private StoreVerbs() {}

    /** Gear of a pack's own wins over food and water, which are newer words. */
    public static boolean isCounted(String typed, Rulebook rulebook) {
        return Stores.things(rulebook).contains(Rulebook.id(typed))
                && !rulebook.gear().containsKey(Rulebook.id(typed));
    }

    /** Refuses "water 9" and "9 water" with the way to write them, unless a pack has gear of that name. */
    static void refuseBareCount(String typed, Rulebook rulebook) {
        Matcher count = BARE_COUNT.matcher(UserText.key(typed));
        if (count.find() && !rulebook.gear().containsKey(Rulebook.id(typed))) {
            String number = count.group().strip();
            String thing = Rulebook.id(count.replaceFirst(""));
            if (isCounted(thing, rulebook)) {
                throw new Refusal(
                        Message.of("The number goes ", Message.syntax("after ", "under "), COUNT, "."),
                        Mend.syntax("Write it like: " + thing + " --count " + number));
            }
        }
    }

    /** Food and water may end in a half. */
    static double amount(String typed, String thing) {
        return Stores.PROVISIONS.contains(thing)
                ? Amounts.days(typed, COUNT)
                : Range.from(0).read(typed, Message.option(COUNT.name()));
    }

    static Command giveOrTake(CommandLine line, Who who, String thing, boolean giving) {
        List<String> unused = who.characters();
        List<Holder> holders = line.flag(COMMON)
                ? Stream.concat(
                                who.cover().groups().stream(),
                                who.sheets().stream().map(Sheet::group))
                        .distinct()
                        .map(Holder::common)
                        .toList()
                : who.sheets().stream().map(Holder::of).toList();

        Optional<String> count = line.read(COUNT);
        boolean plenty = count.map(UserText::key).equals(Optional.of(PLENTY));
        double amount = (plenty ? Optional.<Double>empty() : line.read(COUNT, typed -> amount(typed, thing)))
                .orElse(giving ? 1.0 : StoreActions.ALL);
        if (amount == 0 && !giving) {
            throw line.refuse(Message.of(COUNT, " must be more than 0 when taking."))
                    .about(COUNT.typed());
        }
        return new Command.Change((before, announcer) -> {
            World world = before;
            List<Holder> counting = new ArrayList<>(holders);
            for (Group group : before.journey().groups()) {
                // Leaving the river ends the plenty, and leaves what they carry.
                boolean endsPlenty =
                        !giving && count.isEmpty() && group.plenty().contains(thing);
                if ((plenty || endsPlenty)
                        && counting.removeIf(holder -> holder.group().equals(group.name()))) {
                    world = StoreActions.plenty(world, group.name(), thing, giving, announcer);
                }
            }
            return StoreActions.stock(world, counting, thing, giving ? amount : -amount, announcer);
        });
    }

    private static Command use(CommandLine line) {
        Who who = line.who();
        Item item = line.read(ITEM, line.rulebook()::item);
        List<Need> needs = item.rules().get().needs().toList();
        // A crowd has few sorts of sheet, and each is judged once.
        Map<List<Object>, String> useless = new HashMap<>();
        Need use = (sheet, what) -> {
            String why = useless.computeIfAbsent(
                    List.of(sheet.game(), sheet.stats().toMap().keySet()),
                    sort -> ItemUse.whyUseless(item, sheet, line.rulebook()));
            return why.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Fault.of(
                            sheet.name() + " has no use for " + item.name() + ": " + why + ".", "Name someone else."));
        };
        return who.each(
                sheet -> sheet.isObject()
                        ? Who.ifObject(sheet)
                        : sheet.lacks(item.id(), Stream.concat(needs.stream(), Stream.of(use))),
                new Command.Act(step -> Doses.take(step, item), null, false, item.id(), Tie.NONE));
    }
}
