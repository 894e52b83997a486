package peril.route;

import java.util.function.Consumer;
import peril.creature.Modifiers;
import peril.creature.RecoveryLimits;
import peril.creature.Rest;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.group.GroupStep;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.units.Clock;

/** On the agenda of someone with the habit {@code bed} whose group has marched, until the rest that follows is over. */
public record OutOfBed() implements Course {
    private static final Modifiers NO_BED = Modifiers.of(RecoveryLimits.of(RecoveryLimits.Limit.NO_BED));

    /** Marks one member. As a record it also serves as its own kind, by which the odds remember it. */
    private record Marking(long seconds) implements Consumer<CreatureStep> {
        @Override
        public void accept(CreatureStep step) {
            step.set(step.agenda()
                    .without(entry -> entry.course() instanceof OutOfBed)
                    .plus(new Entry(new OutOfBed(), Clock.NEVER, step.now() + seconds)));
        }
    }

    /** {@code moved} is when the group was last on the move. Nobody else is marked, since it would change nothing. */
    static void mark(GroupStep step, long moved) {
        long until = Math.max(Clock.next(Clock.DAWN, moved), moved + Rest.NIGHTLY.seconds());
        if (until <= step.now()) {
            return;
        }
        Entry mark = new Entry(new OutOfBed(), Clock.NEVER, until);
        for (int place : step.living()) {
            if (step.sheet(place).routine().rest() == Routine.Rest.BED
                    && step.look(place, member -> member.agenda().entries().contains(mark) ? 1 : 0) == 0) {
                Marking marking = new Marking(until - step.now());
                step.attempt(place, marking, marking);
            }
        }
    }

    @Override
    public String cause() {
        return March.CAUSE;
    }

    @Override
    public boolean isListed() {
        return false;
    }

    @Override
    public Modifiers modifiers(Sheet sheet, double reach) {
        return NO_BED;
    }
}
