package peril.play;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.creature.Sheet;
import peril.hazard.Creature;

/** Sets of places in the roster, kept up as people change, so that no rule has to look through a whole crowd. */
final class PartyIndex {
    /** Those who have changed since the orders last looked. */
    final BitSet untested = new BitSet();

    /** Those who have changed since the marches last looked. */
    final BitSet unpaced = new BitSet();

    /** Those who have joined, changed groups or come back to life since their weather was last looked at. */
    final BitSet unweathered = new BitSet();

    /** The living who have a healer in the party. */
    final BitSet patients = new BitSet();

    /** Those with a course that their group must look at. */
    final BitSet concerned = new BitSet();

    /** Those from whom something can be caught. */
    final BitSet contagious = new BitSet();

    private final BitSet rationed = new BitSet();
    private final Map<String, int[]> living = new HashMap<>();
    private final Roster roster;

    PartyIndex(Roster roster) {
        this.roster = roster;
    }

    /** Takes everyone to have changed. */
    void rebuild() {
        for (BitSet places : List.of(unpaced, untested, unweathered)) {
            places.clear();
            places.set(0, roster.size());
        }
        for (BitSet places : List.of(patients, concerned, rationed, contagious)) {
            places.clear();
        }
        living.clear();
        for (int i = 0; i < roster.size(); i++) {
            note(i, roster.watched(i));
        }
    }

    void changed(int place, Creature next, Sheet before, boolean wasDead) {
        boolean moved = !before.group().equals(next.sheet().group())
                || !before.game().equals(next.sheet().game());
        if (wasDead || moved) {
            unweathered.set(place);
        }
        if (moved || wasDead != next.vitals().isDead()) {
            living.clear();
        }
        untested.set(place);
        unpaced.set(place);
        note(place, next);
    }

    private void note(int place, Creature creature) {
        patients.set(place, Healers.hasHealerInParty(creature));
        concerned.set(place, creature.agenda().concernsGroup());
        rationed.set(place, creature.sheet().routine().isOnShortRations());
        contagious.set(place, creature.agenda().isContagious());
    }

    boolean isAnyoneRationed() {
        return !rationed.isEmpty();
    }

    /** The places of a group's living characters. The array is shared. */
    int[] living(String group) {
        int[] places = living.get(group);
        if (places == null) {
            places = findLiving(group);
            living.put(group, places);
        }
        return places;
    }

    private int[] findLiving(String group) {
        int[] places = new int[roster.size()];
        int count = 0;
        for (int i = 0; i < places.length; i++) {
            Sheet sheet = roster.sheet(i);
            if (sheet.group().equals(group)
                    && !sheet.isObject()
                    && !roster.vitals(i).isDead()) {
                places[count++] = i;
            }
        }
        return count == places.length ? places : Arrays.copyOf(places, count);
    }
}
