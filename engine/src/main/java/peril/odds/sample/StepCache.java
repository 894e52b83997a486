package peril.odds.sample;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.hazard.Rulebook;
import peril.hazard.Watch;
import peril.odds.model.Chain;
import peril.odds.model.Situation;
import peril.odds.model.Step;
import peril.world.Trigger;

/** All that one thread has learnt of the rules. When it outgrows its room it is dropped, and a new one begun. */
final class StepCache {
    /** Work on a creature that is no step of its agenda. {@code at} is on the situation's own day. */
    private record Work(Situation situation, int kind, long at) {
        // Written out, since generated methods are slow until they are compiled.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Work that && at == that.at && kind == that.kind && situation.equals(that.situation);
        }

        @Override
        public int hashCode() {
            return (situation.hashCode() * 31 + (int) at) * 31 + kind;
        }
    }

    final Chain chain;
    final OutcomeCache outcomes = new OutcomeCache();
    final StepTable table = new StepTable();
    final List<Watch> watches;
    private final Map<Work, Step> works = new HashMap<>();
    private final IdentityHashMap<Rulebook, Map<Object, Integer>> kindsByRulebook = new IdentityHashMap<>();
    private Map<Object, Integer> kinds = new HashMap<>();
    private @Nullable Rulebook rulebook;
    private int numbered;
    private @Nullable Object latestKind;
    private int latestNumber;

    StepCache(boolean deathIsFinal, List<Watch> watches, Trigger.@Nullable OfCharacter sought) {
        this.chain = new Chain(deathIsFinal, null, watches, sought);
        this.watches = watches;
    }

    /** Work of one kind may differ under another rulebook, so each has numbers of its own. */
    @SuppressWarnings("ReferenceEquality") // Rulebooks are slow to compare.
    void use(Rulebook next) {
        if (next != rulebook) {
            rulebook = next;
            kinds = kindsByRulebook.computeIfAbsent(next, unknown -> new HashMap<>());
            latestKind = null;
        }
    }

    /** The number of a kind of work, which is equal for any two that do the same. */
    @SuppressWarnings("ReferenceEquality") // The same work is mostly done to one creature after another.
    int number(Object kind) {
        if (kind != latestKind) {
            latestKind = kind;
            latestNumber = kinds.computeIfAbsent(kind, unknown -> numbered++);
        }
        return latestNumber;
    }

    /** The step of some work, if it has been done before. */
    @Nullable
    Step find(Situation situation, int kind, long at) {
        return works.get(new Work(situation, kind, at));
    }

    Step keep(Situation situation, int kind, long at, Step step) {
        works.put(new Work(situation, kind, at), step);
        return step;
    }

    long bytes() {
        return outcomes.bytes() + chain.bytes() + (long) Chain.SITUATION_BYTES * (works.size() + numbered);
    }
}
