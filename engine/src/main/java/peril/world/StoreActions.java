package peril.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import peril.creature.Sheet;
import peril.group.Group;
import peril.group.Supply;
import peril.hazard.Item;
import peril.text.English;

/** Giving and taking what is counted: food, water, lights and items. */
public final class StoreActions {
    /** As an amount to take or hand over, all that there is. */
    public static final double ALL = Double.POSITIVE_INFINITY;

    static final String CAUSE = "stores";

    private StoreActions() {}

    /** Adds to each holder's stock, or takes from it. Giving a number starts the group counting. */
    public static World stock(
            World world,
            List<Holder> holders,
            String thing,
            ToDoubleFunction<Holder> amounts,
            Command.Announcer announcer) {
        StockBook book = new StockBook(world);
        Map<String, Sheet> sheets = new HashMap<>();
        world.creatures().forEach(creature -> sheets.put(creature.name(), creature.sheet()));
        for (Holder holder : holders) {
            double more = amounts.applyAsDouble(holder);
            double had = book.count(holder, thing);
            if (more < 0) {
                book.take(holder, thing, -more);
            } else {
                book.give(holder, thing, more);
            }
            double count = book.count(holder, thing);
            boolean inCommon = book.count(Holder.common(holder.group()), thing) > 0;
            announcer.announce(sheets.get(holder.bearer()), CAUSE, voice -> {
                if (holder.isCommon()) {
                    return voice.aside(English.capital(holder.say()) + " has " + English.decimal(count) + " "
                            + Item.nameOf(thing) + "." + shortfall(had, more));
                }
                return more < 0 && had == 0
                        ? "Has no stock of " + Item.nameOf(thing) + ", so nothing is taken."
                                + voice.aside(inCommon ? " For the common store, add --common." : "")
                        : inStock(thing, count) + shortfall(had, more);
            });
        }
        return book.into(world);
    }

    /** Sets each bearer's stock to a count, to which it returns after each of their nightly or long rests. */
    public static World refilling(
            World world,
            List<Holder> bearers,
            String thing,
            ToDoubleFunction<Holder> counts,
            Command.Announcer announcer) {
        StockBook book = new StockBook(world);
        Map<String, Sheet> sheets = new HashMap<>();
        world.creatures().forEach(creature -> sheets.put(creature.name(), creature.sheet()));
        for (Holder bearer : bearers) {
            double count = counts.applyAsDouble(bearer);
            book.refill(bearer, thing, count);
            announcer.announce(
                    sheets.get(bearer.bearer()),
                    CAUSE,
                    voice -> inStock(thing, count) + " A night's rest brings it back to that.");
        }
        return book.into(world);
    }

    static String inStock(String thing, double count) {
        return English.capital(Item.nameOf(thing)) + ": " + English.decimal(count) + " in stock.";
    }

    private static String shortfall(double had, double more) {
        return had < -more && -more != ALL ? " They had only " + English.decimal(had) + " to take." : "";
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
