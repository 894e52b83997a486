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

    /** The step of a kind of work in a situation, at an instant of that situation's own day. */
    private record Done(
            Situation situation,
            int kind,
            long at,
            Step step,
            @Nullable Done next) {}

    public final Chain chain;
    final OutcomeCache outcomes = new OutcomeCache();
    public final EveryAnswer answers = new EveryAnswer();
    final StepTable table = new StepTable();
    public final List<Watch> watches;

    /** A hash table of its own, since each trial looks here at each command, and a key would have to be made for it. */
    private @Nullable Done[] works = new Done[256];

    private int worksDone;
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
    @SuppressWarnings("ReferenceEquality") // A chain has each situation once.
    public @Nullable Step find(Situation situation, int kind, long at) {
        Done done = works[slot(situation, kind, at)];
        while (done != null && !(done.situation == situation && done.kind == kind && done.at == at)) {
            done = done.next;
        }
        return done == null ? null : done.step;
    }

    public Step keep(Situation situation, int kind, long at, Step step) {
        if (++worksDone > works.length) {
            @Nullable Done[] old = works;
            works = new Done[4 * old.length];
            for (Done first : old) {
                for (Done done = first; done != null; done = done.next) {
                    put(done.situation, done.kind, done.at, done.step);
                }
            }
        }
        put(situation, kind, at, step);
        return step;
    }

    private void put(Situation situation, int kind, long at, Step step) {
        int slot = slot(situation, kind, at);
        works[slot] = new Done(situation, kind, at, step, works[slot]);
    }

    private int slot(Situation situation, int kind, long at) {
        return (int) KeyedDice.bits(((long) table.nodeOf(situation) << Integer.SIZE) + 31 * at + kind)
                & (works.length - 1);
    }

    public long bytes() {
        return outcomes.bytes() + chain.bytes() + (long) Chain.SITUATION_BYTES * (worksDone + numbered.size());
    }
}
