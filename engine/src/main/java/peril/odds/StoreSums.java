package peril.odds;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import peril.group.Stores;
import peril.odds.model.PartyScript;
import peril.odds.model.Store;
import peril.odds.result.StoreOdds;
import peril.odds.result.TimeChances;
import peril.units.Clock;

/** Adds up the trials, or the chances, in which each store runs out, and when. */
final class StoreSums {
    private final PartyScript party;
    private final Map<Store, SortedMap<Long, Double>> counts = new HashMap<>();

    StoreSums(PartyScript party) {
        this.party = party;
    }

    synchronized void add(Map<Store, Long> trial, double weight) {
        trial.forEach((store, at) ->
                counts.computeIfAbsent(store, missing -> new TreeMap<>()).merge(at, weight, Double::sum));
    }

    /** A solver that is tried again begins afresh. */
    synchronized void clear() {
        counts.clear();
    }

    /** With no trials, only the script's own commands use anything up. */
    List<StoreOdds> odds(int trials) {
        Comparator<Store> byName = Comparator.comparing(Store::group).thenComparing(Store::thing);
        return Stream.concat(
                        party.stores().keySet().stream(),
                        counts.keySet().stream().sorted(byName))
                .distinct()
                .filter(store -> !wasNeverHeld(store))
                .map(store -> trials == 0 || party.stores().getOrDefault(store, Clock.NEVER) == 0
                        ? certain(store)
                        : sampled(store, trials))
                .filter(store -> store.runsOut() > 0 || hasLiving(store.group()))
                .toList();
    }

    /** A group that splits off counts all that the old one did, but cannot run out of a spell that it never had. */
    private boolean wasNeverHeld(Store store) {
        return !Stores.PROVISIONS.contains(store.thing())
                && party.stores().getOrDefault(store, Clock.NEVER) == 0
                && party.end().journey().stores().stocks().stream()
                        .noneMatch(stock -> stock.group().equals(store.group())
                                && stock.thing().equals(store.thing()));
    }

    private boolean hasLiving(String group) {
        return party.end().members(group).stream()
                .anyMatch(member -> !member.vitals().isDead());
    }

    private StoreOdds certain(Store store) {
        long at = party.stores().getOrDefault(store, Clock.NEVER);
        SortedMap<Long, Double> when = new TreeMap<>(at == Clock.NEVER ? Map.of() : Map.of(at, 1.0));
        return new StoreOdds(store.group(), store.thing(), when.size(), when);
    }

    private StoreOdds sampled(Store store, int trials) {
        SortedMap<Long, Double> seen = counts.getOrDefault(store, new TreeMap<>());
        SortedMap<Long, Double> when = TimeChances.of(seen, trials);
        double sum = seen.values().stream().mapToDouble(Double::doubleValue).sum();
        return new StoreOdds(store.group(), store.thing(), Math.min(1, sum / trials), when);
    }
}
