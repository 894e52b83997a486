package peril.play;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import peril.group.Stores;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.item.Refilling;
import peril.text.English;

/** Keeps the stocks that refill in line with their bearers: at hand while they are able, and full after their rest. */
final class RefillKeeper {
    private final PlayState state;

    /** The stocks as they were when last looked at, and for each bearer the places among them of those that refill. */
    private List<Stores.Stock> seen = List.of();

    private final Map<String, List<Integer>> byBearer = new HashMap<>();

    RefillKeeper(PlayState state) {
        this.state = state;
    }

    /** {@code changed} are the places of the creatures that have changed since the last call. */
    @SuppressWarnings("ReferenceEquality") // Stocks that have not changed are the same list.
    void update(BitSet changed) {
        List<Stores.Stock> stocks = state.journey().stores().stocks();
        boolean restocked = stocks != seen;
        boolean hadAny = !byBearer.isEmpty();
        if (restocked) {
            index(stocks);
        }
        if (byBearer.isEmpty() && !hadAny) {
            return;
        }
        IntStream places = restocked ? IntStream.range(0, state.size()) : changed.stream();
        places.filter(place -> place < state.size() && !state.isHeld(place)).forEach(this::update);
        // The updates above move no stock to another index, so there is no need to index them again.
        seen = state.journey().stores().stocks();
    }

    private void index(List<Stores.Stock> stocks) {
        seen = stocks;
        byBearer.clear();
        for (int i = 0; i < stocks.size(); i++) {
            if (stocks.get(i).refills()) {
                byBearer.computeIfAbsent(stocks.get(i).bearer(), bearer -> new ArrayList<>())
                        .add(i);
            }
        }
    }

    private void update(int place) {
        Creature bearer = state.watched(place);
        Refilling mark = Refilling.on(bearer.agenda());
        boolean wanting = false;
        for (int index : byBearer.getOrDefault(bearer.name(), List.of())) {
            Stores.Stock stock = update(index, bearer, mark == Refilling.DUE);
            wanting |= stock.count() != stock.refilled().count();
        }
        if (mark != null && !wanting) {
            state.attempt(place, Refilling.DUE, Refilling::clear);
        } else if (mark == null && wanting && !bearer.vitals().isDead()) {
            state.attempt(place, Refilling.AWAITED, Refilling::await);
        }
    }

    private Stores.Stock update(int index, Creature bearer, boolean rested) {
        Stores stores = state.journey().stores();
        Stores.Stock old = stores.stocks().get(index);
        Stores.Stock stock = (rested ? old.refilled() : old)
                .with(new Stores.Refill(
                        old.refilled().count(), state.setting().scene().isUpAndAble(bearer)));
        if (!stock.equals(old)) {
            List<Stores.Stock> stocks = new ArrayList<>(stores.stocks());
            stocks.set(index, stock);
            state.set(state.journey().with(stores.withStocks(stocks)));
        }
        if (stock.count() != old.count()) {
            state.narrator
                    .announcer(state.now())
                    .announce(
                            bearer.sheet(),
                            "stores",
                            voice -> English.capital(Item.nameOf(stock.thing())) + " is back to "
                                    + English.decimal(stock.count()) + ".");
        }
        return stock;
    }
}
