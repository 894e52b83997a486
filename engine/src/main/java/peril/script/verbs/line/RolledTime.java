package peril.script.verbs.line;

import java.util.Optional;
import java.util.function.LongConsumer;
import peril.creature.Body;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Span;
import peril.hazard.CreatureStep;
import peril.units.Clock;

/** A time in a command that may be dice, which are rolled for each character. */
public final class RolledTime {
    private RolledTime() {}

    public static long seconds(Body body, Span span) {
        Answer answer = body.roll("duration", span.dice());
        if (!span.dice().isFixed()) {
            body.aside(voice -> "Time rolled: " + Arithmetic.of(span, answer) + ".");
        }
        return span.seconds(answer.total());
    }

    /**
     * Rolls the time, and gives {@code until} the instant at which it ends, or {@link Clock#NEVER}. A roll of 0
     * begins nothing.
     */
    public static void begin(CreatureStep step, Optional<Span> length, LongConsumer until) {
        if (length.isEmpty()) {
            until.accept(Clock.NEVER);
            return;
        }
        long seconds = seconds(step.body(), length.get());
        if (seconds > 0) {
            step.lasting(length.get(), seconds, until);
        }
    }
}
