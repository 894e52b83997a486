package peril.odds.sample;

import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import peril.odds.model.CreatureScript;
import peril.odds.work.Effort;
import peril.odds.work.Spares;
import peril.odds.work.Workers;
import peril.script.Script;
import peril.world.Trigger;

/** Plays trials on several threads. A trial's dice follow from its number, so it does not matter which thread plays it. */
public record Sampler(long seed, int threads, Spares spares) {
    /** Each thread learns the rules for itself, so another is worth it only for this many trials of one creature, or of a party. */
    private static final int LONE_BLOCK = 2048;

    private static final int TIED_BLOCK = 16;
    private static final long MOST_BYTES = 128L << 20;
    private static final int PILOT_TRIALS = 32;
    private static final int PILOT_WORK = 20_000;

    /**
     * What is to be sampled of one creature.
     *
     * @param checkpoints the seconds from the start at which curves are wanted; null for no curves
     */
    public record Job(CreatureScript script, @Nullable List<Long> checkpoints, Recorder recorder) {
        public static Job unrecorded(CreatureScript script) {
            return new Job(script, null, Recorder.NONE);
        }
    }

    /**
     * Creatures who are played together.
     *
     * @param jobs those who are reported; each is followed as far past the script's end as their own part goes
     * @param bystanders the ids of those who have no part in the others' fates
     * @param outlook the seconds past the script's end for which harm that cannot end is followed
     * @param endsByDice whether the dice decide when the script ends
     * @param events hears of each trial, from any thread
     */
    public record Party(
            Script script,
            List<Job> jobs,
            Set<String> bystanders,
            long outlook,
            boolean endsByDice,
            Consumer<GroupEvents> events) {}

    /** One question is asked of the whole party. */
    static Trigger.@Nullable OfCharacter sought(List<Job> jobs) {
        return jobs.isEmpty() ? null : jobs.get(0).script().sought();
    }

    /** So many trials from {@code first}. Recorders number them from 0. */
    public record Round(int first, int trials) {}

    public void sample(Job lone, Round round, DoubleConsumer progress) {
        sample(room -> new LoneTrials(lone, room), LONE_BLOCK, round, progress);
    }

    public void sample(Party party, Round round, DoubleConsumer progress) {
        ScriptSetup setup = ScriptSetup.of(party.script(), sought(party.jobs()));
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
        return pilot(new LoneTrials(Job.unrecorded(lone), MOST_BYTES / 4));
    }

    public double workPerTrial(Party party) {
        Trials trials = new TiedTrials(party, ScriptSetup.of(party.script(), sought(party.jobs())), roomFor(1), spares);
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
