package peril.odds.party;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * All the traces of one move from one state, as a decision tree. A tree holds the first trace that was met, which is
 * mostly the commonest, and a smaller tree for each other answer that has been met along it.
 *
 * @param <T> where a trace ends
 */
final class TraceTree<T> {
    /** Past this many, most answers are met only once. */
    private static final int MOST_BRANCHES = 200;

    private static final int BYTES = 120;
    private static final int OTHER_BYTES = 100;
    private static final long[] NO_FORKS = {};

    /** As in {@link Trace}. */
    private final long[] calls;

    private final List<LongSupplier> others;
    private final List<Runnable> reports;
    private final T end;

    /** For each branch, the index of a call and the answer to it. */
    private long[] forks = NO_FORKS;

    private List<TraceTree<T>> branches = List.of();

    /** What is left of a trace from this index on. */
    TraceTree(Trace trace, int from, T end) {
        this.calls = trace.from(from);
        this.others = List.copyOf(trace.others());
        this.reports = List.copyOf(trace.reports());
        this.end = end;
    }

    long bytes() {
        return BYTES + (long) Long.BYTES * calls.length + (long) OTHER_BYTES * (others.size() + reports.size());
    }

    /** Makes the calls again, and gives the end that they lead to. Null at an answer that has not been met. */
    @Nullable
    T follow(Walkers walkers) {
        TraceTree<T> tree = this;
        for (int i = 0; i < tree.calls.length; ) {
            long call = tree.calls[i];
            long answer = Call.sort(call) == Call.Sort.OTHER ? tree.other(call).getAsLong() : walkers.answer(call);
            if (answer == tree.calls[i + 1]) {
                i += 2;
            } else {
                tree = tree.branch(i, answer);
                i = 0;
                if (tree == null) {
                    return null;
                }
            }
        }
        for (int i = 0; i < tree.reports.size(); i++) {
            tree.reports.get(i).run();
        }
        return tree.end;
    }

    private LongSupplier other(long call) {
        return others.get((int) Call.number(call));
    }

    private @Nullable TraceTree<T> branch(int index, long answer) {
        for (int i = 0; i < forks.length; i += 2) {
            if (forks[i + 1] == answer && forks[i] == index) {
                return branches.get(i / 2);
            }
        }
        return null;
    }

    /**
     * Takes in one more trace, and gives the bytes that it has grown by. It is negative if play has made other calls
     * than last time, as when it has since learnt something. Both traces are right then, but they make no one tree.
     */
    long add(Trace trace, T ending) {
        TraceTree<T> tree = this;
        int i = 0;
        for (int at = 0; at < trace.length(); at += 2) {
            if (i == tree.calls.length || !tree.isSame(tree.calls[i], trace, trace.get(at))) {
                return -1;
            }
            long answer = trace.get(at + 1);
            if (answer == tree.calls[i + 1]) {
                i += 2;
                continue;
            }
            TraceTree<T> branch = tree.branch(i, answer);
            if (branch == null) {
                return tree.grow(i, answer, new TraceTree<>(trace, at + 2, ending));
            }
            tree = branch;
            i = 0;
        }
        return i == tree.calls.length ? 0 : -1;
    }

    private boolean isSame(long call, Trace trace, long theirs) {
        return call == theirs
                && (Call.sort(call) != Call.Sort.OTHER
                        || other(call).getClass()
                                == trace.others().get((int) Call.number(call)).getClass());
    }

    private long grow(int index, long answer, TraceTree<T> branch) {
        if (branches.size() >= MOST_BRANCHES) {
            return 0;
        }
        forks = Arrays.copyOf(forks, forks.length + 2);
        forks[forks.length - 2] = index;
        forks[forks.length - 1] = answer;
        branches = branches.isEmpty() ? new ArrayList<>(2) : branches;
        branches.add(branch);
        return branch.bytes();
    }
}
