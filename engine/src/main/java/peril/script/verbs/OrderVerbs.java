package peril.script.verbs;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.group.Stores;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.OptionParser;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.script.verbs.triggers.TriggerCheck;
import peril.script.verbs.triggers.Triggers;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.Journey;
import peril.world.Order;
import peril.world.OrderActions;
import peril.world.Trigger;
import peril.world.World;

/** Giving, listing and dropping standing orders. */
final class OrderVerbs {
    private static final String CAUSE = OrderActions.CAUSE;
    private static final Argument TEST = Argument.of("TEST", Argument.Type.TEXT, "a test")
            .offering(world -> Stream.concat(Stream.of("dying", "hp", "has", "at"), Stores.PROVISIONS.stream()));
    private static final Argument THEN = Argument.keyword("then");
    private static final Argument COMMAND =
            Argument.of("COMMAND", Argument.Type.TEXT, "a command").taking(Argument.Extent.REST);
    private static final Argument NUMBER =
            Argument.number("N", Range.from(1), "an order's number").labelled("Number");
    private static final Option ONCE = Option.flag("once", "Fire only once for each character.");

    private static final Option GROUP =
            Option.of("group", Option.Type.TEXT, "Drop it only for this one of its groups.");

    static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of(
                                    "when",
                                    "Give a standing order: the command is played whenever the test becomes true.",
                                    "when party hp under 50% then use them <item>")
                            .taking(Argument.WHO, TEST, THEN, COMMAND)
                            .with(ONCE)
                            .rolling(),
                    OrderVerbs::when),
            new Verb(
                    Usage.of("orders", "List the standing orders.", "orders"),
                    line -> new Command.Change(OrderVerbs::list)),
            new Verb(
                    Usage.of("cancel", "Drop a standing order.", "cancel 2")
                            .taking(NUMBER)
                            .with(GROUP),
                    OrderVerbs::cancel));

    private OrderVerbs() {}

    private static Command when(CommandLine line) {
        List<Words.Word> words = line.takeWords();
        int then = IntStream.range(1, words.size())
                .filter(i -> !words.get(i).quoted()
                        && UserText.key(words.get(i).text()).equals(THEN.name()))
                .findFirst()
                .orElse(words.size());
        OptionParser.Parsed head = OptionParser.only(List.of(ONCE), words.subList(0, then), "when", line::refuse);
        if (head.rest().size() < 2 || then + 1 >= words.size()) {
            throw line.refuse("when needs a name or a group, a test, then, and a command.");
        }
        World world = line.world();

        Who who = Refusal.about(
                Argument.WHO.name(), () -> Who.read(head.rest().get(0).text(), world));
        List<String> unused = who.characters();
        String typed = head.rest().stream().skip(1).map(Words.Word::text).collect(Collectors.joining(" "));
        Trigger test = Refusal.about(TEST.name(), () -> {
            Trigger read = Triggers.read(typed, world.rulebook(), world.ownThings()::contains);
            TriggerCheck.refuseIfNeverTrue(read, who.sheets(), world);
            return read;
        });
        OrderLine command = new OrderLine(Words.retype(words.subList(then + 1, words.size())));
        List<String> newGroups;
        try {
            newGroups = command.check(test, who, world);
        } catch (Refusal refusal) {
            // The fault names an argument of the order's command, so point at the field for that whole command.
            throw refusal.inField(COMMAND.name(), 0);
        }
        boolean once = UserText.yesOrNo(head.options().getOrDefault(ONCE.name(), "no"), Message.of(ONCE));

        return new Command.Change((before, announcer) -> {
            Journey journey = before.journey();
            // A group that the order may make is there from now on, so that later lines can name it.
            for (String group : newGroups) {
                journey = journey.with(journey.groupOrNew(group));
            }
            return OrderActions.give(before.with(journey), who.cover(), test, command, once, announcer);
        });
    }

    private static World list(World world, Command.Announcer announcer) {
        List<Order> orders = world.journey().orders();
        if (orders.isEmpty()) {
            announcer.announce(null, CAUSE, voice -> voice.aside("There are no standing orders."));
        }
        orders.forEach(order -> announcer.announce(null, CAUSE, voice -> voice.aside(OrderActions.say(order, world))));
        return world;
    }

    private static Command cancel(CommandLine line) {
        int number = line.number(NUMBER);
        Order order = line.world().journey().orders().stream()
                .filter(each -> each.number() == number)
                .findFirst()
                .orElseThrow(
                        () -> new Refusal("There is no order " + number + ".", Mend.syntax("List them with: orders"))
                                .about(NUMBER.name()));
        Order.Cover gone = line.read(
                        GROUP,
                        typed -> order.cover().groups().stream()
                                .filter(group -> UserText.key(group).equals(UserText.key(typed)))
                                .findFirst()
                                .map(Order.Cover::of)
                                .orElseThrow(() -> new Refusal(
                                        "Order " + number + " names no group " + Refusal.quote(typed) + ": "
                                                + order.say(line.world()) + ".",
                                        "Name one of its groups, or cancel it for all.")))
                .orElse(Order.Cover.ALL);
        return new Command.Change(
                (world, announcer) -> OrderActions.withdraw(world, each -> each.number() == number, gone, announcer));
    }
}
