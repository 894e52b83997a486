package peril.play;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import peril.group.Gains;
import peril.group.GroupStep;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.journey.Haul;

/**
 * Does the work that needs a creature's group, which its own step cannot see. It moves the creature's gains to the
 * stores, and keeps auras and refills up to date with whoever gives them.
 */
final class Bonds {
    private static final Consumer<CreatureStep> HAND_OVER = Bonds::dropHauls;

    private final PlayState state;
    private final AuraKeeper auras;
    private final RefillKeeper refills;

    /** The places of those who have changed since the last update, and the same while one is under way. */
    private final BitSet changed = new BitSet();

    private final BitSet updating = new BitSet();
    private boolean gained;

    Bonds(PlayState state) {
        this.state = state;
        this.auras = new AuraKeeper(state);
        this.refills = new RefillKeeper(state);
    }

    void touch(int place) {
        changed.set(place);
    }

    void touchAll(int size) {
        changed.clear();
        changed.set(0, size);
    }

    void update() {
        updating.clear();
        updating.or(changed);
        changed.clear();
        auras.update(updating);
        refills.update(updating);
    }

    /** Takes to the stores what this creature's step has just gained or lost. */
    void deliver(int place) {
        if (!state.index.concerned.get(place)) {
            return;
        }
        Creature creature = state.watched(place);
        List<Haul> hauls = new ArrayList<>(0);
        for (Entry entry : creature.agenda().entries()) {
            if (entry.course() instanceof Haul haul) {
                hauls.add(haul);
            }
        }
        if (!hauls.isEmpty()) {
            state.attempt(place, HAND_OVER, HAND_OVER);
            GroupStep group = new GroupPlay(state, creature.sheet().group());
            hauls.forEach(haul -> Gains.add(group, haul.thing(), haul.amount(), haul.untilDawn()));
            gained = true;
        }
    }

    private static void dropHauls(CreatureStep step) {
        step.set(step.agenda().without(entry -> entry.course() instanceof Haul));
    }

    /** Whether anything has been delivered since this was last asked. */
    boolean takeGained() {
        boolean any = gained;
        gained = false;
        return any;
    }
}
