package peril.group;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Takes one thing from a group's stocks: what would perish first, then for each taker their own, then the common store, and then the others' in
 * order, the dead's included. What is not at hand is left alone.
 */
public final class Withdrawal {
    private final List<Stores.Stock> stocks;
    private final List<Integer> places = new ArrayList<>();
    private final Map<String, Integer> own = new HashMap<>();
    private final Deque<Integer> perishing = new ArrayDeque<>(0);
    private int firstLeft;
    private double left;

    public Withdrawal(List<Stores.Stock> stocks, String group, String thing) {
        this(stocks, group, thing, stock -> true);
    }

    public Withdrawal(List<Stores.Stock> stocks, String group, String thing, Predicate<Stores.Stock> usable) {
        this.stocks = new ArrayList<>(stocks);
        for (int i = 0; i < stocks.size(); i++) {
            Stores.Stock stock = stocks.get(i);
            if (stock.group().equals(group) && stock.thing().equals(thing) && stock.isAtHand() && usable.test(stock)) {
                if (stock.perishing() > 0) {
                    perishing.add(i);
                }
                places.add(i);
                own.put(stock.bearer(), i);
                left += stock.count();
            }
        }
    }

    /** Takes all of this amount, or nothing if there is not that much. */
    public boolean take(String taker, double amount) {
        if (amount > left) {
            return false;
        }
        left -= amount;
        double wanted = amount;
        while (wanted > 0 && !perishing.isEmpty()) {
            int first = perishing.getFirst();
            double fresh = Math.min(wanted, stocks.get(first).perishing());
            wanted -= fresh - takeAt(first, fresh);
            if (stocks.get(first).perishing() == 0) {
                perishing.removeFirst();
            }
        }
        Integer place = own.get(taker);
        wanted = place == null ? wanted : takeAt(place, wanted);
        while (wanted > 0) {
            wanted = takeAt(places.get(firstLeft), wanted);
            firstLeft += wanted > 0 ? 1 : 0;
        }
        return true;
    }

    /** Gives what is still wanted. */
    private double takeAt(int place, double wanted) {
        Stores.Stock stock = stocks.get(place);
        double taken = Math.min(wanted, stock.count());
        stocks.set(place, stock.less(taken));
        return wanted - taken;
    }

    public double left() {
        return left;
    }

    public List<Stores.Stock> stocks() {
        return stocks;
    }
}
