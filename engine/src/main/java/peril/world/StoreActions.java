package peril.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import peril.creature.Sheet;
import peril.group.Group;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** Giving and taking what is counted: food, water, lights and items. */
public final class StoreActions {
    private static final String CAUSE = "stores";

    private StoreActions() {}

    /** Adds to each bearer's stock, or takes from it. Giving a number starts the group counting. */
    public static World stock(
            World world, List<String> bearers, String thing, double more, Command.Announcer announcer) {
        Journey journey = world.journey();
        Map<String, Double> carried = new HashMap<>();
        journey.stores().stocks().stream()
                .filter(stock -> stock.thing().equals(thing))
                .forEach(stock -> carried.put(stock.bearer(), stock.count()));
        List<Stores.Stock> stocks = new ArrayList<>(journey.stores().stocks());
        Set<String> named = Set.copyOf(bearers);
        stocks.removeIf(stock -> stock.thing().equals(thing) && named.contains(stock.bearer()));
        Map<String, Integer> places = new HashMap<>();
        for (Creature creature : world.creatures()) {
            Sheet sheet = creature.sheet();
            places.put(sheet.name(), places.size());
            if (!named.contains(sheet.name())) {
                continue;
            }
            double had = carried.getOrDefault(sheet.name(), 0.0);
            if (had + more > UserText.LARGEST) {
                throw new Refusal(
                        sheet.name() + " has " + English.decimal(had) + " " + Item.nameOf(thing)
                                + ", and a stock holds at most 1,000,000.",
                        "Give at most " + English.decimal(UserText.LARGEST - had) + ", or --count plenty.");
            }
            double count = Math.max(0, had + more);
            if (more >= 0 || carried.containsKey(sheet.name())) {
                stocks.add(new Stores.Stock(sheet.name(), sheet.group(), thing, count));
                journey = journey.with(journey.group(sheet.group()).counting(List.of(thing)));
            }
            announcer.announce(
                    sheet,
                    CAUSE,
                    voice -> more < 0 && had == 0
                            ? "Has no stock of " + Item.nameOf(thing) + ", so nothing is taken."
                            : English.capital(Item.nameOf(thing)) + ": " + English.decimal(count) + " in stock."
                                    + (had < -more && -more < UserText.LARGEST
                                            ? " They had only " + English.decimal(had) + " to take."
                                            : ""));
        }
        stocks.sort(Comparator.comparing(stock -> places.getOrDefault(stock.bearer(), 0)));
        return world.with(journey.with(journey.stores().withStocks(stocks)));
    }

    /** Makes a thing free for a group, or counted from now on. */
    public static World plenty(World world, String name, String thing, boolean free, Command.Announcer announcer) {
        Group group = world.journey().group(name).withPlenty(thing, free);
        World after = world.with(world.journey().with(free ? group : group.counting(List.of(thing))));
        announcer.announce(
                null,
                CAUSE,
                voice -> voice.aside(English.capital(name)
                        + (free
                                ? " has plenty of " + Item.nameOf(thing) + "."
                                : " is back on its own " + Item.nameOf(thing) + ": "
                                        + Supply.of(after.scene(group), thing).say() + ".")));
        return after;
    }
}
