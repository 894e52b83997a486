package peril.hazard.mechanism;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.creature.rules.Conditions;
import peril.dice.Grade;
import peril.effect.Effect;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;

/**
 * The saves that an {@link Ongoing} hazard repeats, and what ends them. The progress's {@code left} is 1 once a failure has
 * brought a lasting condition.
 *
 * @param cure the successes that end it; 0 if none do
 * @param limit the most saves that it calls for; 0 if there is no limit
 * @param endsWithout it ends when this condition is gone; may be empty
 */
public record LaterSaves(
        Save save,
        When when,
        long interval,
        Effect failure,
        Effect success,
        int cure,
        boolean consecutive,
        int limit,
        String endsWithout) {
    /** When they fall. */
    public enum When {
        EACH_INTERVAL,
        /** Each dawn, before the night's rest. */
        DAWN,
        /** After each nightly or long rest. The agenda moves it from dawn to wherever the next one ends. */
        AFTER_REST
    }

    Stream<Need> needs() {
        return save.needs(failure, success);
    }

    long delay() {
        return when == When.EACH_INTERVAL ? interval : NextFiring.BY_THE_CLOCK;
    }

    OptionalLong timeOfDay() {
        return when == When.EACH_INTERVAL ? OptionalLong.empty() : OptionalLong.of(Clock.DAWN);
    }

    Progress roll(Body body, Progress before, GivenHarm hold, boolean treatable) {
        if ((when == When.AFTER_REST && body.vitals().status().isUnconscious()) || isOver(before, body)) {
            return before;
        }
        Progress progress = limit == 0 ? before : before.withCount(before.count() + 1);
        Grade grade = save.rollTreated(body, treatable);
        if (!grade.passes()) {
            progress = hold.land(failure, body, save.delivery(false).after(grade), progress);
            progress =
                    failure.lasting(body.sheet().game()).isEmpty() ? progress : progress.withClock(1, progress.aided());
            return consecutive ? progress.withStreak(0) : progress;
        }
        success.landAlone(body, save.delivery(false));
        int successes = progress.streak() + 1;
        if (successes < cure) {
            body.aside(voice -> successes + " of " + cure + (consecutive ? " in a row." : " in all."));
        }
        return cure == 0 ? progress : progress.withStreak(successes);
    }

    boolean isOver(Progress progress, Body body) {
        return (limit > 0 && progress.count() >= limit) || isCured(progress, body);
    }

    boolean isCured(Progress progress, Body body) {
        return (cure > 0 && progress.streak() >= cure)
                || (!endsWithout.isEmpty() && Conditions.value(body, endsWithout) == 0);
    }

    List<Mechanism.Figure> figures(@Nullable GameSystem game) {
        String each = switch (when) {
            case EACH_INTERVAL -> "every " + Durations.period(interval);
            case DAWN -> "each dawn";
            case AFTER_REST -> "after each night's rest";
        };
        String ends = Stream.of(
                        cure == 0
                                ? ""
                                : cure == 1
                                        ? "on a success"
                                        : "after " + cure + " successes " + (consecutive ? "in a row" : "in all"),
                        limit == 0 ? "" : "after " + English.counted(limit, "save"),
                        endsWithout.isEmpty() ? "" : "when no " + endsWithout + " is left")
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", or "));
        return List.of(
                new Mechanism.Figure(
                        "Then",
                        save.say(game) + " " + each
                                + (failure.isNothing() ? "" : "; on a failure, " + failure)
                                + (success.isNothing() ? "" : "; on a success, " + success)),
                new Mechanism.Figure("Ends", ends.isEmpty() ? "only when it is cured" : ends));
    }
}
