package peril.play;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import peril.group.Auras;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.TimedBonus;

/** Turns each aura on or off on its bearer's own agenda, so that their steps need never look at the giver. */
final class AuraKeeper {
    /** The group in which a giver's aura counts, which is none while they are unable. */
    private record Reach(Optional<String> group) {}

    private final PlayState state;
    /** Where each giver's aura counted when they were last looked at, by their id. Those who have left are dropped. */
    private final Map<String, Reach> givers = new HashMap<>();

    private int reorderings;

    AuraKeeper(PlayState state) {
        this.state = state;
    }

    /** {@code changed} are the places of the creatures that have changed since the last call. */
    void update(BitSet changed) {
        if (state.index.concerned.isEmpty()) {
            givers.clear();
            return;
        }
        boolean everyone = reorderings != state.reorderings();
        if (everyone) {
            reorderings = state.reorderings();
            givers.clear();
        }
        for (int i = changed.nextSetBit(0); i >= 0 && !givers.isEmpty(); i = changed.nextSetBit(i + 1)) {
            Creature creature = state.watched(i);
            if (givers.containsKey(creature.id())) {
                Reach reach = reach(creature);
                everyone |= !reach.equals(givers.put(creature.id(), reach));
            }
        }
        BitSet places = everyone ? state.index.concerned : changed;
        for (int i = places.nextSetBit(0); i >= 0; i = places.nextSetBit(i + 1)) {
            // One who waits for a roll makes it as things stood.
            if (state.index.concerned.get(i) && !state.isHeld(i)) {
                update(i);
            }
        }
    }

    private void update(int place) {
        Creature bearer = state.watched(place);
        Set<Auras.Change> changes = new LinkedHashSet<>();
        for (Entry entry : bearer.agenda().entries()) {
            TimedBonus aura = Auras.of(entry);
            if (aura != null) {
                Auras.Giver giver = giver(aura.giver(), bearer.sheet().group());
                if (giver == Auras.Giver.GONE || aura.dormant() == (giver == Auras.Giver.ABLE)) {
                    changes.add(new Auras.Change(aura.giver(), giver));
                }
            }
        }
        changes.forEach(change -> state.attempt(place, change, change::play));
    }

    private Auras.Giver giver(String id, String group) {
        Reach reach = givers.computeIfAbsent(id, unknown -> {
            int place = state.placeOf(id);
            return place < 0 ? null : reach(state.watched(place));
        });
        if (reach == null) {
            return Auras.Giver.GONE;
        }
        return reach.group.equals(Optional.of(group)) ? Auras.Giver.ABLE : Auras.Giver.UNABLE;
    }

    private Reach reach(Creature giver) {
        return new Reach(Optional.of(giver.sheet().group())
                .filter(group -> state.setting().scene().isUpAndAble(giver)));
    }
}
