package peril.play;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.group.TurnClocks;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.text.Refusal;
import peril.world.UntilArrival;
import peril.world.World;

/** Lets time pass. It jumps from one thing due to the next, and stops only between instants. */
final class Timekeeper {
    private final PlayState state;
    private final StandingOrders orders;
    private final GroupKeeper groups;
    private final MarchKeeper marches;
    private final FirstAider firstAider;
    private int steps;

    Timekeeper(PlayState state, StandingOrders orders, MarchKeeper marches) {
        this.marches = marches;
        this.state = state;
        this.orders = orders;
        this.groups = new GroupKeeper(state, orders);
        this.firstAider = new FirstAider(state);
    }

    /** Whether it got there with no roll left waiting. */
    boolean advance(long until) {
        return advance(until, null);
    }

    /** The same, but that it ends as soon as any goal is met. */
    boolean advance(long until, @Nullable UntilArrival goal) {

        DueQueue queue = new DueQueue(state);
        while (playInstant(queue)) {
            long end =
                    goal == null ? until : Math.min(until, goal.end(state.journey(), state.creatures(), state.now()));
            if (mustStop() || state.now() >= end) {
                return state.now() >= end;
            }
            long next = nextInstant(queue, end);
            World before = state.setting();
            state.moveTo(next);
            state.narrator.dimming(before, next);
            Crowds.takeCensus(state);
            groups.arrive();
        }
        return false;
    }

    /** The next instant with anything to play, or else the end of the advance. */
    private long nextInstant(DueQueue queue, long until) {
        long next = Math.min(until, Math.min(state.setting().nextForParty(), Crowds.nextCensus(state)));
        if (!state.roster.skips()) {
            return state.journey().nextDue(state.now(), Math.min(next, queue.next()), state.creatures());
        }
        next = state.journey().nextDue(state.now(), next, state.creatures());
        steps += state.skipBefore(next);
        return Math.min(next, queue.next());
    }

    private boolean mustStop() {
        if (state.narrator.hasStops()) {
            state.set(state.narrator.gatherCrowds(state.world()));
        }
        return state.narrator.hasStops() || state.stepper.stopsTime(state.setting());
    }

    /** False if someone is left waiting for a roll. */
    private boolean playInstant(DueQueue queue) {
        if (!playPhase(queue, Due.Phase.FIRE) || !playPhase(queue, Due.Phase.RUN_OUT)) {
            return false;
        }
        if (state.setting().nextForParty() <= state.now()) {
            World before = state.world();
            state.set(before.after(before.now()));
            state.narrator.runOut(before, state.world());
        }
        return groups.play()
                && playPhase(queue, Due.Phase.GROUP)
                && playPhase(queue, Due.Phase.BEGIN)
                && orders.test(true)
                && marches.settle();
    }

    /** Plays what is due for anyone by now and this phase. False if someone is left waiting for a roll. */
    boolean playEveryone(Due.Phase phase) {
        return playPhase(new DueQueue(state), phase);
    }

    private boolean playPhase(DueQueue queue, Due.Phase phase) {
        BitSet called = queue.call(state.now());
        for (int i = called.nextSetBit(0); i >= 0 && i < state.size(); i = called.nextSetBit(i + 1)) {
            int reorderings = state.reorderings();
            if (!playDue(i, phase)) {
                return false;
            }
            if (reorderings != state.reorderings()) {
                return playPhase(queue, phase);
            }
        }
        return !state.isWaiting();
    }

    /**
     * Plays what is due for one creature by now and this phase, or until they must wait for a roll. False if an order
     * must wait, which holds up everyone.
     */
    boolean playDue(int place, Due.Phase phase) {
        int reorderings = state.reorderings();
        while (reorderings == state.reorderings()
                && state.roster.isDue(place, state.now(), phase)
                && !state.isHeld(place)) {
            int skipped = steps < Play.MOST_STEPS ? state.skipDue(place, phase) : 0;
            if (skipped > 0) {
                steps += skipped;
                continue;
            }
            Due due = Objects.requireNonNull(state.get(place).agenda().next());
            count(place, due);
            boolean aid = firstAider.isDue(place, due);
            if (!(aid ? firstAider.give(place, due.at()) : fire(place, due))) {
                break;
            }
            Upkeep.afterStep(state);
            // At dawn the day's own meal is yet to come.
            if (state.bonds.takeGained() && state.journey().cursor() == null && !Upkeep.feedThoseWithout(state)) {
                return false;
            }
            if (!orders.test(false)) {
                return false;
            }
        }
        return true;
    }

    private boolean fire(int place, Due due) {
        Creature creature = state.get(place);
        Scene scene = Scene.during(due, state.setting().rules(), state.setting().lights());
        Turns turns = state.journey().turns();
        boolean inTurn = turns != null && !turns.isRoundOver() && due.phase() == Due.Phase.FIRE;
        return state.step(place, scene, narration -> {
            Creature after = state.stepper.fire(creature, due, scene, state.chance, narration);
            return inTurn
                    ? after.with(TurnClocks.keptOnTime(after.agenda(), creature.agenda(), due.entry(), state.now()))
                    : after;
        });
    }

    private void count(int place, Due due) {
        if (++steps > Play.MOST_STEPS) {
            throw new Refusal(
                    "More than 5,000,000 things would fall due, most lately "
                            + due.entry().course().cause() + " for "
                            + state.get(place).name()
                            + ".",
                    "End it sooner, or advance less.");
        }
    }
}
