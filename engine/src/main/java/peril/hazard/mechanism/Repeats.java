package peril.hazard.mechanism;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.effect.Effect;
import peril.hazard.NextFiring;
import peril.hazard.Save;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;

/**
 * What comes again and again while an {@link Action} runs.
 *
 * @param save null if the effect lands every time
 * @param limit the most times that it comes; 0 if there is no limit
 * @param nextTurn whether a turn that the victim has already begun is passed over
 * @param cures whether a success ends it
 */
public record Repeats(
        LaterSaves.When when,
        long interval,
        int limit,
        boolean nextTurn,
        @Nullable Save save,
        Effect effect,
        boolean cures) {
    long delay() {
        return when == LaterSaves.When.EACH_INTERVAL ? interval : NextFiring.BY_THE_CLOCK;
    }

    OptionalLong timeOfDay() {
        return when == LaterSaves.When.EACH_INTERVAL ? OptionalLong.empty() : OptionalLong.of(Clock.DAWN);
    }

    String say(@Nullable GameSystem game) {
        String each = switch (when) {
            case EACH_INTERVAL -> nextTurn ? "at the end of their next turn" : "every " + Durations.period(interval);
            case DAWN -> "each dawn";
            case AFTER_REST -> "after each long rest";
        };
        String most = limit == 0 ? "" : ", at most " + English.counted(limit, "time");
        return save == null
                ? effect + " " + each + most
                : save.say(game) + " " + each + most + (cures ? "; a success ends it" : "")
                        + (effect.isNothing() ? "" : "; on a failure, " + effect);
    }
}
