package peril.odds.walk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.hazard.Rulebook;
import peril.hazard.Scene;
import peril.hazard.Watch;
import peril.odds.model.Chain;
import peril.odds.model.EveryAnswer;
import peril.odds.model.Situation;
import peril.odds.model.Step;
import peril.world.Trigger;

/** All that one thread has learnt of the rules. When it outgrows its room it is dropped, and a new one begun. */
public final class StepCache {
    /** Something done to a creature that is no step of its agenda. */
    @FunctionalInterface
    public interface Work {
        Step from(Situation situation, long offset, Scene scene);
    }

    /** {@code at} is on the situation's own day. */
    private record Key(Situation situation, int kind, long at) {
        // Written out, since generated methods are slow until they are compiled.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && at == that.at && kind == that.kind && situation.equals(that.situation);
        }

        @Override
        public int hashCode() {
            return (situation.hashCode() * 31 + (int) at) * 31 + kind;
        }
    }

    private record Done(int kind, long at, Step step) {}

    public final Chain chain;
    final OutcomeCache outcomes = new OutcomeCache();
    public final EveryAnswer answers = new EveryAnswer();
    final StepTable table = new StepTable();
    public final List<Watch> watches;
    private final Map<Key, Done> works = new HashMap<>();
    private final IdentityHashMap<Rulebook, Map<Object, Integer>> kindsByRulebook = new IdentityHashMap<>();
    private Map<Object, Integer> kinds = new HashMap<>();
    private @Nullable Rulebook rulebook;
    private final List<Work> numbered = new ArrayList<>();
    private @Nullable Object latestKind;
    private int latestNumber;

    public StepCache(boolean deathIsFinal, List<Watch> watches, Trigger.@Nullable OfCharacter sought) {
        this.chain = new Chain(deathIsFinal, null, watches, sought);
        this.watches = watches;
    }

    /** Work of one kind may differ under another rulebook, so each has numbers of its own. */
    @SuppressWarnings("ReferenceEquality") // Rulebooks are slow to compare.
    public void use(Rulebook next) {
        if (next != rulebook) {
            rulebook = next;
            kinds = kindsByRulebook.computeIfAbsent(next, unknown -> new HashMap<>());
            latestKind = null;
        }
    }

    /** The number of a kind of work, which is equal for any two that do the same. */
    @SuppressWarnings("ReferenceEquality") // The same work is mostly done to one creature after another.
    public int number(Object kind, Work work) {
        if (kind != latestKind) {
            latestKind = kind;
            latestNumber = kinds.computeIfAbsent(kind, unknown -> numbered.size());
            if (latestNumber == numbered.size()) {
                numbered.add(work);
            }
        }
        return latestNumber;
    }

    Work work(int kind) {
        return numbered.get(kind);
    }

    /** The step of some work, if it has been done before. */
    @Nullable
    public Step find(Situation situation, int kind, long at) {
        if (situation.latestWork instanceof Done latest && latest.kind == kind && latest.at == at) {
            return latest.step;
        }
        Done done = works.get(new Key(situation, kind, at));
        situation.latestWork = done;
        return done == null ? null : done.step;
    }

    public Step keep(Situation situation, int kind, long at, Step step) {
        works.put(new Key(situation, kind, at), new Done(kind, at, step));
        return step;
    }

    public long bytes() {
        return outcomes.bytes() + chain.bytes() + (long) Chain.SITUATION_BYTES * (works.size() + numbered.size());
    }
}
