package peril.odds.walk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.odds.model.Batch;
import peril.odds.model.Chain;
import peril.odds.model.Situation;
import peril.odds.model.VitalsFlags;
import peril.odds.model.VitalsIndex;
import peril.odds.model.Weights;
import peril.units.Clock;

/** One thread's record of the trials of one character. */
public final class TrialLog {
    /** The part of the log's state that affects what is still to be recorded of a trial. */
    public record Place(int marks, int checkpoint, boolean ended) {}

    private static final int EVER = VitalsFlags.DYING | VitalsFlags.HELPLESS | VitalsFlags.DEAD | VitalsFlags.SOUGHT;

    private final Recorder recorder;
    private Recorder.Totals totals = new Recorder.Totals();
    private final Map<Situation, Weights> ends = new HashMap<>();
    private final long @Nullable [] checkpoints;
    private final Batch batch = new Batch();
    private int checkpoint;
    private boolean ended;

    /** What this trial counts for. Where every way is tried, it is the chance of the way so far. */
    public double weight = 1;

    /** Every mark that has been true in this trial. */
    public int marks;

    /** {@code checkpoints} are seconds from the start; null if no curves are wanted. */
    public TrialLog(Recorder recorder, @Nullable List<Long> checkpoints) {
        this.recorder = recorder;
        this.checkpoints = checkpoints == null
                ? null
                : checkpoints.stream().mapToLong(Long::longValue).toArray();
    }

    public void begin(int marksAtStart) {
        marks = marksAtStart;
        checkpoint = 0;
        ended = checkpoints == null;
    }

    /** Forgets the curves so far. */
    public void discard() {
        totals = new Recorder.Totals();
    }

    public Place place() {
        return new Place(marks & EVER, checkpoint, ended);
    }

    public void resume(Place place) {
        marks = place.marks();
        checkpoint = place.checkpoint();
        ended = place.ended();
    }

    /** The instant of the next checkpoint, or {@link Clock#NEVER}. */
    public long nextCheckpoint(long origin) {
        return checkpoints == null || checkpoint >= checkpoints.length ? Clock.NEVER : origin + checkpoints[checkpoint];
    }

    /** The instant of the last checkpoint, or {@link Clock#NEVER} if none is left. */
    public long lastCheckpoint(long origin) {
        return checkpoints == null || checkpoint >= checkpoints.length
                ? Clock.NEVER
                : origin + checkpoints[checkpoints.length - 1];
    }

    public boolean hasCheckpoints() {
        return checkpoints != null;
    }

    public void checkpoint(Walker walker) {
        totals.curves.add(checkpoint++, walker.situation, walker.vitals, weight);
    }

    /** Records the checkpoints that are left, and one more, which stands for a time when every trial is over. */
    public void finishCurves(Walker walker) {
        while (checkpoints != null && checkpoint <= checkpoints.length) {
            checkpoint(walker);
        }
    }

    /** Whether it is still to be noted when this trial comes to an end. */
    public boolean awaitsEnding() {
        return !ended;
    }

    public void ending(long elapsed, boolean dead) {
        if (!ended) {
            totals.curves.end(elapsed, dead, weight);
            ended = true;
        }
    }

    public void end(int trial, Walker walker, boolean wentOn) {
        Weights counts = ends.get(walker.situation);
        if (counts == null) {
            counts = new Weights(batch);
            ends.put(walker.situation, counts);
        }
        counts.add(walker.vitals, weight, walker.cache.chain.vitals.size());
        totals.everDying += (marks & VitalsFlags.DYING) != 0 ? weight : 0;
        totals.everHelpless += (marks & VitalsFlags.HELPLESS) != 0 ? weight : 0;
        totals.wentOn |= wentOn;
        recorder.trial(trial, walker.situation, walker.vitals(), marks, weight);
    }

    /** Hands in the ends, which must be done before their chain is dropped. */
    public void flush(Chain chain) {
        VitalsIndex index = chain.vitals;
        totals.unplayed.putAll(chain.unplayed());

        ends.forEach((situation, counts) -> {
            counts.drain(index.size());
            recorder.ends(situation, index, batch);
        });
        ends.clear();
    }

    public void close(Chain chain) {
        flush(chain);
        recorder.totals(totals);
    }
}
