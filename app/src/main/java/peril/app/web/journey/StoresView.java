package peril.app.web.journey;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import peril.app.web.layout.ShownGroup;
import peril.creature.Routine;
import peril.group.Group;
import peril.group.Stores;
import peril.group.Supply;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;

/** A group's stores, and the commands that make one a little more or less. */
record StoresView(ShownGroup group) {
    List<Supply> all() {
        return group.world().supplies(group.group());
    }

    /** Lights have a panel of their own, which says who carries them, and so cannot serve a crowd. */
    List<Supply> onScreen() {
        return all().stream()
                .filter(supply ->
                        group.isCrowd() || !group.world().rulebook().lights().containsKey(supply.thing()))
                .toList();
    }

    Supply find(String thing) {
        return all().stream()
                .filter(supply -> supply.thing().equals(thing))
                .findFirst()
                .orElseThrow(() -> new Refusal("That is no longer in the stores.", "Add it under Stores."));
    }

    boolean isItem(Supply supply) {
        return group.world().rulebook().items().containsKey(supply.thing());
    }

    static boolean isLow(Supply supply) {
        return !supply.plenty() && (supply.count() == 0 || supply.daysLeft().orElse(Long.MAX_VALUE) < 2);
    }

    static String name(String thing) {
        return thing.replace('-', ' ');
    }

    /** A day's worth for everyone, in the halves that can be given; or else one. */
    private static double step(Supply supply) {
        return supply.eachDay() == 0 ? 1 : Math.ceil(2 * supply.eachDay()) / 2;
    }

    private List<Stores.Stock> stocks(Supply supply) {
        return group.world().journey().stores().stocks().stream()
                .filter(stock ->
                        stock.group().equals(group.name()) && stock.thing().equals(supply.thing()))
                .toList();
    }

    /** "Mule 50, Doc 2". */
    String carriers(Supply supply) {
        List<Stores.Stock> stocks =
                stocks(supply).stream().filter(stock -> stock.count() > 0).toList();
        return stocks.size() > Group.LARGEST_PARTY
                ? English.decimal(supply.count()) + " among " + stocks.size()
                : stocks.stream()
                        .map(stock -> stock.bearer() + " " + English.decimal(stock.count()))
                        .collect(Collectors.joining(", "));
    }

    /** Whoever carries the most of it. */
    Optional<String> carrier(Supply supply) {
        return stocks(supply).stream()
                .max(Comparator.comparingDouble(Stores.Stock::count))
                .map(Stores.Stock::bearer);
    }

    List<String> more(Supply supply) {
        String bearer = carrier(supply).orElseGet(() -> group.members().get(0).name());
        return List.of(line("give", bearer, supply.thing(), English.decimal(step(supply))));
    }

    /** It comes from the carriers in turn. */
    List<String> fewer(Supply supply) {
        Map<Double, StringJoiner> bearers = new LinkedHashMap<>();
        double wanted = step(supply);
        for (Stores.Stock stock : stocks(supply)) {
            double taken = Math.min(wanted, stock.count());
            if (taken > 0) {
                bearers.computeIfAbsent(taken, unused -> new StringJoiner(",")).add(stock.bearer());
                wanted -= taken;
            }
        }
        if (bearers.isEmpty()) {
            throw new Refusal("There is no " + name(supply.thing()) + " left to take.");
        }
        return bearers.entrySet().stream()
                .map(each -> line("take", each.getValue().toString(), supply.thing(), English.decimal(each.getKey())))
                .toList();
    }

    String togglePlenty(String thing) {
        return line(group.group().plenty().contains(thing) ? "take" : "give", group.everyone(), thing, "plenty");
    }

    private static String line(String verb, String who, String thing, String count) {
        return verb + " " + Words.quote(who) + " " + Words.quote(thing) + " --count " + count;
    }

    boolean areAllOn(Routine.Rations rations) {
        return group.living().stream()
                .allMatch(member -> member.sheet().routine().rations() == rations);
    }
}
