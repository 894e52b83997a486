package peril.odds.exact;

import java.util.LongSummaryStatistics;
import java.util.function.DoubleSupplier;
import peril.dice.TooLarge;
import peril.odds.model.Chain;
import peril.odds.work.Effort;
import peril.odds.work.Workers;
import peril.play.Play;

/** Keeps a solver within its effort by adding up what it holds, so that it stops early and never runs out of memory. */
final class Budget {
    private static final int STATE_BYTES = 200;
    private static final int SITUATION_BYTES = 1000;
    private static final int VITALS_BYTES = 100;
    private static final int TRANSITION_BYTES = 600;
    private static final int MOVE_BYTES = 300;
    private static final int RUN_WORK = 10;
    private static final int STATE_WORK = 20;
    private static final int SITUATION_WORK = 200;
    private static final long EVICT_FROM = 8L << 20;

    private final String name;
    private final Chain chain;
    private final Frontier frontier;
    private final Effort effort;
    private final DoubleSupplier fractionDone;
    private long room;
    private long work;
    private long visited;
    private int situationsSeen;
    private long lastCheck;
    private long growth;
    private long headroom;
    private long evictAt = EVICT_FROM;

    Budget(String name, Chain chain, Frontier frontier, Effort effort, DoubleSupplier fractionDone) {
        this.fractionDone = fractionDone;
        this.name = name;
        this.frontier = frontier;
        this.chain = chain;
        this.effort = effort;
        this.room = effort.firstBytes();
        this.headroom = room;
    }

    /** After a state. True now and then, when progress is worth telling. */
    boolean spend(int vitals) {
        work += vitals + STATE_WORK;
        if (++visited > 2L * Play.MOST_STEPS) {
            throw new TooLarge(name + " has over 10,000,000 steps to follow");
        }
        if (work - lastCheck < 200_000 + 20L * frontier.size()) {
            return false;
        }
        check();
        return true;
    }

    void spendOnRules(int runs) {

        work += (long) runs * RUN_WORK;
        grow((long) runs * (VITALS_BYTES + 24));
    }

    void spendOnState() {
        int situations = chain.situations().size();
        work += (long) SITUATION_WORK * Math.max(0, situations - situationsSeen);
        situationsSeen = situations;
        grow(STATE_BYTES + SITUATION_BYTES + 10L * chain.vitals.size());
    }

    /** Counts the most that could have been added, and measures only when that might be too much. */
    private void grow(long mostBytes) {
        growth += mostBytes;
        if (growth > headroom / 2 || work - lastCheck > 1_000_000) {
            check();
        }
    }

    private void check() {
        Workers.stopIfCancelled();
        room = Math.max(room, effort.bytesAt(fractionDone.getAsDouble()));
        long remembered = remembered();
        if (remembered > evictAt) {
            // Drop old steps. Some, such as those whose DC rises each time, are never met again.
            chain.evict();
            remembered = remembered();
            evictAt = Math.max(EVICT_FROM, 2 * remembered);
        }

        long bytes = remembered + (long) VITALS_BYTES * chain.vitals.size();
        for (ControlState state : frontier) {
            bytes += STATE_BYTES + state.weights.bytes();
        }
        if (bytes > room * 0.9) {
            // It may be tried again with more memory, and its work must not then count twice.
            effort.spent().addAndGet(-lastCheck);
            throw tooLarge();
        }
        if (work > effort.workAt(fractionDone.getAsDouble())) {
            effort.exhaust();
        }
        charge();
        headroom = room - bytes;
        growth = 0;
    }

    /** Adds the latest work to that of the whole question. The sum does not depend on the order of the solvers. */
    void charge() {
        long spent = effort.spent().addAndGet(work - lastCheck);
        lastCheck = work;
        if (spent > effort.work()) {
            throw tooLarge();
        }
    }

    private TooLarge tooLarge() {
        return new TooLarge(name + " can be in too many different states");
    }

    private long remembered() {
        LongSummaryStatistics tables = chain.transitions()
                .mapToLong(step -> TRANSITION_BYTES + (long) MOVE_BYTES * step.moves() + step.outcomes.bytes())
                .summaryStatistics();
        // An array that grows is held twice over for a moment.
        return tables.getSum()
                + Math.max(0, tables.getMax())
                + (long) SITUATION_BYTES * chain.situations().size();
    }
}
