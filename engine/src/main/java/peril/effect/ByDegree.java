package peril.effect;

import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Need;
import peril.dice.Grade;

/** What lands after a roll, by its grade. Where a critical result has no effect of its own, the plain one lands. */
public record ByDegree(
        @Nullable Effect criticalPass,
        Effect pass,
        Effect fail,
        @Nullable Effect criticalFail) {
    public Effect on(Grade grade) {
        Effect own = critical(grade);
        return own != null ? own : grade.passes() ? pass : fail;
    }

    /** The effect that this grade has in place of the plain one, if any. */
    public @Nullable Effect critical(Grade grade) {
        return grade == Grade.CRITICAL_SUCCESS ? criticalPass : grade == Grade.CRITICAL_FAILURE ? criticalFail : null;
    }

    public ByDegree map(UnaryOperator<Effect> change) {
        return new ByDegree(
                criticalPass == null ? null : change.apply(criticalPass),
                change.apply(pass),
                change.apply(fail),
                criticalFail == null ? null : change.apply(criticalFail));
    }

    /** Every part that may land. */
    public Effect all() {
        return Stream.of(criticalPass, pass, fail, criticalFail)
                .filter(Objects::nonNull)
                .reduce(Effect.NOTHING, Effect::plus);
    }

    /** What a creature must have for any of them to land. */
    public Stream<Need> needs() {
        return all().needs();
    }

    /** If a critical result has its own effect, whoever rolls must belong to a game with four degrees of success. */
    public Stream<Need> needsToRoll() {
        return criticalPass == null && criticalFail == null
                ? Stream.empty()
                : Stream.of(Need.rule("critical results", game -> game.rolls().hasDegrees()));
    }

    /** As a card prints it: "Success: heal 2d8. Critical failure: 1d8". */
    @Override
    public String toString() {
        StringJoiner said = new StringJoiner(". ");
        if (criticalPass != null) {
            said.add("Critical success: " + criticalPass);
        }
        said.add("Success: " + pass);
        if (!fail.isNothing()) {
            said.add("Failure: " + fail);
        }
        if (criticalFail != null) {
            said.add("Critical failure: " + criticalFail);
        }
        return said.toString();
    }
}
