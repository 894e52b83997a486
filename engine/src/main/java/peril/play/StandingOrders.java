package peril.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import peril.creature.Sheet;
import peril.group.Stores;
import peril.hazard.Item;
import peril.play.OrderWatch.Firing;
import peril.text.English;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.Order;

/** Tests the standing orders in the order given, and plays those whose tests have become true. */
final class StandingOrders {
    /** One order firing this often for one character with no time passing is taken to be without end. */
    private static final int MOST_FIRINGS = 100;

    /** The most that orders may do in one script or command: a firing counts once for each whom it acts on. */
    private static final int MOST_ACTS = 500_000;

    /** By name, since whoever an order adds has a new id each time. */
    private record Played(int index, String them) {}

    private final PlayState state;
    private final Commands commands;
    private final OrderWatch watch;
    private final RepeatedMoves moves;
    private boolean edited;
    private int acts;

    StandingOrders(PlayState state, Commands commands, boolean edited) {
        this.edited = edited;
        this.state = state;
        this.commands = commands;
        this.watch = new OrderWatch(state);
        this.moves = new RepeatedMoves(state);
    }

    boolean haveEdited() {
        return edited;
    }

    /**
     * False if an order waits for a roll, and then it has not fired.
     *
     * @param settled whether all else at this instant has been played, which orders that go by the clock wait for
     */
    boolean test(boolean settled) {
        if (state.journey().orders().isEmpty()) {
            return true;
        }
        if (settled) {
            watch.considerRepeats();
        }
        Firing first = watch.next(settled);
        return first == null || fireAll(first, settled);
    }

    /** Moves the clocks of the repeated uses for these characters, which in a fight count their turns. */
    void shift(Set<String> ids, long seconds) {
        for (int i = 0; i < state.journey().orders().size(); i++) {
            if (watch.order(i).repeats()) {
                watch.replace(i, watch.order(i).shifted(ids::contains, seconds));
            }
        }
    }

    private boolean fireAll(Firing first, boolean settled) {
        Map<Played, Integer> fired = new HashMap<>();
        for (Firing firing = first; firing != null; firing = watch.next(settled)) {
            if (fired.merge(new Played(firing.index(), firing.them()), 1, Integer::sum) > MOST_FIRINGS) {
                throw withoutEnd(fired);
            }
            if (acts >= MOST_ACTS) {
                throw tooMany(watch.order(firing.index()));
            }
            Firing found = firing;
            boolean uses = !watch.order(found.index()).reader().uses().isEmpty();
            Stores stores = state.journey().stores();
            if (!state.atomically(() -> fire(found))) {
                return false;
            }
            // The order may have added to a store that another order uses.
            if (settled && !uses && !stores.equals(state.journey().stores())) {
                watch.considerRepeats();
            }
        }
        return true;
    }

    private void fire(Firing firing) {
        Order order = watch.order(firing.index());
        int patient = order.reader().uses().isEmpty() ? -1 : firing.place();
        if (patient >= 0 && OrderedUse.isWastedOn(state.watched(patient), order, state)) {
            watch.replace(firing.index(), order.triedFor(firing.key(), state.now()));
            state.narrator.aside(
                    state.now(),
                    state.roster.sheet(patient),
                    "Cannot regain hit points, so order " + order.number() + " keeps its "
                            + Item.nameOf(order.reader().uses()) + ".");
            return;
        }
        watch.replace(firing.index(), order.firedFor(firing.key(), state.now()));

        state.narrator.rolled(
                List.of(),
                state.now(),
                "orders",
                () -> "Order " + order.number() + " (" + order.test().text() + "): "
                        + order.reader().say(state.world(), firing.them()));
        acts++;
        Sheet them = firing.place() < 0 ? null : state.roster.sheet(firing.place());
        if (them != null && moves.play(order.reader(), firing.place())) {
            return;
        }
        try {
            Command command = state.stepper.read(
                    order.reader(),
                    firing.them(),
                    state.setting(),
                    () -> order.reader().read(state.world(), firing.them()));
            if (!order.reader().uses().isEmpty() && command instanceof Command.Each use) {
                Command.Each able = OrderedUse.whereAble(use, state);
                if (able.who().isEmpty() && !use.who().isEmpty()) {
                    watch.replace(firing.index(), order.triedFor(firing.key(), state.now()));
                }
                command = able;
            }
            edited |= !(command instanceof Command.Each each) || each.edits();
            acts += command instanceof Command.Each each
                    ? Math.max(0, each.who().size() - 1)
                    : 0;
            boolean unused = commands.play(command);
            if (them != null) {
                moves.note(order.reader(), firing.place(), them);
            }
        } catch (Refusal refusal) {
            state.narrator.aside(state.now(), null, "Order " + order.number() + " is skipped: " + refusal.getMessage());
        }
    }

    private Refusal tooMany(Order order) {
        return new Refusal(
                "Standing orders would act more than 500,000 times, most lately order " + order.number() + " ("
                        + order.say(state.world()) + ").",
                "Cancel some, or advance less.");
    }

    private Refusal withoutEnd(Map<Played, Integer> fired) {
        String names = fired.entrySet().stream()
                .filter(each -> each.getValue() > MOST_FIRINGS / 4)
                .map(each -> each.getKey().index())
                .distinct()
                .sorted()
                .map(index -> "order " + watch.order(index).number() + " ("
                        + watch.order(index).say(state.world()) + ")")
                .collect(Collectors.joining(" and "));
        return new Refusal(English.capital(names) + " would set each other off without end.", "Cancel or change one.");
    }
}
