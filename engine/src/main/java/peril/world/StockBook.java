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

    private final Map<Key, Double> counts = new LinkedHashMap<>();

    StockBook(World world) {
        for (Stores.Stock stock : world.journey().stores().stocks()) {
            counts.put(new Key(new Holder(stock.bearer(), stock.group()), stock.thing()), stock.count());
        }
    }

    double count(Holder holder, String thing) {
        return counts.getOrDefault(new Key(holder, thing), 0.0);
    }

    void add(Holder holder, String thing, double more) {
        counts.merge(new Key(holder, thing), more, Double::sum);
    }

    /** As {@link #add}, but refusing to go past what one stock holds. */
    void give(Holder holder, String thing, double more) {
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
        add(holder, thing, more);
    }

    /** Takes up to this much, and says how much that was. */
    double take(Holder holder, String thing, double most) {
        double taken = Math.min(most, count(holder, thing));
        counts.computeIfPresent(new Key(holder, thing), (key, had) -> had - taken);
        return taken;
    }

    /** Takes away a whole stock, leaving no empty one to count as having run out. */
    void strike(Holder holder, String thing) {
        counts.remove(new Key(holder, thing));
    }

    /** The world with these stocks. A group counts whatever it has a stock of. */
    World into(World world) {
        Map<String, Integer> places = new HashMap<>();
        world.creatures().forEach(creature -> places.put(creature.name(), places.size()));
        List<Stores.Stock> stocks = new ArrayList<>();
        Map<String, Set<String>> things = new LinkedHashMap<>();
        counts.forEach((key, count) -> {
            stocks.add(new Stores.Stock(key.holder.bearer(), key.holder.group(), key.thing, count));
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
