package peril.group;

import peril.creature.GameSystem;
import peril.creature.Moment;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.TurnPoint;
import peril.units.Clock;
import peril.units.Durations;

/**
 * What a fight does to an agenda's clocks.
 *
 * <p>The game's clock stands still during a round, so a repeating entry counts its owner's turns instead. Each time
 * that the owner's turn reaches the entry's moment, the entry's due time is brought a round nearer, and it fires if
 * that reaches the clock. When the clock moves on a round, the due time is put back by as much. So the time left is
 * always one round for each such moment still to come, wherever in the order the entry began.
 *
 * <p>An entry that lasts for a time is given the {@link TurnPoint} at which it began. Once its time is up, it is handed
 * back to the clock at that same point.
 */
public final class TurnClocks {
    /** What is further off than this goes by the clock, so that an hourly save stays on the hour. */
    private static final long LONGEST_IN_TURNS = 10 * Durations.MINUTE - Durations.ROUND;

    private TurnClocks() {}

    /** Whether it counts its owner's turns, with the clock at this instant. */
    public static boolean countsTurns(Entry entry, long now) {
        return entry.due() - now <= LONGEST_IN_TURNS && entry.isTakenInTurn();
    }

    /** The entry after its owner's turn has reached this moment. */
    public static Entry atMoment(Entry entry, Moment moment, GameSystem game, long now) {
        return countsTurns(entry, now) && entry.moment(game) == moment
                ? entry.dueAt(entry.due() - Durations.ROUND)
                : entry;
    }

    /** The entry as the clock is about to move on from this instant to the next round. */
    public static Entry atRoundEnd(Entry entry, Seat seat, GameSystem game, long now) {
        return countsTurns(entry, now) && isPutBack(entry, seat, entry.moment(game), now)
                ? entry.dueAt(entry.due() + Durations.ROUND)
                : entry;
    }

    /**
     * Whether the entry is put back a round as the clock moves on. In a fight saved in format 2, an entry that had been
     * counted in this round was never brought nearer, so it must not be put back.
     */
    static boolean isPutBack(Entry entry, Seat seat, Moment moment, long now) {
        return !seat.counted().contains(moment) || entry.due() <= now + Durations.ROUND;
    }

    /**
     * A firing in a turn comes a round ahead of the clock. If its next firing is too far off to count in turns, this
     * adds that round back, so that it stays on the clock's own beat.
     */
    public static Agenda keptOnTime(Agenda after, Agenda before, Entry fired, long now) {
        return after.map(entry -> entry.due() != Clock.NEVER
                        && entry.isTakenInTurn()
                        && !countsTurns(entry, now)
                        && entry.course().cause().equals(fired.course().cause())
                        && !before.entries().contains(entry)
                ? entry.dueAt(entry.due() + Durations.ROUND)
                : entry);
    }

    /** With its point, if it has begun since the fight last moved on. */
    public static Entry pinned(Entry entry, String owner, Turns turns) {
        TurnPoint named = entry.point();
        if (named == null ? entry.until() == Clock.NEVER : !named.isToFind()) {
            return entry;
        }
        int index = turns.indexOf(owner);
        boolean begun = turns.stage() != Turns.Stage.NEXT;
        boolean ownTurn = index == turns.current() && begun && turns.stage() != Turns.Stage.ENDING;
        if (entry.until() == Clock.NEVER) {
            // Here it is the firing, not the end, that waits for the next turn, so the present turn is skipped.
            return entry.dueAt(entry.due() + (ownTurn ? Durations.ROUND : 0)).endingAt(Clock.NEVER, null);
        }
        TurnPoint here = turns.here();
        if (named != null && named.seated().isInATurn()) {
            int source = turns.indexOf(named.seated());
            boolean later = source > turns.current() || (source == turns.current() && !begun);
            return source < 0
                    ? entry.endingAt(entry.until(), here)
                    : entry.endingAt(later ? turns.start() : turns.end(), named.seated());
        }
        if (TurnPoint.SOURCE_END.equals(named) && here.isInATurn()) {
            return entry.endingAt(entry.until(), new TurnPoint(here.seat(), Moment.END));
        }
        if (named == null || named.equals(TurnPoint.SOURCE_END) || index < 0) {
            return entry.endingAt(entry.until(), here);
        }
        boolean toCome = index > turns.current()
                || (index == turns.current() && !begun)
                || (ownTurn && named.equals(TurnPoint.OWN_END));
        return entry.endingAt(
                toCome ? turns.start() : turns.end(), turns.seats().get(index).point(named.moment()));
    }

    /** Handed back to the clock, if its time is up at this point. */
    public static Entry released(Entry entry, TurnPoint here, long now) {
        return here.equals(entry.point()) && entry.until() <= now ? entry.endingAt(now, TurnPoint.ROUND_END) : entry;
    }

    /** As a fight begins, without any point that was in an earlier order and is not in this one. */
    public static Entry inNewOrder(Entry entry, Turns turns) {
        TurnPoint point = entry.point();
        return point != null && point.isInATurn() && turns.indexOf(point) < 0
                ? entry.endingAt(Math.max(entry.until(), turns.end()), TurnPoint.ROUND_END)
                : entry;
    }

    /**
     * Hands an entry back to the clock as the fight's last round ends. The clock plays a round's firings at the end of
     * the round. So a hazard that would have fired once more before its point is given one more round to do so.
     */
    public static Entry afterFight(Entry entry, Creature owner, Turns turns) {
        TurnPoint point = entry.point();
        if (point == null) {
            return entry;
        }
        int own = entry.running() != null && countsTurns(entry, turns.start()) ? turns.indexOf(owner.id()) : -1;
        boolean firesFirst = own >= 0
                && new TurnTime(0, own, entry.moment(owner.sheet().game()))
                                .compareTo(new TurnTime(0, turns.indexOf(point), point.moment()))
                        <= 0;
        return entry.endingAt(entry.until() + (firesFirst ? Durations.ROUND : 0), null);
    }
}
