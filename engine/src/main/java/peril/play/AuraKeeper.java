package peril.play;

import java.util.LinkedHashSet;
import java.util.Set;
import peril.group.Auras;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.TimedBonus;

/** Turns each aura on or off on its bearer's own agenda, so that their steps need never look at the giver. */
final class AuraKeeper {
    private AuraKeeper() {}

    static void update(PlayState state) {
        for (int i = state.concerned.nextSetBit(0); i >= 0; i = state.concerned.nextSetBit(i + 1)) {
            Creature bearer = state.get(i);
            Set<Auras.Change> changes = new LinkedHashSet<>();
            for (Entry entry : bearer.agenda().entries()) {
                TimedBonus aura = Auras.of(entry);
                if (aura != null) {
                    Auras.Giver giver =
                            giver(state, aura.giver(), bearer.sheet().group());
                    if (giver == Auras.Giver.GONE || aura.dormant() == (giver == Auras.Giver.ABLE)) {
                        changes.add(new Auras.Change(aura.giver(), giver));
                    }
                }
            }
            // One who waits for a roll makes it as things stood.
            for (Auras.Change change : state.isHeld(i) ? Set.<Auras.Change>of() : changes) {
                state.attempt(i, change, change::play);
            }
        }
    }

    private static Auras.Giver giver(PlayState state, String id, String group) {
        int place = state.placeOf(id);
        if (place < 0) {
            return Auras.Giver.GONE;
        }
        Creature giver = state.get(place);
        return giver.sheet().group().equals(group) && state.setting().scene().isUpAndAble(giver)
                ? Auras.Giver.ABLE
                : Auras.Giver.UNABLE;
    }
}
