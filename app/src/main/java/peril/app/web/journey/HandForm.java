package peril.app.web.journey;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.layout.ShownGroup;
import peril.creature.Gear;
import peril.group.Stores;
import peril.hazard.Creature;

/** Who hands what over, and to whom they could. {@code given} may name the giver and the thing. */
record HandForm(ShownGroup group, FormData given) {
    /** Whether a command can name it, which it cannot if a character has taken the group's name. */
    static boolean hasCommonStore(ShownGroup group) {
        return group.everyone().equals(group.name());
    }

    /** The address of this form for a stock. */
    static String link(Stores.Stock stock) {
        return Html.link(
                "ask",
                "verb",
                "hand",
                "who",
                stock.isCommon() ? stock.group() : stock.bearer(),
                "THING",
                stock.thing());
    }

    private Stream<Stores.Stock> stocks() {
        return group.world().journey().stores().stocks().stream()
                .filter(stock -> stock.group().equals(group.name()) && stock.count() > 0);
    }

    /** What the giver has comes first. */
    List<String> things() {
        String giver = given.get("who");
        return Stream.of(
                        stocks().filter(stock -> stock.bearer().equals(giver)).map(Stores.Stock::thing),
                        gear(group.members().stream()
                                .filter(member -> member.name().equals(giver))),
                        stocks().map(Stores.Stock::thing),
                        gear(group.members().stream()))
                .flatMap(each -> each)
                .distinct()
                .toList();
    }

    private static Stream<String> gear(Stream<Creature> owners) {
        return owners.flatMap(owner -> owner.sheet().gear().stream())
                .filter(gear -> !gear.trait())
                .map(Gear::id);
    }

    /** The common store, and then the members, each as a command names it and as the GM reads it. */
    private Map<String, String> holders(List<Creature> members) {
        Map<String, String> holders = new LinkedHashMap<>();
        if (hasCommonStore(group)) {
            holders.put(group.name(), "Common store");
        }
        group.offered(members).forEach(member -> holders.put(member.name(), member.name()));
        return holders;
    }

    List<Input> inputs() {
        Map<String, String> givers = holders(group.members());
        if (given.has("who")) {
            givers.putIfAbsent(given.get("who"), given.get("who"));
        }
        return List.of(
                Input.select("who", "From", List.copyOf(givers.keySet()))
                        .titled(givers)
                        .keeping(given),
                Input.select("THING", "What", things()).keeping(given),
                Input.text("--count", "How many", List.of("1", "2", "3", "5", "10", "all"))
                        .otherwise("1"));
    }

    /** The living, and the common stores of this group and of the others. */
    Map<String, String> receivers() {
        Map<String, String> receivers = holders(group.living());
        for (ShownGroup other : ShownGroup.all(group.world())) {
            if (hasCommonStore(other)) {
                receivers.putIfAbsent(other.name(), "The store of " + other.title());
            }
        }
        return receivers;
    }
}
