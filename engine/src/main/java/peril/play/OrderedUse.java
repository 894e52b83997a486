package peril.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import peril.creature.RecoveryLimits;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.hazard.Scene;
import peril.text.Fault;
import peril.text.UserText;
import peril.world.Command;
import peril.world.Order;

/** An order's {@code use} needs the user, or one of their group, to be able to act. */
final class OrderedUse {
    private OrderedUse() {}

    static boolean canBeDoneIn(String group, PlayState state) {
        Scene scene = state.setting().scene();
        for (int place : state.index.living(group)) {
            if (FirstAider.isAble(state.watched(place), scene)) {
                return true;
            }
        }
        return false;
    }

    /** The same command, skipping those for whom nobody can do it. */
    static Command.Each whereAble(Command.Each use, PlayState state) {
        Set<String> named = Set.copyOf(use.who());
        Map<String, Boolean> groups = new HashMap<>();
        List<String> able = new ArrayList<>();
        Map<String, Fault> skipped = new LinkedHashMap<>(use.skipped());
        for (int i = 0; i < state.size(); i++) {
            Sheet user = state.roster.sheet(i);
            if (!named.contains(user.name())) {
                continue;
            }
            if (groups.computeIfAbsent(user.group(), group -> canBeDoneIn(group, state))) {
                able.add(user.name());
            } else {
                skipped.put(user.name(), Fault.of("Nobody in " + user.group() + " is able to carry out the order."));
            }
        }
        return new Command.Each(able, skipped, use.act());
    }

    /** Whether the order would spend on them an item that only heals, while they cannot regain hit points. */
    static boolean isWastedOn(Creature them, Order order, PlayState state) {
        if (order.reader().uses().isEmpty()) {
            return false;
        }
        String whom = order.reader().touchesOnly();
        Item item = state.setting().rulebook().items().get(order.reader().uses());
        return item != null
                && (whom.equals(Order.Reader.THEM) || UserText.hasKey(them.name(), whom))
                && item.rules().get().onlyHeals()
                && state.setting().scene().modifiers(them).stop(RecoveryLimits.Limit.NO_HIT_POINTS);
    }
}
