package peril.play;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.group.Group;
import peril.group.Stores;
import peril.hazard.Creature;
import peril.hazard.Scene;
import peril.item.Dose;
import peril.text.Mend;
import peril.text.Refusal;
import peril.units.Durations;
import peril.units.Lists;
import peril.world.Order;
import peril.world.Trigger;

/** Finds the standing order that is to fire next. Only those who have changed are tested again. */
final class OrderWatch {
    private static final int MOST_REPEATS = 50_000;

    /**
     * Repeated doses pile up on a character. This stops short of the limit of 1,000, past which every further dose
     * would be refused, logged and skipped.
     */
    private static final int MOST_RUNNING = 900;

    /**
     * An order that is to be played.
     *
     * @param key the character or group for which the order records that it has fired
     * @param them the name that replaces {@code them} in its command
     * @param place that character's index in the roster; -1 if it is not for one character
     */
    record Firing(int index, String key, String them, int place) {
        Firing(int index, String key, String them) {
            this(index, key, them, -1);
        }
    }

    private final PlayState state;

    /** By an order's number, the places of those who meet its test and for whom it may have to fire. */
    private final Map<Integer, BitSet> meeting = new HashMap<>();

    /**
     * The stores at the last test that found no order ready to fire. They need no new test until they or the world
     * change.
     */
    private @Nullable Stores quietStores;

    private int quietEdits;

    private int repeats;

    OrderWatch(PlayState state) {
        this.state = state;
    }

    /**
     * Tests every order before any fires. Otherwise a firing could make another order's test true again before that
     * order had seen it false.
     *
     * @param settled whether all else at this instant has been played, which the clock and repeats wait for
     */
    @SuppressWarnings("ReferenceEquality") // Stores that have not changed are the same object.
    @Nullable
    Firing next(boolean settled) {
        Firing first = null;
        boolean testStores = state.journey().stores() != quietStores || state.edits != quietEdits;
        quietStores = state.journey().stores();
        quietEdits = state.edits;
        for (int i = 0; i < state.journey().orders().size(); i++) {
            Trigger test = order(i).test();
            if (test instanceof Trigger.OfCharacter character) {
                retest(i, character);
                first = first != null ? first : forCharacters(i, settled);
            } else if (test instanceof Trigger.OfStore store) {
                Firing firing = testStores ? forStores(i, store) : null;
                first = first != null ? first : firing;
            } else if (first == null && settled) {
                first = byTheClock(i, (Trigger.AtTime) test);
            }
        }
        state.index.untested.clear();
        return first;
    }

    /** Marks everyone to be tested again, if any order may need to repeat its use of an item. */
    void considerRepeats() {
        for (Order order : state.journey().orders()) {
            if (order.repeats() && !order.spent().containsAll(order.met().keySet())) {
                state.index.untested.set(0, state.size());
                return;
            }
        }
    }

    private void retest(int index, Trigger.OfCharacter test) {
        BitSet changed = state.index.untested;
        if (changed.isEmpty()) {
            return;
        }
        BitSet places = meeting.computeIfAbsent(order(index).number(), number -> new BitSet());
        Scene scene = state.setting().scene();
        for (int i = changed.nextSetBit(0); i >= 0; i = changed.nextSetBit(i + 1)) {
            Creature creature = state.watched(i);
            boolean holds = !creature.vitals().isDead()
                    && order(index).cover().includes(creature.sheet())
                    && test.holds(creature, scene);
            places.set(i, holds);
            if (!holds) {
                rearm(index, creature.id());
            }
        }
    }

    private @Nullable Firing forCharacters(int index, boolean settled) {
        Order order = order(index);
        BitSet places = meeting.computeIfAbsent(order.number(), number -> new BitSet());
        for (int i = places.nextSetBit(0); i >= 0 && i < state.size(); i = places.nextSetBit(i + 1)) {
            Creature creature = state.watched(i);
            if (order.isArmedFor(creature.id()) || (settled && isToRepeat(order, creature))) {
                return new Firing(index, creature.id(), creature.name(), i);
            }
            places.clear(i);
        }
        return null;
    }

    private boolean isToRepeat(Order order, Creature creature) {
        if (!order.repeats()
                || order.spent().contains(creature.id())
                || order.met().getOrDefault(creature.id(), state.now()) + Durations.ROUND > state.now()) {
            return false;
        }
        String item = order.reader().uses();
        Group able = null;
        for (String name : order.reader().groupsOfUsers(state::world, creature.sheet())) {
            Group group = state.journey().group(name);
            if (able == null
                    && (!group.counts(item) || state.journey().stores().atHand(name, item) >= 1)
                    && OrderedUse.canBeDoneIn(name, state)) {
                able = group;
            }
        }
        if (able == null || Dose.isTooSoon(item, creature.agenda()) || OrderedUse.isWastedOn(creature, order, state)) {
            return false;
        }
        boolean counted = able.counts(item);
        if (creature.agenda().entries().size() > MOST_RUNNING) {
            throw new Refusal(
                    "Order " + order.number() + " (" + order.say(state.world()) + ") would give " + creature.name()
                            + " a dose every round, hundreds in all.",
                    Mend.syntax(
                            "Give it --once, or use a test that the item ends.",
                            "Give it again to fire only once, or with a test that the item ends."),
                    cancel(order));
        }
        if (!counted && ++repeats > MOST_REPEATS) {
            throw new Refusal(
                    "Order " + order.number() + " (" + order.say(state.world())
                            + ") would be played every round without end.",
                    Mend.syntax(
                            "Give it --once, or count the item with give.",
                            "Give it again to fire only once, or count the item in the stores."),
                    cancel(order));
        }
        return true;
    }

    private @Nullable Firing forStores(int index, Trigger.OfStore test) {
        Firing first = null;
        for (Group group : state.journey().groups()) {
            String name = group.name();
            if (!group.counts(test.thing())
                    || !test.holds().test(state.journey().stores().total(name, test.thing()))) {
                rearm(index, name);
            } else if (order(index).isArmedFor(name)) {
                quietStores = null;
                first = first == null && coversAnyoneIn(order(index), name) ? new Firing(index, name, name) : first;
            }
        }
        return first;
    }

    private boolean coversAnyoneIn(Order order, String group) {
        return IntStream.of(state.index.living(group))
                .anyMatch(place -> order.cover().includes(state.watched(place).sheet()));
    }

    /** A command that does not say {@code them} is played once, and not once for each. */
    private @Nullable Firing byTheClock(int index, Trigger.AtTime test) {
        if (state.now() % Durations.DAY != test.time()) {
            return null;
        }
        Order order = order(index);
        boolean personal = order.reader().isPersonal();
        for (int i = 0; i < state.size(); i++) {
            Creature creature = state.watched(i);
            String key = personal ? creature.id() : "";
            if (!creature.vitals().isDead()
                    && order.cover().includes(creature.sheet())
                    && !order.spent().contains(key)
                    && order.met().getOrDefault(key, -1L) != state.now()) {
                return new Firing(
                        index,
                        key,
                        creature.name(),
                        personal && !order.reader().uses().isEmpty() ? i : -1);
            }
        }
        return null;
    }

    private void rearm(int index, String key) {
        if (order(index).met().containsKey(key)) {
            replace(index, order(index).unmetBy(key));
        }
    }

    Order order(int index) {
        return state.journey().orders().get(index);
    }

    void replace(int index, Order order) {
        state.set(state.journey().withOrders(Lists.with(state.journey().orders(), index, order)));
    }

    private static Mend cancel(Order order) {
        return Mend.command("Cancel it", "cancel " + order.number());
    }
}
