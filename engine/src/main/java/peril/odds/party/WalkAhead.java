package peril.odds.party;

import java.util.List;
import peril.hazard.Due;
import peril.odds.model.Situation;
import peril.odds.walk.Walker;
import peril.units.Clock;
import peril.units.Durations;

/**
 * Finds the next step that needs ordinary play. Until anything concerns another, each creature walks on by itself. One
 * who turns out to have passed such an instant is taken back, and walks again with the same dice.
 */
final class WalkAhead {
    /** Nobody has a step left at this instant, in any phase. */
    static final int NOBODY = -2;

    private final Walkers party;
    private final PartyClock clock;
    private int[] walked = {};
    private long nextCheckpoint;

    WalkAhead(Walkers party) {
        this.party = party;
        this.clock = party.clock;
    }

    /** The first instant with a step that is left to play, or else the limit. All walk up to it, if they may. */
    long nextInstant(long limit) {
        long origin = clock.now - clock.elapsed;
        while (nextCheckpoint != Clock.NEVER && origin + nextCheckpoint < limit) {
            long after = origin + nextCheckpoint + 1;
            long stop = walkBefore(after);
            if (stop < after) {
                return stop;
            }
            recordCheckpoints(after - origin);
        }
        // In stretches, so that little is walked in vain when someone else stops early.
        for (long stretch = Durations.DAY; clock.now + stretch < limit; stretch *= 2) {
            long stop = walkBefore(clock.now + stretch);
            if (stop < clock.now + stretch) {
                return stop;
            }
        }
        return walkBefore(limit);
    }

    private long walkBefore(long instant) {
        TiedCreature[] places = party.places();
        walked = walked.length == places.length ? walked : new int[places.length];
        long stop = instant;
        for (TiedCreature member : places) {
            stop = clock.mayWalk() && !party.triesEveryWay() && !member.walker.situation.isInterrupted
                    ? stop
                    : Math.min(stop, member.walker.dueAt());
        }
        int stopper = 0;
        for (int i = 0; i < places.length; i++) {
            Walker walker = places[i].walker;
            walked[i] = 0;
            if (walker.dueAt() < stop) {
                walked[i] = party.walk(i, stop - 1, Due.Phase.BEGIN);
                stopper = walker.dueAt() < stop ? i : stopper;
                stop = Math.min(stop, walker.dueAt());
            }
        }
        // Only those who walked before the stop was found can have passed it.
        for (int i = 0; i <= stopper && stop < instant; i++) {
            Walker walker = places[i].walker;
            if (walked[i] > 0 && walker.steppedAt() >= stop) {
                party.turnBack(i, walked[i]);
                party.walk(i, stop - 1, Due.Phase.BEGIN);
            }
        }
        return stop;
    }

    /** The first place in this range with a step that is left to play by now and this phase; else -1, or {@link #NOBODY}. */
    int firstDue(int from, int to, Due.Phase phase) {
        TiedCreature[] places = party.places();
        long tick = Situation.tick(clock.now, phase);
        for (int i = from; i < to; i++) {
            Walker walker = places[i].walker;
            if (walker.dueTick() <= tick) {
                if (clock.mayAct() && !party.triesEveryWay()) {
                    party.walk(i, clock.now, phase);
                }
                if (walker.dueTick() <= tick) {
                    return i;
                }
            }
        }
        for (TiedCreature member : places) {
            if (member.walker.dueAt() <= clock.now) {
                return -1;
            }
        }
        return NOBODY;
    }

    void recordCheckpoints(long before) {
        nextCheckpoint = Clock.NEVER;
        List<TiedCreature> met = party.members();
        for (int i = 0; i < met.size(); i++) {
            TiedCreature member = met.get(i);
            if (member.joined) {
                nextCheckpoint = Math.min(nextCheckpoint, member.checkpoints(before));
            }
        }
    }
}
