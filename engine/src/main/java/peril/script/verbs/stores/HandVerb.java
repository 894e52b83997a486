package peril.script.verbs.stores;

import java.util.List;
import java.util.stream.Stream;
import peril.creature.Gear;
import peril.creature.Sheet;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.Holder;
import peril.world.StoreActions;
import peril.world.StoreTransfers;

/** Passing things on: between characters, common stores and groups. */
public final class HandVerb {

    private static final Option COUNT = Option.of(
                    "count", Option.Type.TEXT, "For food, water, a light or an item: how many, or all. Default: 1.")
            .labelled("How many");
    private static final Option TO = Option.of(
                    "to", Option.Type.TEXT, "Who gets it. A group's name means its common store.")
            .needed();

    public static final Verb HAND = new Verb(
            Usage.of(
                            "hand",
                            "Pass on what someone carries, or some of a group's stores.",
                            "hand Doc torch --count 2 --to Scout")
                    .taking(Argument.WHO, GearVerbs.THING)
                    .with(COUNT, TO)
                    .rolling(),
            HandVerb::hand);

    private HandVerb() {}

    private static Command hand(CommandLine line) {
        Who givers = line.who();
        Who receivers = line.read(TO, typed -> Who.read(typed, line.world())).orElseThrow();
        return line.read(
                GearVerbs.THING,
                typed -> StoreVerbs.isCounted(typed, line.world())
                        ? stock(line, holders(givers), holders(receivers), Rulebook.id(typed))
                        : gear(line, givers, receivers, typed));
    }

    private static List<Holder> holders(Who who) {
        List<String> unused = who.characters();
        return Stream.concat(
                        who.cover().groups().stream().distinct().map(Holder::common),
                        who.sheets().stream()
                                .filter(sheet -> who.all() || who.cover().ids().contains(sheet.id()))
                                .map(Holder::of))
                .toList();
    }

    private static Command stock(CommandLine line, List<Holder> givers, List<Holder> receivers, String thing) {
        double amount = line.read(
                        COUNT,
                        typed -> UserText.key(typed).equals(Who.ALL)
                                ? StoreActions.ALL
                                : StoreVerbs.amount(typed, thing))
                .orElse(1.0);
        if (amount == 0) {
            throw line.refuse(Message.of("hand needs a ")
                            .then(Message.option(COUNT.name()))
                            .then(" of more than 0."))
                    .about(COUNT.typed());
        }
        if (givers.isEmpty() || receivers.isEmpty()) {
            throw line.refuse("There is nobody to hand anything to.");
        }
        if (receivers.size() > 1 && (givers.size() > 1 || amount == StoreActions.ALL)) {
            throw new Refusal(
                            "That does not say who gets how much.",
                            "Hand it to one at a time, or to a group for its common store.")
                    .about(TO.typed());
        }
        if (givers.equals(receivers) && !givers.get(0).isCommon()) {
            throw toThemselves(givers.get(0).bearer());
        }
        return new Command.Change(
                (world, announcer) -> StoreTransfers.hand(world, givers, receivers, thing, amount, announcer));
    }

    private static Refusal toThemselves(String name) {
        return new Refusal(name + " would hand it to themselves.", "Name someone else.").about(TO.typed());
    }

    private static Command gear(CommandLine line, Who givers, Who receivers, String typed) {
        GearVerbs.refuseAsCounted(line, typed);
        Gear gear = line.rulebook().gear(typed);
        if (gear.trait()) {
            throw new Refusal(Refusal.quote(typed) + " is a trait, which cannot be handed over.", "Use give and take.");
        }
        if (givers.characters().size() != 1 || receivers.characters().size() != 1) {
            throw new Refusal("Gear goes from one character to another.", "Name one of each.");
        }
        Sheet giver = givers.sheets().get(0);
        Sheet receiver = receivers.sheets().get(0);
        if (giver.id().equals(receiver.id())) {
            throw toThemselves(giver.name());
        }
        if (!giver.gear().contains(gear)) {
            throw new Refusal(giver.name() + " has no " + gear.name() + ".", "Name whoever has it, or use give.");
        }
        if (receiver.gear().contains(gear)) {
            throw new Refusal(receiver.name() + " has " + gear.name() + " already.", "Name someone else.")
                    .about(TO.typed());
        }
        // The dead may be looted.
        Command.Act swap = Command.Act.editing(
                sheet -> GearVerbs.changed(sheet, List.of(gear), sheet.id().equals(receiver.id())),
                before -> before.id().equals(giver.id())
                        ? "Hands " + gear.name() + " to " + receiver.name() + "."
                        : "Now has " + gear.name() + ".");
        return Who.read(giver.name() + "," + receiver.name(), line.world())
                .each(new Command.Act(swap.work(), swap.edit(), true));
    }
}
