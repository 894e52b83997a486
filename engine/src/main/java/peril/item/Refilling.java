package peril.item;

import org.jspecify.annotations.Nullable;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.units.Clock;

/** Marks someone who has spent what a rest will refill. Their step cannot reach the stores, so play acts on the mark. */
public enum Refilling implements Course {
    /** They have not rested since. */
    AWAITED,
    /** They have just finished a nightly or a long rest. */
    DUE;

    /** The mark on an agenda; null if it has none. */
    public static @Nullable Refilling on(Agenda agenda) {
        for (int i = 0; agenda.concernsGroup() && i < agenda.entries().size(); i++) {
            if (agenda.entries().get(i).course() instanceof Refilling mark) {
                return mark;
            }
        }
        return null;
    }

    public static void await(CreatureStep step) {
        step.set(step.agenda().plus(new Entry(AWAITED, Clock.NEVER, Clock.NEVER)));
    }

    public static void clear(CreatureStep step) {
        step.set(step.agenda().without(entry -> entry.course() instanceof Refilling));
    }

    @Override
    public String cause() {
        return "stores";
    }

    @Override
    public boolean endsWithRest(long until) {
        return this == AWAITED;
    }

    @Override
    public Course afterRest() {
        return DUE;
    }

    @Override
    public boolean concernsGroup() {
        return true;
    }

    @Override
    public boolean isListed() {
        return false;
    }
}
