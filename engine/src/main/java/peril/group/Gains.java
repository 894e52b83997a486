package peril.group;

import java.util.ArrayList;
import java.util.List;
import peril.hazard.Item;
import peril.text.English;
import peril.text.UserText;

/** What a group finds, makes or loses. Only a thing that it counts is changed. */
public final class Gains {
    private static final String CAUSE = "stores";

    private Gains() {}

    /** Adds to the common store, or with a negative amount takes from the group's stores as far as they go. */
    public static void add(GroupStep step, String thing, double amount) {
        add(step, thing, amount, false);
    }

    /** The same; with {@code untilDawn}, what the next meal leaves of it is lost. */
    public static void add(GroupStep step, String thing, double amount, boolean untilDawn) {
        String group = step.group().name();
        if (!step.group().counts(thing)) {
            step.tell(
                    CAUSE,
                    List.of(),
                    () -> English.capital(group)
                            + (step.group().plenty().contains(thing) ? " has plenty of " : " does not count ")
                            + Item.nameOf(thing) + ", so its stores do not change.");
            return;
        }
        Stores before = step.stores();
        Stores after = amount < 0 ? less(before, group, thing, -amount) : plus(before, group, thing, amount, untilDawn);
        step.set(after);
        step.tell(
                CAUSE,
                List.of(),
                () -> English.capital(group) + " has " + English.decimal(after.total(group, thing)) + " "
                        + Item.nameOf(thing) + ".");
        if (after.isOutOf(group, thing) && !before.isOutOf(group, thing)) {
            step.ranOut(thing);
        }
    }

    private static Stores less(Stores stores, String group, String thing, double amount) {
        Withdrawal store = new Withdrawal(stores.stocks(), group, thing);
        store.take(Stores.COMMON, Math.min(amount, store.left()));
        return stores.withStocks(store.stocks());
    }

    private static Stores plus(Stores stores, String group, String thing, double amount, boolean perishes) {
        List<Stores.Stock> stocks = new ArrayList<>(stores.stocks());
        int place = 0;
        while (place < stocks.size()
                && stocks.get(place).isCommon()
                && !(stocks.get(place).group().equals(group)
                        && stocks.get(place).thing().equals(thing))) {
            place++;
        }
        if (place == stocks.size() || !stocks.get(place).isCommon()) {
            stocks.add(place, new Stores.Stock(Stores.COMMON, group, thing, 0));
        }
        double added = Math.max(
                0, Math.min(amount, UserText.LARGEST - stocks.get(place).count()));
        stocks.set(place, stocks.get(place).plus(added, perishes ? added : 0));
        return stores.withStocks(stocks);
    }

    static boolean wouldPerish(Stores stores, String group) {
        for (Stores.Stock stock : stores.stocks()) {
            if (stock.perishing() > 0 && stock.group().equals(group)) {
                return true;
            }
        }
        return false;
    }

    /** After a dawn's meal, what lasted only until then is lost. */
    static void perish(GroupStep step) {
        String group = step.group().name();
        Stores stores = step.stores();
        if (!wouldPerish(stores, group)) {
            return;
        }
        step.set(stores.map(stock -> stock.group().equals(group) ? stock.less(stock.perishing()) : stock));
        for (String thing : Stores.PROVISIONS) {
            double lost = stores.perishing(group, thing);
            if (lost > 0) {
                step.tell(
                        CAUSE,
                        List.of(),
                        () -> English.capital(group) + " loses the " + English.decimal(lost) + " " + thing
                                + " that would not keep: " + English.decimal(stores.total(group, thing) - lost)
                                + " left.");
            }
        }
    }
}
