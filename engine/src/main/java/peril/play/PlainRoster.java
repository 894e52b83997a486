package peril.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.units.Clock;
import peril.world.World;

/** Holds the creatures as they are given, and knows who is due next, so that an instant costs nothing for onlookers. */
final class PlainRoster implements Roster {
    private final List<Creature> creatures = new ArrayList<>();
    private @Nullable List<Creature> all;

    /** A tournament tree: each place has a leaf with its next instant, and each node the sooner of the two below it. */
    private long[] soonest = {};

    @Override
    public int size() {
        return creatures.size();
    }

    @Override
    public Creature get(int place) {
        return creatures.get(place);
    }

    @Override
    public List<Creature> all() {
        if (all == null) {
            all = List.copyOf(creatures);
        }
        return all;
    }

    @Override
    public void set(int place, Creature next, World setting) {
        creatures.set(place, next);
        all = null;
        schedule(place);
    }

    @Override
    public void setAll(World world) {
        creatures.clear();
        creatures.addAll(world.creatures());
        all = world.creatures();
        soonest = new long[2 * Integer.highestOneBit(2 * Math.max(1, size()) - 1)];
        Arrays.fill(soonest, Clock.NEVER);
        for (int place = 0; place < size(); place++) {
            schedule(place);
        }
    }

    private void schedule(int place) {
        Due due = creatures.get(place).agenda().next();
        long at = due == null ? Clock.NEVER : due.at();
        for (int node = soonest.length / 2 + place; node > 0 && soonest[node] != at; node /= 2) {
            soonest[node] = at;
            at = Math.min(at, soonest[node ^ 1]);
        }
    }

    @Override
    public long soonest() {
        return soonest[1];
    }

    @Override
    public int firstDue(int from, int to, Due.Phase phase, World setting) {
        int leaves = soonest.length / 2;
        int place = from;
        while (place < to && !isDue(place, phase, setting)) {
            // Skip the largest subtree that begins here and has nothing due.
            int span = 1;
            while (2 * span <= leaves
                    && place % (2 * span) == 0
                    && soonest[(leaves + place) / (2 * span)] > setting.now()) {
                span *= 2;
            }
            place += span;
        }
        return place < to ? place : -1;
    }

    @Override
    public boolean isDue(int place, Due.Phase phase, World setting) {
        Due due = creatures.get(place).agenda().next();
        return due != null && due.at() <= setting.now() && due.phase().compareTo(phase) <= 0;
    }
}
