package peril.group;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Moment;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.TurnPoint;
import peril.units.Clock;
import peril.units.Durations;

/** An entry's next event, and when it comes. In a fight this reads the clocks that {@link TurnClocks} keeps. */
public record Coming(Due due, When when) {
    private static final Comparator<Coming> ORDER = Comparator.comparing(Coming::when);

    /** One for each entry that has an event to come, in the order of play. */
    public static List<Coming> of(Creature creature, @Nullable Turns turns) {
        List<Coming> all = new ArrayList<>();
        if (turns == null) {
            creature.agenda().upcoming().forEach(due -> all.add(new Coming(due, new When(due.at(), null))));
        } else {
            List<Entry> entries = creature.agenda().entries();
            for (int i = 0; i < entries.size(); i++) {
                all.add(inFight(entries.get(i), i, creature, turns));
            }
            all.sort(ORDER.thenComparing(coming -> !coming.opensTurn()).thenComparing(coming -> coming.due.phase()));
        }
        return all.stream()
                .filter(coming -> coming.when.at() != Clock.NEVER && !coming.isOutlasted(creature, all))
                .toList();
    }

    /** When it would come with no more rounds in turns. The clock plays a round's firings as that round ends. */
    public long onTheClock() {
        TurnTime turn = when.turn();
        return when.at() + (turn != null && !turn.isRoundEnd() && due.phase() == Due.Phase.FIRE ? Durations.ROUND : 0);
    }

    /**
     * Whether this is a condition or a bonus that ends as a turn starts. Those end before anything else happens there.
     */
    private boolean opensTurn() {
        TurnTime turn = when.turn();
        return turn != null
                && turn.moment() == Moment.START
                && due.phase() == Due.Phase.RUN_OUT
                && due.entry().running() == null;
    }

    /** A condition that is held twice ends only with the later. */
    private boolean isOutlasted(Creature creature, List<Coming> all) {
        Course course = due.entry().course();
        return course instanceof Course.TimedCondition
                && (all.stream()
                                .anyMatch(other -> other.due.entry().course().equals(course)
                                        && ORDER.thenComparingInt(each -> each.due.index())
                                                        .compare(other, this)
                                                > 0)
                        || creature.agenda().entries().stream()
                                .anyMatch(entry -> entry.until() == Clock.NEVER
                                        && entry.course().equals(course)));
    }

    private static Coming inFight(Entry entry, int index, Creature owner, Turns turns) {
        When fires = firing(TurnClocks.pinned(entry, owner.id(), turns), owner, turns);
        When ends = end(entry, owner, turns);
        int order = ends.compareTo(fires);
        return !entry.mustFireFirst() && (order < 0 || (order == 0 && !entry.firesAsItEnds()))
                ? new Coming(new Due(entry, index, entry.until(), Due.Phase.RUN_OUT), ends)
                : new Coming(new Due(entry, index, entry.due(), entry.course().phase()), fires);
    }

    private static When firing(Entry entry, Creature owner, Turns present) {
        int index = entry.due() == Clock.NEVER || !entry.isTakenInTurn() ? -1 : present.indexOf(owner.id());
        Turns turns = present.isRoundOver() && !present.last() ? present.nextRound() : present;
        if (index < 0 || entry.due() <= turns.start() || turns.isRoundOver() || When.isFar(entry.due(), turns)) {
            return When.byTheClock(entry.due(), present);
        }
        Moment moment = entry.moment(owner.sheet().game());
        Seat seat = turns.seats().get(index);
        boolean putBack = (turns.hasPassed(index, moment) || seat.counted().contains(moment))
                && TurnClocks.isPutBack(entry, seat, moment, turns.start());
        return When.inTurn(turns, When.rounds(entry.due() - turns.start()) - (putBack ? 0 : 1), index, moment);
    }

    /** When an entry's time runs out. */
    public static When end(Entry entry, Creature owner, @Nullable Turns turns) {
        if (turns == null || When.isFar(entry.until(), turns)) {
            return new When(entry.until(), null);
        }
        Entry pinned = TurnClocks.pinned(entry, owner.id(), turns);
        TurnPoint point = pinned.point();
        int index = point == null ? -1 : turns.indexOf(point);
        if (point == null || index < 0) {
            return When.byTheClock(pinned.until(), turns);
        }
        int least = turns.hasPassed(index, point.moment()) ? 1 : 0;
        return When.inTurn(turns, Math.max(least, When.rounds(pinned.until() - turns.start())), index, point.moment());
    }
}
