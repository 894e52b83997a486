package peril.world;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.text.English;
import peril.text.Refusal;

/** Stores that change hands. Nothing here makes or loses any. */
public final class StoreTransfers {
    private StoreTransfers() {}

    /**
     * Each giver hands up to this much to each receiver. A group gives from its common store, and then from what its
     * members carry.
     */
    public static World hand(
            World world,
            List<Holder> givers,
            List<Holder> receivers,
            String thing,
            double amount,
            Command.Announcer announcer) {
        StockBook book = new StockBook(world);
        Map<String, Sheet> sheets = new HashMap<>();
        world.creatures().forEach(creature -> sheets.put(creature.name(), creature.sheet()));
        Set<Holder> receiving = Set.copyOf(receivers);
        for (Holder giver : givers) {
            if (!world.journey().group(giver.group()).counted().contains(thing)) {
                throw new Refusal(
                        "Nobody in " + giver.group() + " has been given any " + Item.nameOf(thing) + " to hand over.",
                        "Count some first, with give.");
            }
            Deque<Holder> sources = sources(world, giver, thing, receiving);
            for (Holder receiver : receivers) {
                if (receiver.equals(giver) && !giver.isCommon()) {
                    continue;
                }
                double passed = draw(book, sources, receiver, thing, amount);
                if (passed > 0) {
                    tellReceiver(sheets.get(receiver.bearer()), thing, book.count(receiver, thing), announcer);
                }
                announcer.announce(sheets.get(giver.bearer()), StoreActions.CAUSE, voice -> {
                    String to = voice.gm() || !receiver.isCommon() ? receiver.say() : "the common store";
                    String words = passed == 0 && receiver.equals(giver)
                            ? "carries no " + Item.nameOf(thing) + " outside its common store, so nothing changes."
                            : say(passed, amount, thing, to);
                    return giver.isCommon()
                            ? voice.aside(English.capital(giver.group()) + " " + words)
                            : English.capital(words);
                });
            }
        }
        return book.into(world);
    }

    /** The stocks that a giver draws on. A group takes nothing from those to whom it is giving. */
    private static Deque<Holder> sources(World world, Holder giver, String thing, Set<Holder> receiving) {
        if (!giver.isCommon()) {
            return new ArrayDeque<>(List.of(giver));
        }
        return world.journey().stores().stocks().stream()
                .filter(stock ->
                        stock.group().equals(giver.group()) && stock.thing().equals(thing))
                .map(Holder::of)
                .filter(holder -> !receiving.contains(holder))
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    private static double draw(StockBook book, Deque<Holder> sources, Holder to, String thing, double amount) {
        double drawn = 0;
        while (drawn < amount && !sources.isEmpty()) {
            book.checkRoom(to, thing, Math.min(amount - drawn, book.count(sources.getFirst(), thing)));
            drawn += book.pass(sources.getFirst(), to, thing, amount - drawn);
            if (drawn < amount) {
                sources.removeFirst();
            }
        }
        return drawn;
    }

    private static void tellReceiver(
            @Nullable Sheet receiver, String thing, double count, Command.Announcer announcer) {
        if (receiver != null) {
            announcer.announce(receiver, StoreActions.CAUSE, voice -> StoreActions.inStock(thing, count));
        }
    }

    private static String say(double passed, double amount, String thing, String to) {
        if (passed == 0) {
            return "has no " + Item.nameOf(thing) + " to hand to " + to + ", so nothing changes.";
        }
        return "hands " + some(passed, thing) + " to " + to
                + (passed < amount && amount != StoreActions.ALL ? ", which is all they had." : ".");
    }

    private static String some(double count, String thing) {
        return English.decimal(count) + " " + Item.nameOf(thing);
    }

    /** The stocks once these have moved, who are still in their old groups in this world. */
    static World move(World world, Set<String> movers, String to, Command.Announcer announcer) {
        List<Stores.Stock> stocks = world.journey().stores().stocks();
        if (stocks.isEmpty()) {
            return world;
        }
        StockBook book = new StockBook(world);
        Map<String, List<String>> shares = new LinkedHashMap<>();
        for (Stores.Stock stock : stocks) {

            if (stock.group().equals(to)) {
                continue;
            }
            if (movers.contains(stock.bearer())) {
                book.carry(stock, to);
            } else if (stock.isCommon()) {
                double share = takeShare(book, stock, Holder.common(to), world.members(stock.group()), movers);
                if (share > 0) {

                    shares.computeIfAbsent(stock.group(), group -> new ArrayList<>())
                            .add(some(share, stock.thing()));
                }
            }
        }
        shares.forEach((group, taken) -> announcer.announce(
                null,
                StoreActions.CAUSE,
                voice -> voice.aside("From " + Holder.common(group).say() + " to that of " + to + ": "
                        + String.join(", ", taken) + ".")));
        return book.into(world);
    }

    /**
     * Passes the movers their share of a common stock. The dead have no share, so if only the dead stay, the movers
     * take it all.
     */
    private static double takeShare(
            StockBook book, Stores.Stock stock, Holder to, List<Creature> members, Set<String> movers) {
        Holder common = Holder.common(stock.group());
        List<Creature> living =
                members.stream().filter(member -> !member.vitals().isDead()).toList();
        List<Creature> owners = living.isEmpty() ? members : living;
        List<Creature> leaving =
                owners.stream().filter(member -> movers.contains(member.name())).toList();
        if (leaving.isEmpty()) {
            return 0;
        }
        if (leaving.size() == owners.size()) {
            double all = book.pass(common, to, stock.thing(), stock.count());
            book.strike(common, stock.thing());
            return all;
        }
        double all = Stores.PROVISIONS.contains(stock.thing()) ? appetite(living, stock.thing()) : 0;
        return all == 0
                ? 0
                : book.pass(
                        common,
                        to,
                        stock.thing(),
                        Math.floor(2 * stock.count() * appetite(leaving, stock.thing()) / all) / 2);
    }

    private static double appetite(List<Creature> some, String thing) {
        return some.stream()
                .mapToDouble(member -> Supply.appetite(member.sheet(), thing))
                .sum();
    }

    /** What these carried goes to their groups' common stores. */
    static World leaveBehind(World world, Set<String> names, Command.Announcer announcer) {
        StockBook book = new StockBook(world);
        Map<String, List<String>> left = new LinkedHashMap<>();
        for (Stores.Stock stock : world.journey().stores().stocks()) {
            if (names.contains(stock.bearer())) {
                // Their spells go with them.
                double passed = stock.refills()
                        ? 0
                        : book.pass(Holder.of(stock), Holder.common(stock.group()), stock.thing(), stock.count());
                book.strike(Holder.of(stock), stock.thing());
                if (passed > 0) {
                    left.computeIfAbsent(stock.bearer(), name -> new ArrayList<>())
                            .add(some(stock.count(), stock.thing()));
                }
            }
        }
        for (Creature creature : world.creatures()) {
            List<String> things = left.get(creature.name());
            if (things != null) {
                announcer.announce(
                        creature.sheet(),
                        StoreActions.CAUSE,
                        voice -> "Leaves in the common store: " + String.join(", ", things) + ".");
            }
        }
        return book.into(world);
    }
}
