package peril.group;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import peril.creature.Moment;
import peril.units.Durations;

/**
 * When something will happen, if a fight that is under way goes on as it stands.
 *
 * @param at what the clock will show
 * @param turn null outside a fight, for what is due now, and for what is too far off to count in turns
 */
public record When(long at, @Nullable TurnTime turn) implements Comparable<When> {
    /** The clock stands still in a round, so all its turns follow whatever the clock brought as it began. */
    private static final Comparator<When> ORDER = Comparator.comparingLong(When::at)
            .thenComparing(When::inATurn, Comparator.nullsFirst(Comparator.<TurnTime>naturalOrder()));

    private static final long FURTHEST_IN_TURNS = 10 * Durations.MINUTE;

    /** Of something that goes by the clock, which in a fight moves only as a round ends. */
    public static When byTheClock(long at, @Nullable Turns turns) {
        return turns == null
                        || turns.last()
                        || at <= (turns.isRoundOver() ? turns.end() : turns.start())
                        || isFar(at, turns)
                ? new When(at, null)
                : new When(
                        at,
                        new TurnTime(turns.round() + rounds(at - turns.start()) - 1, TurnTime.ROUND_END, Moment.END));
    }

    /** Of a moment of a seat's turn, so many rounds after this one. */
    static When inTurn(Turns turns, int roundsOn, int index, Moment moment) {
        long at = turns.start() + roundsOn * Durations.ROUND;
        return new When(
                at, turns.last() && roundsOn > 0 ? null : new TurnTime(turns.round() + roundsOn, index, moment));
    }

    static boolean isFar(long at, Turns turns) {
        return at - turns.start() >= FURTHEST_IN_TURNS;
    }

    /** How many rounds it takes for this many seconds to have passed. */
    static int rounds(long seconds) {
        return (int) -Math.floorDiv(-seconds, Durations.ROUND);
    }

    private @Nullable TurnTime inATurn() {
        return turn == null || turn.isRoundEnd() ? null : turn;
    }

    @Override
    public int compareTo(When other) {
        return ORDER.compare(this, other);
    }
}
