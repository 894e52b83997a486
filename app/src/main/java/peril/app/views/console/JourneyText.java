package peril.app.views.console;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.views.GroupView;
import peril.app.views.RouteView;
import peril.creature.Sheet;
import peril.group.Supply;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.text.English;
import peril.units.Clock;
import peril.world.World;

/** Groups, stores, weather, orders and turns in words, for the GM. Nothing is said of what a table does not use. */
final class JourneyText {
    private JourneyText() {}

    /** Each group's members as {@code rows} gives them, or a crowd's totals; then what the group has. Objects come last. */
    static List<String> groups(World world, Function<List<Creature>, List<String>> rows) {
        return Stream.concat(peopled(world, rows).stream(), leftBehind(world)).toList();
    }

    /** What lies where nobody is any more, such as the load of a mule that was removed. */
    private static Stream<String> leftBehind(World world) {
        return world.journey().groups().stream()
                .filter(group -> world.members(group.name()).isEmpty())
                .flatMap(group -> SheetText.listed(
                        "Left behind in " + group.name(),
                        world.supplies(group).stream()
                                .filter(supply -> supply.count() > 0)
                                .map(supply -> supply.thing().replace('-', ' ') + " " + English.decimal(supply.count()))
                                .toList()));
    }

    private static List<String> peopled(World world, Function<List<Creature>, List<String>> rows) {
        List<GroupView> groups = GroupView.all(world);
        if (groups.stream().allMatch(group -> group.name().equals(Sheet.PARTY))) {
            return Stream.concat(
                            rows.apply(world.creatures()).stream(),
                            groups.stream().flatMap(group -> about(group, world)))
                    .toList();
        }
        List<String> lines = new ArrayList<>();
        for (GroupView group : groups) {
            lines.add("Group " + group.name() + (group.isSummedUp() ? ": " + group.totals() : ""));
            Stream.concat(
                            group.isSummedUp() ? Stream.empty() : rows.apply(group.members()).stream(),
                            about(group, world))
                    .forEach(line -> lines.add("  " + line));
        }
        lines.addAll(
                rows.apply(world.creatures().stream().filter(Creature::isObject).toList()));
        return lines;
    }

    /** Lights are left to the list of lights. */
    static Stream<String> about(GroupView group, World world) {
        List<String> stores = group.stores().stream()
                .filter(supply -> !world.rulebook().lights().containsKey(supply.thing()))
                .map(JourneyText::say)
                .toList();
        return Stream.of(
                        RouteView.of(world, group.name()).stream().flatMap(JourneyText::say),
                        SheetText.listed("Stores", stores),
                        SheetText.listed("Weather", group.today() == null ? List.of() : List.of(group.sayWeather())),
                        SheetText.listed(
                                "Mingling",
                                group.meets() == 0
                                        ? List.of()
                                        : List.of("each contagious member meets " + group.meets())))
                .flatMap(lines -> lines);
    }

    private static Stream<String> say(RouteView route) {
        Stream<String> shortfalls = route.shortfalls().stream()
                .map(lack -> English.capital(lack.thing()) + " falls short on Day " + Clock.day(lack.from())
                        + ": they need " + English.decimal(lack.missing()) + " more.");
        return Stream.concat(
                Stream.of(Stream.concat(Stream.of("Route:", route.progress(), route.outlook()), shortfalls)
                        .collect(Collectors.joining(" "))
                        .strip()),
                Stream.of("March: " + route.march())
                        .filter(line -> !route.march().isEmpty()));
    }

    private static String say(Supply supply) {
        String count = supply.daysLeft().isEmpty() || supply.count() == 0 ? "" : English.decimal(supply.count()) + " ";
        return supply.thing().replace('-', ' ') + " "
                + (count.isEmpty() ? supply.say() : count + "(" + supply.say() + ")");
    }

    static Stream<String> orders(World world) {
        return world.journey().orders().stream().map(order -> order.number() + "  " + order.say(world));
    }

    /** "Round 2: Doc's turn. Then Wire, Scorpion."; nothing outside a fight. */
    static Stream<String> turns(World world) {
        Turns turns = world.journey().turns();
        if (turns == null || turns.isRoundOver()) {
            return Stream.empty();
        }
        String later = turns.later().stream()
                .flatMap(id -> world.withId(id).stream())
                .filter(each -> !each.vitals().isDead())
                .map(Creature::name)
                .collect(Collectors.joining(", "));
        String whose = GroupView.whoseTurn(world);
        return Stream.of("Round " + turns.round() + ": "
                + (whose.isEmpty() ? "the turn of someone who has left." : whose + "'s turn.")
                + (later.isEmpty() ? "" : " Then " + later + "."));
    }

    /** For the name of each member of a crowd that is summed up, the crowd's. */
    static Map<String, String> crowds(World world) {
        Map<String, String> crowds = new HashMap<>();
        GroupView.all(world).stream()
                .filter(GroupView::isSummedUp)
                .forEach(crowd -> crowd.members().forEach(member -> crowds.put(member.name(), crowd.name())));
        return crowds;
    }
}
