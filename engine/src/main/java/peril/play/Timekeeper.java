package peril.play;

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

    /**
     * Passes time up to this instant, or until the goal is met if there is one. Returns false if it stops short or a
     * roll waits.
     */
    boolean advance(long until, @Nullable UntilArrival goal) {
        while (playInstant()) {
            long end = end(until, goal);
            if (mustStop() || state.now() >= end) {
                return state.now() >= end;
            }
            moveOn(end);
        }
        return false;
    }

    /** When such an advance will end, as things stand. */
    long end(long until, @Nullable UntilArrival goal) {
        return goal == null ? until : Math.min(until, goal.end(state.journey(), state.everyone(), state.now()));
    }

    /** Moves the clock to the next instant with anything to play, or else to this end. */
    void moveOn(long end) {
        World before = state.setting();
        long next = state.roster.nextInstant(nextBesidesSteps(end), before);
        state.moveTo(next);
        state.narrator.dimming(before, next);
        Crowds.takeCensus(state);
        groups.arrive();
    }

    /** The next instant at which the groups, the lights or the notes have anything to play, or else this end. */
    long nextBesidesSteps(long end) {
        long limit = Math.min(
                Math.min(end, state.roster.soonest()),
                Math.min(state.setting().nextForParty(), Crowds.nextCensus(state)));
        return state.journey().nextDue(state.now(), limit, state::scene);
    }

    private boolean mustStop() {
        if (state.narrator.hasStops()) {
            state.set(state.narrator.gatherCrowds(state.world()));
        }
        return state.narrator.hasStops();
    }

    /** False if someone is left waiting for a roll. */
    boolean playInstant() {
        if (!playPhase(Due.Phase.FIRE) || !playPhase(Due.Phase.RUN_OUT)) {
            return false;
        }
        if (state.setting().nextForParty() <= state.now()) {
            World before = state.world();
            state.set(before.after(before.now()));
            state.narrator.runOut(before, state.world());
        }
        return groups.play()
                && playPhase(Due.Phase.GROUP)
                && playPhase(Due.Phase.BEGIN)
                && orders.test(true)
                && marches.settle();
    }

    /** Plays what is due for anyone by now and this phase. False if someone is left waiting for a roll. */
    boolean playPhase(Due.Phase phase) {
        for (int place = firstDue(0, phase); place >= 0; ) {
            int reorderings = state.reorderings();
            if (!playDue(place, phase)) {
                return false;
            }
            place = firstDue(reorderings == state.reorderings() ? place + 1 : 0, phase);
        }
        return !state.isWaiting();
    }

    private int firstDue(int from, Due.Phase phase) {
        return state.roster.firstDue(from, state.size(), phase, state.setting());
    }

    /**
     * Plays what is due for one creature by now and this phase, or until they must wait for a roll. False if an order
     * must wait, which holds up everyone.
     */
    boolean playDue(int place, Due.Phase phase) {
        int reorderings = state.reorderings();
        while (reorderings == state.reorderings()
                && !state.isHeld(place)
                && state.roster.firstDue(place, place + 1, phase, state.setting()) == place) {
            Due due = Objects.requireNonNull(state.watched(place).agenda().next());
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
        if (state.offer(place, () -> state.roster.fire(place, state.setting()))) {
            return true;
        }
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
        if (++steps + state.roster.stepsTaken() > Play.MOST_STEPS) {
            throw new Refusal(
                    "More than 5,000,000 things would fall due, most lately "
                            + due.entry().course().cause() + " for "
                            + state.roster.sheet(place).name()
                            + ".",
                    "End it sooner, or advance less.");
        }
    }
}
