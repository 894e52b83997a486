package peril.odds.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.group.Group;
import peril.group.Stores;
import peril.units.Clock;
import peril.world.World;

/** Follows the counted things through the rehearsal of a script, for as long as no die can change what is left. */
final class StoreLedger {
    private final Map<Store, Long> runsOut = new LinkedHashMap<>();

    /** A rehearsal spends no item, so the most that may have been spent is kept here. */
    private final Map<Store, Integer> spent = new HashMap<>();

    private final Map<Store, Set<String>> users = new HashMap<>();
    private final Set<Store> inDoubt = new HashSet<>();
    /** The things whose counts dice may change, wherever they are counted. */
    private final Set<String> diced = new HashSet<>();
    /** The things that the present packs have been searched for. */
    private final Set<String> searched = new HashSet<>();

    void leaveToDice(Set<String> things) {
        diced.addAll(things);
    }

    /** {@code certain}: whether they are sure to be alive to use it. */
    void use(World world, Sheet user, String thing, boolean certain, long elapsed) {
        Store store = new Store(user.group(), thing);
        if (world.journey().group(store.group()).counts(thing)) {
            users.computeIfAbsent(store, missing -> new HashSet<>()).add(user.id());
            boolean first = !spent.containsKey(store);
            double left = total(world, store) - spent.merge(store, 1, Integer::sum);
            if (left < 0 || (left < 1 && !(certain && first))) {
                inDoubt.add(store);
            } else if (left < 1) {
                runsOut.merge(store, elapsed, Math::min);
            }
        }
    }

    /** Takes in what a command has done to the stores. */
    void change(World before, World after, long elapsed) {
        for (Group group : after.journey().groups()) {
            new TreeSet<>(group.counted())
                    .stream()
                            .filter(group::counts)
                            .forEach(thing -> runsOut.putIfAbsent(new Store(group.name(), thing), Clock.NEVER));
        }
        noteDice(before, after);
        for (Stores.Stock stock :
                before.journey().stores().emptiedIn(after.journey().stores())) {
            runsOut.merge(new Store(stock.group(), stock.thing()), elapsed, Math::min);
        }
        for (Store store : spent.keySet()) {
            if (total(before, store) != total(after, store)) {
                // What has left one group may have gone to another.
                after.journey().groups().stream()
                        .map(group -> new Store(group.name(), store.thing()))
                        .filter(other -> total(before, other) != total(after, other))
                        .forEach(inDoubt::add);
            }
        }
    }

    /** Some have gone from one group to another. What they take of its common store depends on who is alive by then. */
    void split(World before, String from, String to) {
        for (Stores.Stock stock : before.journey().stores().stocks()) {
            if (stock.isCommon() && stock.group().equals(from) && stock.count() > 0) {
                inDoubt.addAll(List.of(new Store(from, stock.thing()), new Store(to, stock.thing())));
            }
        }
    }

    /** Time begins to pass, so whatever there is none of has run out already. */
    void setOut(World world) {
        runsOut.replaceAll((store, at) -> world.journey().group(store.group()).counts(store.thing())
                        && total(world, store) == 0
                        && !world.members(store.group()).isEmpty()
                ? 0
                : at);
    }

    /** Notes the things whose counts dice may change. Food and water are left out, since they tie a group anyway. */
    private void noteDice(World before, World after) {
        if (!before.rulebook().packs().equals(after.rulebook().packs())) {
            searched.clear();
        }
        for (Store store : runsOut.keySet()) {
            String thing = store.thing();
            if (!Stores.PROVISIONS.contains(thing)
                    && searched.add(thing)
                    && after.rulebook().packs().stream().anyMatch(pack -> pack.mayHaul(thing))) {
                diced.add(thing);
            }
            if (diced.contains(thing) && after.journey().group(store.group()).counts(thing)) {
                inDoubt.add(store);
            }
        }
    }

    private static double total(World world, Store store) {
        return world.journey().stores().total(store.group(), store.thing());
    }

    /** The groups in which it depends on the dice who gets an item. */
    Set<String> inDoubt() {
        return inDoubt.stream().map(Store::group).collect(Collectors.toSet());
    }

    /** The ids of those who have drawn on such a store, wherever they are now. */
    Stream<String> usersInDoubt() {
        return inDoubt.stream().flatMap(store -> users.getOrDefault(store, Set.of()).stream());
    }

    /** The seconds from the start at which each is used up, or {@link Clock#NEVER}. */
    Map<Store, Long> runsOut() {
        return runsOut;
    }
}
