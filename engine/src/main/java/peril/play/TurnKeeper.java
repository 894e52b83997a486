package peril.play;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import peril.creature.Moment;
import peril.creature.stats.Status;
import peril.group.Seat;
import peril.group.TurnClocks;
import peril.group.Turns;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.Rests;
import peril.hazard.TurnPoint;
import peril.units.Durations;
import peril.world.Command;

/** Plays a fight from one turn's end to the next turn's start. {@link TurnClocks} says what falls due at each. */
final class TurnKeeper {

    private final PlayState state;
    private final Timekeeper time;
    private final StandingOrders orders;
    private final PointIndex points;

    TurnKeeper(PlayState state, Timekeeper time, StandingOrders orders) {
        this.state = state;
        this.time = time;
        this.orders = orders;
        this.points = new PointIndex(state);
    }

    void take(Command.Turn command) {
        Turns turns = state.journey().turns();
        if (turns != null && command.stop()) {
            end();
        } else if (turns != null && turns.stage() == Turns.Stage.ACTING) {
            close(turns);
        }
    }

    /** Marks this round as the last, if there is a fight. */
    void end() {
        Turns turns = state.journey().turns();
        set(turns == null ? null : turns.asLast());
    }

    /** Plays on until it is someone's turn, or the fight is over. False if that waits for a roll. */
    boolean play() {
        for (Turns turns = state.journey().turns();
                turns != null;
                turns = state.journey().turns()) {
            if (turns.stage() == Turns.Stage.ACTING && !turns.last()) {
                return true;
            }
            if (!(turns.isRoundOver() ? passRound(turns) : playStage(turns))) {
                return false;
            }
        }
        return true;
    }

    /**
     * Plays what is due in this stage, which may wait for a roll and be resumed. Then sets up the next stage, which
     * never waits.
     */
    private boolean playStage(Turns before) {
        if (before.stage() != Turns.Stage.NEXT && !playDue(before)) {
            return false;
        }
        // What was played may have changed the order.
        Turns turns = Objects.requireNonNull(state.journey().turns());
        switch (turns.stage()) {
            case NEXT -> open(turns);
            case OPENING -> reach(turns, Moment.START, Turns.Stage.STARTING);
            case STARTING -> {
                if (!turns.last() && state.world().pausesFor(turns)) {
                    set(turns.at(Turns.Stage.ACTING));
                } else {
                    close(turns);
                }
            }
            case ACTING -> close(turns);
            case ENDING -> moveOn(turns);
        }
        return true;
    }

    private void open(Turns turns) {
        if (turns.current() == 0) {
            if (turns.round() == 1) {
                mapAll((owner, entry) -> TurnClocks.inNewOrder(entry, turns));
            }
            pin(turns);
        }
        int place = state.placeOf(turns.whose());
        if (place >= 0 && !state.get(place).vitals().isDead() && !turns.last()) {
            state.narrator
                    .announcer(state.now())
                    .announce(
                            state.get(place).sheet(),
                            Turns.CAUSE,
                            voice -> "Round " + turns.round() + ": " + (voice.gm() ? "their turn." : "takes a turn."));
            Creature acting = state.get(place);
            if (acting.sheet().game().rests().areInterrupted() && Rests.mayBeUnderWay(acting.agenda(), state.now())) {
                state.attempt(place, null, Rests::takeTurn);
            }
        }
        // A hazard stays for its firing at this start, so that N rounds of it fire N times.
        TurnPoint here = turns.seat().point(Moment.START);
        map(
                points.at(here),
                (owner, entry) -> entry.running() == null ? TurnClocks.released(entry, here, state.now()) : entry);
        set(turns.at(Turns.Stage.OPENING));
    }

    private void close(Turns turns) {
        pin(turns);
        reach(turns, Moment.END, Turns.Stage.ENDING);
    }

    private void reach(Turns turns, Moment moment, Turns.Stage stage) {
        TurnPoint here = turns.seat().point(moment);
        boolean counts = !turns.seat().counted().contains(moment);
        BitSet places = points.at(here);
        int own = state.placeOf(turns.whose());
        if (own >= 0) {
            places.set(own);
        }
        map(
                places,
                (owner, entry) -> TurnClocks.released(
                        counts && owner.id().equals(turns.whose())
                                ? TurnClocks.atMoment(
                                        entry, moment, owner.sheet().game(), state.now())
                                : entry,
                        here,
                        state.now()));
        if (moment == Moment.START) {
            orders.shift(Set.of(turns.whose()), -Durations.ROUND);
        }
        set(turns.at(stage));
    }

    private void moveOn(Turns turns) {
        pin(turns);
        set(turns.next());
        if (turns.next().isRoundOver()) {
            Map<String, Seat> seats = new HashMap<>();
            turns.seats().forEach(seat -> seats.put(seat.who(), seat));
            mapAll((owner, entry) -> {
                Seat seat = seats.get(owner.id());
                return seat == null
                        ? entry
                        : TurnClocks.atRoundEnd(entry, seat, owner.sheet().game(), state.now());
            });
            orders.shift(seats.keySet(), Durations.ROUND);
            if (turns.last()) {
                mapAll((owner, entry) -> TurnClocks.afterFight(entry, owner, turns));
            }
        }
    }

    private boolean passRound(Turns turns) {
        if (!time.advance(turns.end()) && (state.isWaiting() || state.now() < turns.end())) {
            return false;
        }
        set(
                turns.last()
                        ? null
                        : Objects.requireNonNull(state.journey().turns()).nextRound());
        if (turns.last()) {
            state.narrator
                    .announcer(state.now())
                    .announce(null, Turns.CAUSE, voice -> voice.aside("The fight is over."));
        }
        return true;
    }

    /** What is due for the one whose turn it is, and then whatever ends at this point on anyone else. */
    private boolean playDue(Turns turns) {
        int own = state.placeOf(turns.whose());
        if (own >= 0 && (!time.playDue(own, Due.Phase.RUN_OUT) || state.isWaiting())) {
            return false;
        }
        return time.playPhase(Due.Phase.RUN_OUT) && orders.test(turns.stage() == Turns.Stage.STARTING);
    }

    private void pin(Turns turns) {
        map(points.takeUnpinned(), (owner, entry) -> TurnClocks.pinned(entry, owner.id(), turns));
    }

    private void mapAll(BiFunction<Creature, Entry, Entry> change) {
        BitSet everyone = new BitSet();
        everyone.set(0, state.size());
        map(everyone, change);
    }

    private void map(BitSet places, BiFunction<Creature, Entry, Entry> change) {
        for (int i = places.nextSetBit(0); i >= 0; i = places.nextSetBit(i + 1)) {
            Creature creature = state.get(i);
            if (!creature.agenda().entries().isEmpty()) {
                Agenda next = creature.agenda().map(entry -> change.apply(creature, entry));
                if (!next.equals(creature.agenda())) {
                    state.set(i, creature.with(next));
                }
            }
        }
    }

    /** In some games, whoever starts dying in another's turn moves to just before it, so that all get a turn to help. */
    static void moveIfFallen(PlayState state, Creature before, Creature after) {
        Turns turns = state.journey().turns();
        if (turns == null
                || turns.isRoundOver()
                || after.vitals().status() != Status.DYING
                || before.vitals().status() == Status.DYING
                || !after.sheet().game().movesTheDying()) {
            return;
        }
        int index = turns.indexOf(after.id());
        if (index >= 0 && index != turns.current() && index != turns.current() - 1) {
            state.set(state.journey().withTurns(turns.seating(after.id(), turns.current())));
            state.narrator
                    .announcer(state.now())
                    .announce(after.sheet(), Turns.CAUSE, voice -> "Moves in the order, to just before this turn.");
        }
    }

    private void set(@Nullable Turns turns) {
        state.set(state.journey().withTurns(turns));
    }
}
