package peril.odds.sample;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Situation;
import peril.odds.model.Step;
import peril.odds.model.Termination;
import peril.odds.model.VitalsFlags;
import peril.odds.walk.Job;
import peril.odds.walk.StepCache;
import peril.odds.walk.TrialLog;
import peril.odds.walk.Trials;
import peril.odds.walk.Walker;
import peril.odds.work.Workers;
import peril.play.Play;
import peril.text.Refusal;
import peril.units.Clock;
import peril.world.Command;

/** The trials of a creature whom nothing ties to another. It follows its own part of the script, as the solver does. */
final class LoneTrials implements Trials {
    private static final int CHECK_EVERY = 1 << 10;
    private static final int LONG_TRIAL = 1 << 14;
    private static final int LITTLE_BYTES = 1 << 20;

    private final CreatureScript script;
    private final Segment[] segments;
    private final int lastCommand;

    /** Whether the rules or the light are ever other than at the start. */
    private final boolean sceneChanges;

    private final TrialLog log;
    private final long mostBytes;
    private final Walker walker;
    private Walker.Position start;
    private @Nullable LongConsumer onChange;
    private long steps;
    private long stepsBefore;
    private long nextCheck;
    private long nextTerminationCheck;
    private long forgotAt;
    private long forgotten;
    private long now;
    private int index;

    /** Whether a step has been taken. Dice that were thrown before the trial belong to the first. */
    private boolean begun;

    LoneTrials(Job job, long mostBytes) {
        this.script = job.script();
        this.segments = script.segments().toArray(Segment[]::new);
        this.lastCommand = IntStream.range(0, segments.length)
                .filter(i -> segments[i].kind() == Segment.Activity.ACT)
                .max()
                .orElse(-1);
        this.sceneChanges = script.segments().stream()
                .anyMatch(segment -> segment.hasLamps()
                        || !segment.scene().rules().equals(segments[0].scene().rules()));
        this.log = new TrialLog(job.recorder(), job.checkpoints());
        this.mostBytes = mostBytes;
        StepCache cache = new StepCache(script.deathIsFinal(), Job.watches(List.of(job)), script.sought());
        this.start = locate(cache, script.start(), segments[0].scene());
        this.walker = new Walker(script.id(), cache, start);
    }

    private static Walker.Position locate(StepCache cache, Creature creature, Scene scene) {
        Sheet sheet = cache.chain.intern(creature.sheet());
        return Walker.locate(cache.chain, sheet, creature, scene.rules(), scene.reach(sheet));
    }

    /** Tells this listener the seconds from the start whenever the vitals change. */
    void trace(LongConsumer listener) {
        onChange = listener;
    }

    @Override
    public long work() {
        return steps;
    }

    /** How many situations it has had to work out, counting again those that it met again after dropping them. */
    long situationsMet() {
        return forgotten + walker.cache.chain.situations().size();
    }

    /** Whether what it learnt has ever outgrown its room. */
    boolean hasForgotten() {
        return forgotten > 0;
    }

    @Override
    public void play(int number, long luck) {
        walker.moveTo(start);
        walker.dice.begin(luck);
        log.begin(walker.marks());
        begun = false;
        stepsBefore = steps;
        nextTerminationCheck = steps + LONG_TRIAL;
        index = 0;
        while (playSegment() && index + 1 < segments.length) {
            index++;
        }
        Segment last = segments[index];
        if (sceneChanges && last.hasLamps()) {
            enter(last.after(now));
        }
        if (isFinallyDead()) {
            log.ending(now - last.origin(), true);
        }
        log.end(
                number,
                walker,
                last.kind() == Segment.Activity.SETTLE && now > last.scene().now());
        finishCurves(last);
    }

    /** False if the creature is followed no further. */
    private boolean playSegment() {
        Segment segment = segments[index];
        now = segment.scene().now();
        walker.shift = segments[0].origin() - segment.origin();
        enter(segment.scene());
        if (isFinallyDead()) {
            return false;
        }
        if (segment.kind() == Segment.Activity.LOOK) {
            return true;
        }
        if (segment.takesTime()) {
            return passTime(segment, index > lastCommand);
        }
        walker.offset = walker.situation.due == null ? 0 : walker.offset;
        return step(segment);
    }

    private boolean passTime(Segment segment, boolean mayEnd) {
        boolean watchEnd = segment.kind() == Segment.Activity.SETTLE || (mayEnd && log.awaitsEnding());
        // A light may go out between any two steps.
        boolean mayWalk = !(sceneChanges && segment.hasLamps()) && onChange == null;
        while (true) {
            Situation situation = walker.situation;
            boolean stops = watchEnd && script.stopsAt(segment, situation);
            boolean ends = stops || (watchEnd && situation.isClear && log.awaitsEnding());
            if (ends && walker.dueAt() > now) {
                log.ending(now - segment.origin(), walker.vitals().isDead());
                if (stops) {
                    return false;
                }
            } else if (!ends && mayWalk && begun) {
                long until = Math.min(segment.until(), log.nextCheckpoint(segment.origin()));
                steps += walker.walk(until, Due.Phase.BEGIN, segment.scene().rules(), Lights.NONE);
            }
            long at = walker.dueAt();
            checkpoints(segment, Math.min(at, segment.until()));
            if (at == Clock.NEVER || at > segment.until()) {
                now = segment.until();
                return true;
            }
            now = at;
            if (!step(segment)) {
                return false;
            }
        }
    }

    /** Plays the segment's command, or else what is due. False if that is the creature's death. */
    private boolean step(Segment segment) {
        int before = walker.vitals;
        Command.Act act = segment.act();
        Scene scene = act != null || (begun && !sceneChanges)
                ? segment.scene()
                : walker.situation.during(
                        walker.offset, segment.scene().rules(), segment.scene().lights());
        enter(scene);
        if (act == null && begun) {
            walker.fire(scene.rules(), scene.lights());
        } else {
            int unused = walker.take(once(segment, scene), now);
        }
        begun = true;
        log.marks |= walker.marks();
        if (onChange != null && walker.vitals != before) {
            onChange.accept(now - segment.origin());
        }
        if (++steps >= nextCheck) {
            checkLimits(segment);
        }
        return !isFinallyDead();
    }

    /** A step that is taken at one point of the script only. */
    private Step once(Segment segment, Scene scene) {
        StepCache cache = walker.cache;
        Situation situation = walker.situation;
        int kind = begun ? index : -1;
        Step step = cache.find(situation, kind, walker.offset);
        if (step != null) {
            return step;
        }
        Command.Act act = segment.act();
        step = begun && act != null
                ? cache.chain.act(situation, walker.offset, scene, act)
                : cache.chain.whole(situation, walker.offset, scene, act, script.thrown());
        return cache.keep(situation, kind, walker.offset, step);
    }

    private void enter(Scene scene) {
        Situation under = sceneChanges ? walker.cache.chain.under(walker.situation, scene) : walker.situation;
        if (!under.equals(walker.situation)) {
            walker.situation = under;
            log.marks |= walker.marks();
        }
    }

    private boolean isFinallyDead() {
        return walker.cache.chain.deathIsFinal && (walker.marks() & VitalsFlags.DEAD) != 0;
    }

    private void checkpoints(Segment segment, long before) {
        for (long at = log.nextCheckpoint(segment.origin()); at < before; at = log.nextCheckpoint(segment.origin())) {
            enter(segment.after(at));
            log.checkpoint(walker);
        }
    }

    /** The curves may run on after the report has been taken. */
    private void finishCurves(Segment last) {
        long lastCheckpoint = log.lastCheckpoint(last.origin());
        if (lastCheckpoint != Clock.NEVER
                && !(last.kind() == Segment.Activity.SETTLE && script.isCutShort(walker.situation.agenda))) {
            boolean unused = isFinallyDead() || passTime(last.as(Segment.Activity.WAIT, now, lastCheckpoint), false);
            checkpoints(last, lastCheckpoint + 1);
        }
        log.finishCurves(walker);
    }

    private void checkLimits(Segment segment) {
        Workers.stopIfCancelled();
        nextCheck = steps + CHECK_EVERY;
        long inThisTrial = steps - stepsBefore;
        Creature creature = walker.situation.creature(walker.vitals(), walker.offset);
        if (steps >= nextTerminationCheck && segment.until() == Clock.NEVER) {
            nextTerminationCheck = steps + LONG_TRIAL;
            Termination.check(creature, segment.scene(), script.endless());
        }
        if (inThisTrial > Play.MOST_STEPS) {
            throw new Refusal(
                    "More than 5,000,000 things would fall due for " + script.name() + ".",
                    "End their hazards sooner, or advance less.");
        }
        // A long trial fills the cache with states that will not recur, and a small cache is far cheaper to drop.
        boolean thrashing = inThisTrial > LONG_TRIAL && forgotAt > stepsBefore;
        if (walker.cache.bytes() > (thrashing ? Math.min(mostBytes, LITTLE_BYTES) : mostBytes)) {
            log.flush(walker.cache.chain);
            forgotten = situationsMet();
            walker.cache = new StepCache(script.deathIsFinal(), walker.cache.watches, script.sought());
            start = locate(walker.cache, script.start(), segments[0].scene());
            walker.moveTo(locate(walker.cache, creature, segment.after(now)));
            forgotAt = steps;
        }
    }

    @Override
    public void close() {
        log.close(walker.cache.chain);
    }
}
