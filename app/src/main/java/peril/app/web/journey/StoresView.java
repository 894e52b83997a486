package peril.app.web.journey;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.web.layout.ShownGroup;
import peril.creature.Routine;
import peril.group.Group;
import peril.group.Stores;
import peril.group.Supply;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;

/** A group's stores, and the commands that make one a little more or less. */
public record StoresView(ShownGroup group) {
    List<Supply> all() {
        return group.world().supplies(group.group());
    }

    /** The stores to show. Lights are left to their own panel, except in a crowd, which is too large for that panel. */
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

    /** The stocks of it that are not empty, the common one first. */
    List<Stores.Stock> held(Supply supply) {
        return stocks(supply).stream().filter(stock -> stock.count() > 0).toList();
    }

    /** What is not in the count: what a rest brings back, and what will not keep. */
    List<String> notes(Supply supply) {
        return Stream.concat(
                        stocks(supply).stream()
                                .flatMap(stock -> Stream.ofNullable(stock.refill())
                                        .map(refill -> stock.bearer() + " has " + English.decimal(refill.count())
                                                + " after each rest"))
                                .limit(Group.LARGEST_PARTY),
                        Stream.of(supply.perishing())
                                .filter(count -> count > 0)
                                .map(count -> English.decimal(count) + " will not keep past dawn"))
                .toList();
    }

    /** "common store 40", "Mule 50". */
    static String say(Stores.Stock stock) {
        return (stock.isCommon() ? "common store" : stock.bearer()) + " " + English.decimal(stock.count());
    }

    /** "common store 40, Mule 50, Doc 2". */
    String carriers(Supply supply) {
        List<Stores.Stock> stocks = held(supply);
        return stocks.size() > Group.LARGEST_PARTY
                ? English.decimal(supply.count()) + " among " + stocks.size()
                : stocks.stream().map(StoresView::say).collect(Collectors.joining(", "));
    }

    /** It goes to the common store, unless it is someone's spell. */
    List<String> more(Supply supply) {
        String bearer = stocks(supply).stream()
                .filter(Stores.Stock::refills)
                .map(Stores.Stock::bearer)
                .findFirst()
                .orElse(Stores.COMMON);
        return List.of(line("give", bearer, supply.thing(), English.decimal(step(supply))));
    }

    /** The commands that leave them with about so much; none if they have it. */
    public List<String> setting(Supply supply, double count) {
        double more = count - supply.count();
        return more == 0
                ? List.of()
                : more > 0 ? List.of(line("give", Stores.COMMON, supply.thing(), halves(more))) : fewer(supply, -more);
    }

    List<String> fewer(Supply supply) {
        return fewer(supply, step(supply));
    }

    /** It comes from the common store, and then from the carriers in turn. */
    List<String> fewer(Supply supply, double amount) {
        List<String> lines = new ArrayList<>();
        Map<Double, StringJoiner> bearers = new LinkedHashMap<>();
        double wanted = amount;
        for (Stores.Stock stock : held(supply)) {
            double taken = Math.min(wanted, stock.count());
            wanted -= taken;
            if (stock.isCommon()) {
                lines.add(line("take", Stores.COMMON, supply.thing(), halves(taken)));
            } else if (taken > 0) {
                bearers.computeIfAbsent(taken, unused -> new StringJoiner(",")).add(stock.bearer());
            }
        }
        bearers.forEach((taken, who) -> lines.add(line("take", who.toString(), supply.thing(), halves(taken))));
        if (lines.isEmpty()) {
            throw new Refusal("There is no " + name(supply.thing()) + " left to take.");
        }
        return lines;
    }

    /** Rounds up to a half. Short shares may leave a quarter, which a command does not accept. */
    private static String halves(double amount) {
        return English.decimal(Math.ceil(2 * amount) / 2);
    }

    /** The commands that put in the common store the food and water that a few carry for all. */
    List<String> pooling() {
        return all().stream()
                .filter(supply -> Stores.PROVISIONS.contains(supply.thing()) && HandForm.hasCommonStore(group))
                .filter(supply -> {
                    long carriers = held(supply).stream()
                            .filter(stock -> !stock.isCommon())
                            .count();
                    return carriers > 0 && carriers < group.living().size();
                })
                .map(supply -> "hand " + group.word() + " " + supply.thing() + " --count all --to " + group.word())
                .toList();
    }

    String togglePlenty(String thing) {
        return line(group.group().plenty().contains(thing) ? "take" : "give", group.everyone(), thing, "plenty");
    }

    /** {@code who} may be {@link Stores#COMMON}. */
    String line(String verb, String who, String thing, String count) {
        boolean common = who.equals(Stores.COMMON);
        return verb + " " + (common ? group.who() : Words.quote(who)) + " " + Words.quote(thing) + " --count "
                + Words.quote(count) + (common ? " --common" : "");
    }

    boolean allEat(Routine.Rations rations) {
        return group.living().stream()
                .allMatch(member -> member.sheet().routine().rations() == rations);
    }

    boolean allDrink(Routine.Rations rations) {
        return group.living().stream()
                .allMatch(member -> member.sheet().routine().water() == rations);
    }
}
