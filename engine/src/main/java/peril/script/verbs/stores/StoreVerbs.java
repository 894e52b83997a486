package peril.script.verbs.stores;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.dice.Dice;
import peril.dice.Span;
import peril.group.Group;
import peril.group.Stores;
import peril.hazard.Item;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.script.verbs.line.Amounts;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Who;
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
    static final Option COUNT = Option.of(
                    "count", Option.Type.TEXT, "For food, water, a light or an item: how many, dice, or plenty.")
            .labelled("How many");

    static final Option COMMON = Option.flag("common", "Use their group's common store, which nobody carries.")
            .labelled("In the common store");

    static final Option CUSTOM = Option.flag("custom", "The thing is your own, such as arrows, and is only counted.")
            .labelled("My own thing");
    static final Option REFILLS = Option.flag(
                    "refills", "The count comes back with each night's or long rest, as spells do.")
            .labelled("Comes back with a rest");

    private static final String PLENTY = "plenty";
    private static final Pattern BARE_COUNT = Pattern.compile("^([\\d.]{1,9}|plenty) | ([\\d.]{1,9}|plenty)$");

    private StoreVerbs() {}

    /**
     * Whether this is a counted thing. A pack's gear named food or water stays gear, since packs had those names
     * first.
     */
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

    /** The same at this table, where the GM may count things of their own. */
    static boolean isCounted(String typed, World world) {
        return isCounted(typed, world.rulebook())
                || (world.ownThings().contains(Rulebook.id(typed))
                        && !world.rulebook().gear().containsKey(Rulebook.id(typed)));
    }

    /** The id of a thing of the GM's own. */
    static String ownThing(String typed, Rulebook rulebook) {
        String id = Rulebook.id(typed);
        if (rulebook.gear().containsKey(id)) {
            throw new Refusal(
                    Refusal.quote(typed) + " is gear or a trait, which is not counted.", "Give yours another name.");
        }
        if (!Stores.isOwnThing(id) || BARE_COUNT.matcher(UserText.key(typed)).find()) {
            throw new Refusal(
                    Refusal.quote(typed) + " cannot name a thing.",
                    Mend.advice("Use up to 60 letters, digits and spaces, and put its number after ", COUNT, "."));
        }
        return id;
    }

    static Command giveOrTake(CommandLine line, Who who, String thing, boolean giving) {
        List<Holder> holders = holders(line, who);
        Optional<String> count = line.read(COUNT).map(UserText::key);
        boolean plenty = count.equals(Optional.of(PLENTY));
        boolean refills = giving && line.flag(REFILLS);
        if (refills && (plenty || line.flag(COMMON))) {
            throw new Refusal(
                            "What refills is a number that someone keeps, until their next rest.",
                            "Name a character, and give a count.")
                    .about(REFILLS.typed());
        }
        Function<ToDoubleFunction<Holder>, Command.Change> change =
                amounts -> new Command.Change((before, announcer) -> {
                    World world = before;
                    List<Holder> counting = new ArrayList<>(holders);
                    for (Group group : before.journey().groups()) {
                        // Dropping a plentiful thing with no count, as on leaving a river, ends the plenty but keeps
                        // what they carry.
                        boolean endsPlenty =
                                !giving && count.isEmpty() && group.plenty().contains(thing);
                        if ((plenty || endsPlenty)
                                && counting.removeIf(holder -> holder.group().equals(group.name()))) {
                            world = StoreActions.plenty(world, group.name(), thing, giving, announcer);
                        }
                    }
                    return refills
                            ? StoreActions.refilling(world, counting, thing, amounts, announcer)
                            : StoreActions.stock(
                                    world,
                                    counting,
                                    thing,
                                    holder -> (giving ? 1 : -1) * amounts.applyAsDouble(holder),
                                    announcer);
                });
        if (count.filter(Span::isRolled).isPresent()) {
            return rolled(thing, line.read(COUNT, StoreVerbs::dice).orElseThrow(), holders, change);
        }
        double amount = (plenty ? Optional.<Double>empty() : line.read(COUNT, typed -> amount(typed, thing)))
                .orElse(giving ? usualCount(thing, line.rulebook()) : StoreActions.ALL);
        if (amount == 0 && !giving) {
            throw line.refuse(Message.of(COUNT, " must be more than 0 when taking."))
                    .about(COUNT.typed());
        }
        return change.apply(holder -> amount);
    }

    private static List<Holder> holders(CommandLine line, Who who) {
        List<String> unused = who.characters();
        return line.flag(COMMON)
                ? Stream.concat(
                                who.cover().groups().stream(),
                                who.sheets().stream().map(Sheet::group))
                        .distinct()
                        .map(Holder::common)
                        .toList()
                : who.sheets().stream().map(Holder::of).toList();
    }

    private static double usualCount(String thing, Rulebook rulebook) {
        Item item = rulebook.items().get(thing);
        return item == null ? 1 : item.rules().get().count();
    }

    private static Dice dice(String typed) {
        Dice dice = Dice.parse(typed);
        if (dice.most() < 1 || dice.most() > UserText.LARGEST) {
            throw new Refusal(
                    Refusal.quote(typed) + " must be able to come to between 1 and 1,000,000.", "Change the dice.");
        }
        return dice;
    }

    /** Each holder has a roll of their own. */
    private static Command rolled(
            String thing, Dice dice, List<Holder> holders, Function<ToDoubleFunction<Holder>, Command.Change> change) {
        return new Command.Rolled(thing, dice, holders.stream().map(Holder::say).toList(), totals -> {
            Map<Holder, Integer> rolls = new HashMap<>();
            holders.forEach(holder -> rolls.put(holder, totals.get(rolls.size())));
            return change.apply(holder -> rolls.getOrDefault(holder, 0));
        });
    }
}
