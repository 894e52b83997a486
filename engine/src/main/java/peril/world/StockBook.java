package peril.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import peril.group.Stores;
import peril.hazard.Item;
import peril.text.English;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;

/** The stocks while one command moves them about. */
final class StockBook {
    private record Key(Holder holder, String thing) {}

    private final Map<Key, Stores.Stock> held = new LinkedHashMap<>();

    StockBook(World world) {
        for (Stores.Stock stock : world.journey().stores().stocks()) {
            held.put(new Key(Holder.of(stock), stock.thing()), stock);
        }
    }

    private Stores.Stock stock(Holder holder, String thing) {
        Stores.Stock stock = held.get(new Key(holder, thing));
        return stock != null ? stock : new Stores.Stock(holder.bearer(), holder.group(), thing, 0);
    }

    private void put(Stores.Stock stock) {
        held.put(new Key(Holder.of(stock), stock.thing()), stock);
    }

    double count(Holder holder, String thing) {
        return stock(holder, thing).count();
    }

    void give(Holder holder, String thing, double more) {
        checkRoom(holder, thing, more);
        put(stock(holder, thing).plus(more, 0));
    }

    /** Refuses to go past what one stock holds. */
    void checkRoom(Holder holder, String thing, double more) {
        double had = count(holder, thing);
        if (more > 0 && had + more > UserText.LARGEST) {
            throw new Refusal(
                    English.capital(holder.say()) + " has " + English.decimal(had) + " " + Item.nameOf(thing)
                            + ", and a stock holds at most 1,000,000.",
                    Mend.advice(
                            "Give at most " + English.decimal(Math.max(0, UserText.LARGEST - had)) + ", or ",
                            Message.syntax("--count plenty", "plenty"),
                            "."));
        }
    }

    /** Sets a stock to a count, to which it returns after each rest. */
    void refill(Holder holder, String thing, double count) {
        put(stock(holder, thing).with(new Stores.Refill(count, true)).refilled());
    }

    /** Takes up to this much. To take {@link StoreActions#ALL} also ends its refilling. */
    void take(Holder holder, String thing, double most) {
        held.computeIfPresent(
                new Key(holder, thing),
                (key, had) ->
                        had.less(Math.min(most, had.count())).with(most == StoreActions.ALL ? null : had.refill()));
    }

    /** Passes on up to this much, with its share of what would perish, and says how much that was. */
    double pass(Holder from, Holder to, String thing, double most) {
        Stores.Stock source = stock(from, thing);
        double passed = Math.min(most, source.count());
        if (passed > 0) {
            double perishing = Math.min(
                    Math.min(passed, source.perishing()),
                    Math.ceil(2 * source.perishing() * passed / source.count()) / 2);
            put(source.less(passed, perishing));
            put(stock(to, thing).plus(passed, perishing));
        }
        return passed;
    }

    /** Moves a stock with its bearer, leaving no empty one to count as having run out. */
    void carry(Stores.Stock stock, String group) {
        strike(Holder.of(stock), stock.thing());
        put(stock.heldBy(stock.bearer(), group));
    }

    /** Removes a whole stock, so that no empty one is left to count as having run out. */
    void strike(Holder holder, String thing) {
        held.remove(new Key(holder, thing));
    }

    /** The world with these stocks. A group counts whatever it has a stock of. */
    World into(World world) {
        Map<String, Integer> places = new HashMap<>();
        world.creatures().forEach(creature -> places.put(creature.name(), places.size()));
        List<Stores.Stock> stocks = new ArrayList<>();
        Map<String, Set<String>> things = new LinkedHashMap<>();
        held.forEach((key, stock) -> {
            stocks.add(stock);
            things.computeIfAbsent(key.holder.group(), group -> new HashSet<>()).add(key.thing);
        });
        stocks.sort(Comparator.comparing(stock -> places.getOrDefault(stock.bearer(), -1)));
        Journey journey = world.journey();
        for (Map.Entry<String, Set<String>> held : things.entrySet()) {
            journey = journey.with(journey.group(held.getKey()).counting(held.getValue()));
        }
        return world.with(journey.with(journey.stores().withStocks(stocks)));
    }
}
