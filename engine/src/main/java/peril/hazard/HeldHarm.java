package peril.hazard;

import java.util.List;
import peril.creature.Body;
import peril.creature.Sheet;

/** Keeps running hazards in step when the GM lowers a condition or wounds outright. */
public final class HeldHarm {
    private HeldHarm() {}

    /**
     * Hazards then hold no more than is left, the oldest first, and one that lasts only while the condition does is over.
     *
     * @param what as {@link HarmKind#of} takes it
     */
    public static void trim(CreatureStep step, String what) {
        Body body = step.body();
        int has = HarmKind.amount(body, what);
        int left = has;
        for (Entry entry : step.agenda().entries()) {
            Course.Running running = entry.running();
            if (running == null) {
                continue;
            }
            Progress progress = running.progress();
            if (has == 0 && running.mechanism().endsWithout(what, progress)) {
                Exposures.leave(step, running.cause());
            } else if (running.mechanism().counts(what)) {
                int given = Math.min(left, progress.given());
                left -= given;
                Course trimmed = new Course.Running(
                        running.exposure(), progress.withGiven(given), running.named(), running.lifted());
                step.set(step.agenda().replace(entry, List.of(entry.with(trimmed))));
            }
        }
    }

    /**
     * Has each hazard hold a condition at no more than this value until it next fires, if the game lets it be shaken off.
     * True if any held it as high, or higher.
     */
    public static boolean shakeOff(CreatureStep step, String id, int value) {
        Sheet sheet = step.body().sheet();
        boolean held = false;
        for (Entry entry :
                sheet.game().harm().canBeShakenOff(id) ? step.agenda().entries() : List.<Entry>of()) {
            Course.Running running = entry.running();
            if (running != null
                    && running.modifiers(sheet, 0).conditions().stream()
                            .anyMatch(condition ->
                                    condition.id().equals(id) && Math.max(1, condition.value()) >= value)) {
                step.set(step.agenda().replace(entry, List.of(entry.with(running.lowering(id, value)))));
                held = true;
            }
        }
        return held;
    }
}
