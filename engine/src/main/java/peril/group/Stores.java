package peril.group;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.hazard.Rulebook;

/**
 * All that is counted: what everyone carries, and what lies in the common stores.
 *
 * @param stocks the common ones, and then the rest in the order in which their bearers were added
 * @param lacking who has gone without their share since the last dawn
 * @param halved who had half a share at their last meal: of water for any reason, or of food for want of more
 */
public record Stores(List<Stock> stocks, Set<Lack> lacking, Set<Lack> halved) {
    public static final Stores NONE = new Stores(List.of(), Set.of(), Set.of());
    public static final String FOOD = "food";
    public static final String WATER = "water";

    /** What is eaten and drunk, in days for one person. */
    public static final List<String> PROVISIONS = List.of(FOOD, WATER);

    /** The bearer of what lies in a group's common store. No name is empty. */
    public static final String COMMON = "";

    /** {@code bearer} is a name, or {@link #COMMON}. */
    public record Stock(String bearer, String group, String thing, double count) {
        public boolean isCommon() {
            return bearer.equals(COMMON);
        }

        Stock with(double next) {
            return new Stock(bearer, group, thing, next);
        }
    }

    /** {@code who} is an id. */
    public record Lack(String who, String thing) {
        /** Spread out, as a crowd's ids have hashes that lie together, which makes an immutable set very slow. */
        @Override
        public int hashCode() {
            return Integer.reverse((who.hashCode() * 31 + thing.hashCode()) * 0x9e3779b9);
        }
    }

    public Stores {
        stocks = List.copyOf(stocks);
        lacking = Set.copyOf(lacking);
        halved = Set.copyOf(halved);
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

    /** Whether they had less than a whole share of this at their last meal. Half rations of food do not count. */
    public boolean wentShort(String id, String thing) {
        return had(id, thing) != Helping.Size.WHOLE;
    }

    Helping.Size had(String id, String thing) {
        if (lacking.isEmpty() && halved.isEmpty()) {
            return Helping.Size.WHOLE;
        }
        Lack lack = new Lack(id, thing);
        return lacking.contains(lack)
                ? Helping.Size.NONE
                : halved.contains(lack) ? Helping.Size.HALF : Helping.Size.WHOLE;
    }

    /** With no memory of these characters' meals. */
    public Stores forgetting(Set<String> ids) {
        Predicate<Lack> stays = lack -> !ids.contains(lack.who());
        return new Stores(
                stocks,
                lacking.stream().filter(stays).collect(Collectors.toSet()),
                halved.stream().filter(stays).collect(Collectors.toSet()));
    }

    public Stores withStocks(List<Stock> next) {
        return new Stores(next, lacking, halved);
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
