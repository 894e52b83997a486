package peril.play;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import peril.group.Group;
import peril.group.GroupStep;
import peril.route.MarchDay;
import peril.route.Marcher;
import peril.route.Pacing;
import peril.route.Travel;

/**
 * Brings each group's travel into line as an instant or a command ends. A march is looked at only after a command, when
 * its own time comes, or when a member's {@link Marcher} has changed.
 */
final class MarchKeeper {
    private final PlayState state;
    private final StandingOrders orders;

    /** By place, what was last seen of each who is on the march. */
    private @Nullable Marcher[] seen = {};

    private boolean fighting;

    MarchKeeper(PlayState state, StandingOrders orders) {
        this.state = state;
        this.orders = orders;
        this.fighting = state.journey().turns() != null;
    }

    /** False if it waits for a roll. */
    boolean settle() {
        for (Group group = withWork(); group != null; group = withWork()) {
            Travel travel = Travel.of(group);
            GroupStep step = new GroupPlay(state, group.name());
            if (!state.atomically(() -> travel.fire(step)) || !Upkeep.play(state) || !orders.test(true)) {
                return false;
            }
        }
        boolean all = state.commanded || fighting != (state.journey().turns() != null);
        fighting = state.journey().turns() != null;
        state.commanded = false;
        if (all || seen.length != state.size()) {
            seen = new Marcher[state.size()];
        }
        for (Group group : state.journey().groups()) {
            Travel travel = group.agenda().find(Travel.class);
            boolean changed = travel != null && hasChanged(group, travel);
            if (travel != null && (all || travel.motion().review() <= state.now())) {
                Pacing.review(new GroupPlay(state, group.name()));
            } else if (changed) {
                Pacing.reviewIfChanged(new GroupPlay(state, group.name()));
            }
        }
        state.index.unpaced.clear();
        return true;
    }

    private @Nullable Group withWork() {
        for (Group group : state.journey().groups()) {
            Travel travel = group.agenda().find(Travel.class);
            if (travel != null && travel.hasWork(state.now())) {
                return group;
            }
        }
        return null;
    }

    private boolean hasChanged(Group group, Travel travel) {
        MarchDay day = travel.day();
        boolean marching = day != null && day.isOpen();
        boolean changed = false;
        BitSet places = state.index.unpaced;
        for (int i = places.nextSetBit(0); i >= 0 && i < seen.length; i = places.nextSetBit(i + 1)) {
            if (state.roster.sheet(i).group().equals(group.name())) {
                Marcher now = marching ? state.roster.view(i, Marcher.VIEW, state.setting()) : null;
                changed |= now != null && !now.equals(seen[i]);
                seen[i] = now;
            }
        }
        return changed;
    }
}
