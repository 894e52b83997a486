package peril.hazard;

import java.util.List;
import peril.creature.Body;
import peril.creature.Sheet;

/** Updates running hazards when the GM directly lowers a condition or wounds. */
public final class HeldHarm {
    private HeldHarm() {}

    /**
     * Cuts the harm that hazards hold to what the creature still has, with the oldest hazard served first. Ends any
     * hazard that depended on a condition which is now gone.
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
     * Lowers a condition that hazards hold to this value until they next fire, if the game allows that. Returns
     * whether any hazard held it at this value or higher.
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
