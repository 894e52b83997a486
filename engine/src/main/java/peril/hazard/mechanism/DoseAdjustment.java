package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import peril.creature.HazardRules;
import peril.hazard.Adjustment;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Progress;
import peril.units.Clock;
import peril.units.Durations;

/** A change that the GM makes to a dosed poison. It may also start one. */
final class DoseAdjustment {
    private DoseAdjustment() {}

    /** {@code due} moves the next round if a dose is at work, and otherwise the clearing of the count. */
    static void apply(CreatureStep step, Exposure exposure, Adjustment adjustment) {

        Integer count = adjustment.counted();
        Long due = adjustment.due();
        List<Entry> old = step.agenda().entries().stream()
                .filter(entry -> entry.runs(exposure.id()))
                .toList();
        Entry last = old.isEmpty() ? null : old.get(old.size() - 1);
        Progress set = adjustment.applyTo(last == null ? Progress.FRESH : last.progress(), exposure.mechanism());
        int doses = count == null ? Math.max(set.count(), set.stage()) : count;
        boolean atWork = set.stage() > 0;
        long clears = old.stream()
                .filter(entry -> entry.progress().stage() == 0)
                .mapToLong(Entry::until)
                .findFirst()
                .orElse(step.now() + step.body().rules().seconds(HazardRules.DOSES_CLEAR));
        long round = last == null || last.due() == Clock.NEVER ? step.now() + Durations.ROUND : last.due();

        List<Entry> entries = new ArrayList<>();
        if (doses > 0) {
            entries.add(new Entry(
                    new Course.Running(exposure, Progress.FRESH.withCount(doses)),
                    Clock.NEVER,
                    due == null || atWork ? clears : step.now() + due));
        }
        if (doses > 0 && atWork) {
            Course.Running dose = new Course.Running(exposure, set.withCount(doses));
            entries.add(
                    last != null
                                    && due == null
                                    && set.withCount(0).equals(last.progress().withCount(0))
                            ? last.with(dose)
                            : DosedPoison.atWork(dose, due == null ? round : step.now() + due));
        }
        step.set(step.agenda().replace(exposure.id(), entries));
    }
}
