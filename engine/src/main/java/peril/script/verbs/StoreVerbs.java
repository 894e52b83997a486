package peril.script.verbs;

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
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.journey.Doses;
import peril.journey.ItemUse;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.StoreActions;
import peril.world.World;

/** Food, water, lights and items, which a group may count. */
final class StoreVerbs {
    static final Option COUNT =
            Option.of("count", Option.Type.TEXT, "For food, water, a light or an item: how many, or plenty.");

    static final Verb USE =
            new Verb("use WHO ITEM", "Use medicine or another item.", "use Scout stimpak", List.of(), StoreVerbs::use);

    private static final String PLENTY = "plenty";
    private static final Pattern BARE_COUNT = Pattern.compile("^([\\d.]{1,9}|plenty) | ([\\d.]{1,9}|plenty)$");
    private static final Pattern HALVES = Pattern.compile("(?=\\.?\\d)(\\d{0,7})(?:\\.(?:0+|(50*)))?");

    private StoreVerbs() {}

    /** Gear of a pack's own wins over food and water, which are newer words. */
    static boolean isCounted(String typed, Rulebook rulebook) {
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

    /** Days of food or water, which may end in a half; {@code what} names it in a refusal. */
    static double days(String typed, String what) {
        Matcher form = HALVES.matcher(UserText.key(typed));
        if (!form.matches() || Double.parseDouble(form.group()) > UserText.LARGEST) {
            throw new Refusal(
                    what + " cannot be " + Refusal.quote(typed) + ".",
                    "Give a number from 0 to 1000000, whole or ending in .5.");
        }
        return Double.parseDouble(form.group());
    }

    static Command hand(CommandLine line, Who who, String thing, boolean giving) {
        List<String> bearers = who.characters();
        Optional<String> count = line.option(COUNT.name());
        boolean plenty = count.map(UserText::key).equals(Optional.of(PLENTY));

        double amount = count.filter(typed -> !plenty)
                .map(typed -> Stores.PROVISIONS.contains(thing)
                        ? days(typed, "--count")
                        : UserText.whole(typed, "--count", 0, UserText.LARGEST))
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
        Item item = line.rulebook().item(line.rest("an item"));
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
                new Command.Act(step -> Doses.take(step, item), null, false, item.id()));
    }
}
