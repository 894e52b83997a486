package peril.group;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    private static final Pattern OWN_THING = Pattern.compile("\\p{L}[\\p{L}\\d'-]{0,59}");

    /**
     * What one holder has of one thing.
     *
     * @param bearer a name, or {@link #COMMON}
     * @param perishing how much of the count is lost if the next meal leaves it
     * @param refill null unless the count returns after each of the bearer's rests
     */
    public record Stock(
            String bearer,
            String group,
            String thing,
            double count,
            double perishing,
            @Nullable Refill refill) {
        public Stock(String bearer, String group, String thing, double count) {
            this(bearer, group, thing, count, 0, null);
        }

        public boolean isCommon() {
            return bearer.equals(COMMON);
        }

        public boolean refills() {
            return refill != null;
        }

        /** Whether it can be spent now. */
        public boolean isAtHand() {
            return refill == null || refill.atHand();
        }

        /** What would perish goes first. */
        public Stock less(double taken) {
            return less(taken, Math.min(taken, perishing));
        }

        public Stock less(double taken, double ofThePerishing) {
            return plus(-taken, -ofThePerishing);
        }

        public Stock plus(double more, double ofItPerishing) {
            return new Stock(bearer, group, thing, count + more, perishing + ofItPerishing, refill);
        }

        public Stock with(@Nullable Refill next) {
            return new Stock(bearer, group, thing, count, perishing, next);
        }

        /** At the count to which it refills. */
        public Stock refilled() {
            return refill == null ? this : new Stock(bearer, group, thing, refill.count(), 0, refill);
        }

        public Stock heldBy(String nextBearer, String nextGroup) {
            return new Stock(nextBearer, nextGroup, thing, count, perishing, refill);
        }
    }

    /**
     * The count to which a stock returns.
     *
     * @param atHand whether its bearer is up and not helpless, without which it is not spent. Play keeps this in line.
     */
    public record Refill(double count, boolean atHand) {}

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

    /** Whether this id will do for a thing of the GM's own. */
    public static boolean isOwnThing(String id) {
        return OWN_THING.matcher(id).matches();
    }

    /** Everything that the packs say can be counted. */
    public static List<String> things(Rulebook rulebook) {
        return Stream.of(
                        PROVISIONS, rulebook.lights().keySet(), rulebook.items().keySet())
                .flatMap(Collection::stream)
                .toList();
    }

    public double total(String group, String thing) {
        return sum(group, thing, Stock::count);
    }

    /** How much of the total can be spent now. */
    public double atHand(String group, String thing) {
        return sum(group, thing, stock -> stock.isAtHand() ? stock.count : 0);
    }

    /** How much of the total the next meal must eat, or lose. */
    public double perishing(String group, String thing) {
        return sum(group, thing, Stock::perishing);
    }

    /** Whether there is none, and none that a rest will bring back. */
    public boolean isOutOf(String group, String thing) {
        return sum(group, thing, stock -> stock.count + (stock.refill == null ? 0 : stock.refill.count)) == 0;
    }

    private double sum(String group, String thing, ToDoubleFunction<Stock> part) {
        double total = 0;
        for (Stock stock : stocks) {
            total += stock.group.equals(group) && stock.thing.equals(thing) ? part.applyAsDouble(stock) : 0;
        }
        return total;
    }

    /**
     * The stocks that have run out between these stores and the later ones. A thing that only left the group with its
     * bearer does not count.
     */
    public List<Stock> emptiedIn(Stores after) {
        return after.stocks.stream()
                .filter(stock -> stock.count == 0
                        && after.isOutOf(stock.group, stock.thing)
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
        return lessOne(who, thing, stock -> true);
    }

    /** The same, from only such stocks. */
    public Stores lessOne(Sheet who, String thing, Predicate<Stock> usable) {
        Withdrawal withdrawal = new Withdrawal(stocks, who.group(), thing, usable);
        withdrawal.take(who.name(), 1);
        return withStocks(withdrawal.stocks());
    }
}
