package peril.script.verbs.stores;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Need;
import peril.group.Group;
import peril.group.Stores;
import peril.group.Tie;
import peril.hazard.Creature;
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
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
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
                throw new Refusal("The number goes after --count.", "Write it like: " + thing + " --count " + number);
            }
        }
    }

    static Command hand(CommandLine line, Who who, String thing, boolean giving) {
        List<String> bearers = who.characters();
        Optional<String> count = line.read(COUNT);
        boolean plenty = count.map(UserText::key).equals(Optional.of(PLENTY));

        double amount = count.filter(typed -> !plenty)
                .flatMap(unused -> line.read(
                        COUNT,
                        typed -> Stores.PROVISIONS.contains(thing)
                                ? Amounts.days(typed, "--count")
                                : Range.from(0).read(typed, Message.option(COUNT.name()))))
                .orElse(giving ? 1.0 : UserText.LARGEST);
        if (amount == 0 && !giving) {
            throw line.refuse("take needs a --count of more than 0.");
        }
        return new Command.Change((before, announcer) -> {
            World world = before;
            List<String> counting = new ArrayList<>(bearers);
            for (Group group : before.journey().groups()) {
                Set<String> members = before.members(group.name()).stream()
                        .map(Creature::name)
                        .collect(Collectors.toSet());
                // Leaving the river ends the plenty, and leaves what they carry.
                boolean endsPlenty =
                        !giving && count.isEmpty() && group.plenty().contains(thing);
                if ((plenty || endsPlenty) && counting.removeAll(members)) {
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
                    ? ""
                    : sheet.name() + " has no use for " + item.name() + ": " + why + ". Name someone else.";
        };
        return who.each(
                sheet -> sheet.isObject()
                        ? Who.ifObject(sheet)
                        : sheet.lacks(item.id(), Stream.concat(needs.stream(), Stream.of(use))),
                new Command.Act(step -> Doses.take(step, item), null, false, item.id(), Tie.NONE));
    }
}
