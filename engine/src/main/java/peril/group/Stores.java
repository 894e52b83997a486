package peril.group;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.hazard.Rulebook;

/**
 * What everyone carries that is counted.
 *
 * @param stocks in the order in which their bearers were added
 * @param lacking who has gone without their share since the last dawn
 */
public record Stores(List<Stock> stocks, Set<Lack> lacking) {
    public static final Stores NONE = new Stores(List.of(), Set.of());
    public static final String FOOD = "food";
    public static final String WATER = "water";

    /** What is eaten and drunk, in days for one person. */
    public static final List<String> PROVISIONS = List.of(FOOD, WATER);

    /** {@code bearer} is a name. */
    public record Stock(String bearer, String group, String thing, double count) {
        Stock with(double next) {
            return new Stock(bearer, group, thing, next);
        }
    }

    /** {@code who} is an id. */
    public record Lack(String who, String thing) {}

    public Stores {
        stocks = List.copyOf(stocks);
        lacking = Set.copyOf(lacking);
    }

    /** Everything that can be counted. */
    public static List<String> things(Rulebook rulebook) {
        return Stream.of(
                        PROVISIONS, rulebook.lights().keySet(), rulebook.items().keySet())
                .flatMap(Collection::stream)
                .toList();
    }

    public double total(String group, String thing) {
        double total = 0;
        for (Stock stock : stocks) {
            total += stock.group.equals(group) && stock.thing.equals(thing) ? stock.count : 0;
        }
        return total;
    }

    /** A stock of each thing that a group has here, and has none of in those stores, though its bearer is still with it. */
    public List<Stock> emptiedIn(Stores after) {
        return after.stocks.stream()
                .filter(stock -> stock.count == 0
                        && after.total(stock.group, stock.thing) == 0
                        && total(stock.group, stock.thing) > 0)
                .toList();
    }

    public boolean isLacking(String id) {
        return !lacking.isEmpty() && PROVISIONS.stream().anyMatch(thing -> lacking.contains(new Lack(id, thing)));
    }

    public Stores withStocks(List<Stock> next) {
        return new Stores(next, lacking);
    }

    public Stores map(UnaryOperator<Stock> change) {
        return stocks.isEmpty() ? this : withStocks(stocks.stream().map(change).toList());
    }

    /** With one taken for this character. The group must have one. */
    public Stores lessOne(Sheet who, String thing) {
        Withdrawal withdrawal = new Withdrawal(stocks, who.group(), thing);
        withdrawal.take(who.name(), 1);
        return withStocks(withdrawal.stocks());
    }
}
