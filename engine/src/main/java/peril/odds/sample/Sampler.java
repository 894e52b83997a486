package peril.odds.sample;

import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;
import peril.odds.model.CreatureScript;
import peril.odds.party.Party;
import peril.odds.party.ScriptSetup;
import peril.odds.party.TiedTrials;
import peril.odds.walk.Job;
import peril.odds.walk.KeyedDice;
import peril.odds.walk.Trials;
import peril.odds.work.Effort;
import peril.odds.work.Spares;
import peril.odds.work.Workers;

/** Plays trials on several threads. A trial's dice follow from its number, so it does not matter which thread plays it. */
public record Sampler(long seed, int threads, Spares spares) {
    /**
     * Each thread must learn the rules for itself, so another thread is worth starting only if it gets this many
     * trials. One figure is for a lone creature, and the other for a party.
     */
    private static final int LONE_BLOCK = 2048;

    private static final int TIED_BLOCK = 16;
    private static final long MOST_BYTES = 128L << 20;
    private static final int PILOT_TRIALS = 32;
    private static final int PILOT_WORK = 20_000;

    /** A pilot of long trials goes on for up to so many times its work, to see whether what it learns will fit. */
    private static final int LONG_PILOTS = 8;
    /** A situation that must be worked out costs about as much as so many steps that are known. */
    private static final int LEARNING_WORK = 150;

    /** So many trials from {@code first}. Recorders number them from 0. */
    public record Round(int first, int trials) {}

    public void sample(Job lone, Round round, DoubleConsumer progress) {
        sample(room -> new LoneTrials(lone, room), LONE_BLOCK, round, progress);
    }

    public void sample(Party party, Round round, DoubleConsumer progress) {
        ScriptSetup setup = ScriptSetup.of(party.script(), Job.sought(party.jobs()));
        sample(room -> new TiedTrials(party, setup, room, spares), TIED_BLOCK, round, progress);
    }

    private void sample(LongFunction<Trials> withRoom, int block, Round round, DoubleConsumer progress) {
        int workers = Math.min(threads, (round.trials() + block - 1) / block);
        AtomicInteger taken = new AtomicInteger();
        Workers.run(workers, () -> {
            Trials trials = withRoom.apply(roomFor(workers));
            long told = 0;
            for (int first = taken.getAndAdd(block); first < round.trials(); first = taken.getAndAdd(block)) {
                for (int trial = first; trial < Math.min(round.trials(), first + block); trial++) {
                    trials.play(trial, KeyedDice.ofTrial(seed, (long) round.first() + trial));
                    if (trials.work() - told > PILOT_WORK) {
                        told = trials.work();
                        progress.accept((double) trial / round.trials());
                    }
                }
                Workers.stopIfCancelled();
            }
            trials.close();
        });
        progress.accept(1);
    }

    /** The bytes that each of so many threads may keep of what it has learnt. */
    private static long roomFor(int workers) {
        return Math.min(MOST_BYTES, Effort.full().sharedBy(workers + 1).bytes());
    }

    /** About how much work one trial takes, in steps. */
    public static double workPerTrial(CreatureScript lone) {
        LoneTrials trials = new LoneTrials(Job.unrecorded(lone), MOST_BYTES / 2);
        double steps = pilot(trials);
        return trials.work() < PILOT_WORK ? steps : steps * costOfAStep(trials);
    }

    /**
     * Long trials may meet more situations than can be kept, as in a day of smoke that never kills. They then have to
     * work most of them out again and again, and far fewer trials can be afforded.
     */
    private static double costOfAStep(LoneTrials trials) {
        for (int trial = PILOT_TRIALS; !trials.hasForgotten() && trials.work() < LONG_PILOTS * PILOT_WORK; trial++) {
            trials.play(trial, KeyedDice.ofTrial(0, trial));
        }
        return trials.hasForgotten() ? 1 + (double) LEARNING_WORK * trials.situationsMet() / trials.work() : 1;
    }

    public double workPerTrial(Party party) {
        Trials trials =
                new TiedTrials(party, ScriptSetup.of(party.script(), Job.sought(party.jobs())), roomFor(1), spares);
        double work = pilot(trials);
        trials.close();
        return party.jobs().size() + work;
    }

    /** Times from the start at which something may happen to a creature. */
    public static NavigableSet<Long> eventTimes(CreatureScript script) {
        NavigableSet<Long> times = new TreeSet<>();
        LoneTrials trials = new LoneTrials(Job.unrecorded(script), MOST_BYTES / 4);
        trials.trace(times::add);
        double unused = pilot(trials);
        return times;
    }

    /** Plays a few trials that are always the same, and gives their mean work. */
    private static double pilot(Trials trials) {
        int played = 0;
        for (; played < PILOT_TRIALS && trials.work() < PILOT_WORK; played++) {
            trials.play(played, KeyedDice.ofTrial(0, played));
        }
        return 1 + (double) trials.work() / played;
    }
}
