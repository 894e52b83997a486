package peril.script.verbs.stores;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import peril.creature.Bonus;
import peril.creature.FirstAid;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.group.Tie;
import peril.hazard.Item;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.item.Dose;
import peril.item.ItemUse;
import peril.journey.Haul;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.English;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Range;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/** Using medicine, a kit or a spell. */
public final class UseVerb {
    private static final Tie GIVEN = Tie.members("one uses an item on another");
    private static final Argument ITEM = Argument.of("ITEM", Argument.Type.TEXT, "an item")
            .taking(Argument.Extent.REST)
            .offering(world ->
                    Stream.concat(Catalog.of(world).items().stream().map(Item::id), world.ownThings().stream()));
    private static final Option BY = Option.of(
                    "by", Option.Type.TEXT, "Who gives it, and rolls. For a check, the most skilled unless told.")
            .labelled("Given by");
    private static final Option PLUS = Option.number(
                    "plus",
                    new Range(-Bonus.LARGEST, Bonus.LARGEST),
                    "Added to its healing, as a caster's modifier is.")
            .labelled("Added to the healing");
    private static final Option DC = Option.number(
            "dc", new Range(0, 1000), "Replaces the DC of its check. One that the book lists adds its own healing.");

    public static final Verb USE = new Verb(
            Usage.of("use", "Use medicine, a spell or another item.", "use Scout <item>")
                    .taking(Argument.WHO, ITEM)
                    .with(BY, PLUS, DC)
                    .rolling(),
            UseVerb::use);

    private UseVerb() {}

    private static Command use(CommandLine line) {
        Who who = line.who();
        World world = line.world();
        Item item = line.read(ITEM, typed -> item(typed, world));
        Item.Rules rules = adjusted(item, line);
        Optional<Sheet> giver =
                line.read(BY, typed -> giver(world.creature(typed).sheet(), item));
        Dose dose = new Dose(item, rules, giver.map(Sheet::id).orElse(""));
        List<Need> needs = Stream.concat(
                        rules.needs(), Stream.of(ofUse(item, line.rulebook()), withGiver(dose, giver, world)))
                .toList();
        Command.Each each = who.each(
                sheet -> sheet.isObject() ? Who.ifObject(sheet) : sheet.lacks(item.id(), needs.stream()),
                Command.Act.using(dose).hauling(Haul.thingsIn(rules.all())));
        boolean alone = giver.map(by -> each.who().equals(List.of(by.name())))
                .orElseGet(() -> !dose.needsGiver()
                        || who.sheets().stream()
                                .map(Sheet::group)
                                .distinct()
                                .allMatch(group -> world.members(group).size() == 1));
        return alone ? each : each.with(each.act().tying(GIVEN));
    }

    private static Item.Rules adjusted(Item item, CommandLine line) {
        Item.Rules rules = item.rules().get();
        Optional<Integer> plus = line.read(PLUS, typed -> {
            if (!rules.heals()) {
                throw new Refusal(English.capital(item.name()) + " heals no hit points.", leaveOut(PLUS));
            }
            return PLUS.number(typed);
        });
        Optional<Integer> dc = line.read(DC, typed -> {
            if (rules.check() == null) {
                throw new Refusal(English.capital(item.name()) + " has no check.", leaveOut(DC));
            }
            return DC.number(typed);
        });
        return rules.adjusted(plus.or(() -> dc.map(rules::earnedAt)).orElse(0), dc.orElse(null));
    }

    private static Mend leaveOut(Option option) {
        return Mend.advice("Leave out ", option, ".");
    }

    /** A thing of the GM's own is only counted off. */
    private static Item item(String typed, World world) {
        String id = Rulebook.id(typed);
        return world.ownThings().contains(id)
                ? new Item(id, "", "", () -> Item.Rules.NONE)
                : world.rulebook().item(typed);
    }

    private static Sheet giver(Sheet sheet, Item item) {
        whyUnable(sheet, item).ifPresent(fault -> {
            throw new Refusal(List.of(fault));
        });
        return sheet;
    }

    private static Optional<Fault> whyUnable(Sheet sheet, Item item) {
        if (sheet.isObject() || !sheet.protection(FirstAid.ANIMAL).isEmpty()) {
            return Optional.of(Fault.of(
                    sheet.name() + " is " + (sheet.isObject() ? "an object" : "an animal") + ", and cannot use "
                            + item.name() + " on anyone.",
                    "Name someone else."));
        }
        Item.SkillCheck check = item.rules().get().check();
        return check == null ? Optional.empty() : sheet.lacks(item.name(), check.needs());
    }

    /** Requires a giver in the patient's group. Each group is searched only once, since it may be a crowd. */
    private static Need withGiver(Dose dose, Optional<Sheet> giver, World world) {
        Map<String, Boolean> skilled = new HashMap<>();
        return (sheet, what) -> {
            if (giver.isPresent()) {
                return giver.filter(by -> !by.group().equals(sheet.group()))
                        .map(by -> Fault.of(
                                sheet.name() + " is not in " + by.name() + "'s group.",
                                "Move one of them, or name another to give it."));
            }
            boolean anyone = !dose.needsGiver()
                    || skilled.computeIfAbsent(
                            sheet.group(),
                            group -> world.members(group).stream()
                                    .anyMatch(member -> whyUnable(member.sheet(), dose.item())
                                            .isEmpty()));
            return anyone ? Optional.empty() : whyUnable(sheet, dose.item());
        };
    }

    /**
     * Requires that the item could be of use. The answer is cached for each kind of sheet, since a crowd has few
     * kinds.
     */
    private static Need ofUse(Item item, Rulebook rulebook) {
        Map<List<Object>, String> useless = new HashMap<>();
        return (sheet, what) -> {
            String why = useless.computeIfAbsent(
                    List.of(sheet.game(), sheet.stats().toMap().keySet()),
                    sort -> ItemUse.whyUseless(item, sheet, rulebook));
            return why.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Fault.of(
                            sheet.name() + " has no use for " + item.name() + ": " + why + ".", "Name someone else."));
        };
    }
}
