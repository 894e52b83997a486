package peril.group;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes one thing from a group's stocks: for each taker their own first, then the common store, and then the others' in
 * order, the dead's included.
 */
public final class Withdrawal {
    private final List<Stores.Stock> stocks;
    private final List<Integer> places = new ArrayList<>();
    private final Map<String, Integer> own = new HashMap<>();
    private int firstLeft;
    private double left;

    public Withdrawal(List<Stores.Stock> stocks, String group, String thing) {
        this.stocks = new ArrayList<>(stocks);
        for (int i = 0; i < stocks.size(); i++) {
            Stores.Stock stock = stocks.get(i);
            if (stock.group().equals(group) && stock.thing().equals(thing)) {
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
        Integer place = own.get(taker);
        double wanted = place == null ? amount : takeAt(place, amount);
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
        stocks.set(place, stock.with(stock.count() - taken));
        return wanted - taken;
    }

    public double left() {
        return left;
    }

    public List<Stores.Stock> stocks() {
        return stocks;
    }
}
