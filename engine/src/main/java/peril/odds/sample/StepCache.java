package peril.odds.sample;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.hazard.Watch;
import peril.odds.model.Chain;
import peril.odds.model.Situation;
import peril.odds.model.Step;

/** All that one thread has learnt of the rules. When it outgrows its room it is dropped, and a new one begun. */
final class StepCache {
    /** Work on a creature that is no step of its agenda. {@code kind} is equal for any two that do the same. */
    private record Work(Situation situation, Object kind, long at) {
        @Override
        @SuppressWarnings("ReferenceEquality") // Most kinds are the same object, and may be slow to compare.
        public boolean equals(@Nullable Object other) {
            return other instanceof Work that
                    && at == that.at
                    && situation == that.situation
                    && (kind == that.kind || kind.equals(that.kind));
        }

        @Override
        public int hashCode() {
            return (situation.hashCode() * 31 + (int) at) * 31 + kind.hashCode();
        }
    }

    final Chain chain;
    final OutcomeCache outcomes = new OutcomeCache();
    final List<Watch> watches;
    private final Map<Work, Step> works = new HashMap<>();

    StepCache(boolean deathIsFinal, List<Watch> watches) {
        this.chain = new Chain(deathIsFinal, null, watches);
        this.watches = watches;
    }

    /** The step of some work, if it has been done before. {@code at} is on the situation's own day. */
    @Nullable
    Step find(Situation situation, Object kind, long at) {
        return works.get(new Work(situation, kind, at));
    }

    Step keep(Situation situation, Object kind, long at, Step step) {
        works.put(new Work(situation, kind, at), step);
        return step;
    }

    long bytes() {
        return outcomes.bytes() + chain.bytes() + (long) Chain.SITUATION_BYTES * works.size();
    }
}
