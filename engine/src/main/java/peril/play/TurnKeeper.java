package peril.play;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.units.Durations;
import peril.world.Command;

/** A fight's turns. What falls due for a character in the round's six seconds is played when their turn begins. */
final class TurnKeeper {
    private static final String CAUSE = "turns";

    private final PlayState state;
    private final Timekeeper time;

    TurnKeeper(PlayState state, Timekeeper time) {
        this.state = state;
        this.time = time;
    }

    void take(Command.Turn command) {
        Turns turns = state.journey().turns();
        if (turns != null && command.stop()) {
            end();
        } else if (turns != null) {
            set(turns.next());
            if (turns.next().isRoundOver()) {
                turns.order().forEach(id -> putOff(state.placeOf(id), turns.end()));
            }
        }
    }

    /** Marks this round as the last, if there is a fight. */
    void end() {
        Turns turns = state.journey().turns();
        set(turns == null ? null : turns.asEnding());
    }

    /** Plays on until it is someone's turn, or the fight is over. False if that waits for a roll. */
    boolean play() {
        for (Turns turns = state.journey().turns();
                turns != null;
                turns = state.journey().turns()) {
            if (turns.isRoundOver()) {
                if (!time.advance(turns.end()) && (state.isWaiting() || state.now() < turns.end())) {
                    return false;
                }
                set(turns.ending() ? null : turns.nextRound());
                if (turns.ending()) {
                    state.narrator
                            .announcer(state.now())
                            .announce(null, CAUSE, voice -> voice.aside("The fight is over."));
                }
            } else if (!turns.begun()) {
                if (!begin(turns)) {
                    return false;
                }
            } else if (turns.ending()) {
                set(turns.next());
            } else {
                return true;
            }
        }
        return true;
    }

    private boolean begin(Turns turns) {
        int place = state.placeOf(turns.whose());

        if (place >= 0 && (!time.playDue(place, turns.end(), Due.Phase.RUN_OUT) || state.isWaiting())) {
            return false;
        }
        set(Objects.requireNonNullElse(state.journey().turns(), turns).asBegun());
        int now = state.placeOf(turns.whose());
        if (now >= 0 && !turns.ending()) {
            state.narrator
                    .announcer(state.now())
                    .announce(
                            state.get(now).sheet(),
                            CAUSE,
                            voice -> "Round " + turns.round() + ": " + (voice.gm() ? "their" : "your") + " turn.");
        }
        return true;
    }

    /** What began after someone's turn first falls due at their next, so that nobody rolls twice before they can act. */
    private void putOff(int place, long end) {
        if (place >= 0) {
            Creature creature = state.get(place);
            state.set(
                    place,
                    creature.with(creature.agenda()
                            .map(entry -> entry.firstDue() <= end && entry.isTakenInTurn()
                                    ? entry.later(Durations.ROUND)
                                    : entry)));
        }
    }

    private void set(@Nullable Turns turns) {
        state.set(state.journey().withTurns(turns));
    }
}
