package peril.hazard.mechanism;

import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Target;
import peril.creature.rules.Saves;
import peril.hazard.Mechanism;
import peril.hazard.Progress;
import peril.text.English;
import peril.units.Durations;

/** A Survival check that earns a bonus on the saves of each period. It keeps {@code left} and {@code aided} of the progress. */
public record SurvivalCheck(int dc, int bonus, String type, long period) {
    Progress rollIfDue(Progress progress, Body body) {
        if (progress.left() > 0) {
            return progress;
        }
        if (body.isHelpless()) {
            body.tell(voice -> "Helpless, so no Survival check.");
            return progress.withClock(period, false);
        }
        return progress.withClock(period, Saves.pass(body, Target.SURVIVAL, dc));
    }

    @Nullable
    Bonus earned(Progress progress, Target save) {
        return progress.aided() ? new Bonus(save, bonus, type, "Survival") : null;
    }

    Mechanism.Figure figure() {
        return new Mechanism.Figure(
                "Survival",
                "DC " + dc + " for " + English.signed(bonus) + " " + type + ", rolled every "
                        + Durations.period(period));
    }
}
