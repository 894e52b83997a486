package peril.odds.sample;

import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.odds.model.Chain;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Situation;
import peril.odds.model.Step;
import peril.world.World;

/** Where one creature of a whole party stands in the chain that they all share, and the record of their trial. */
final class TrackedCreature {
    final TrialLog log;
    final @Nullable CreatureScript script;

    /** As they were last seen. */
    Creature creature;

    Situation situation;
    long offset;
    int vitals;

    /** The seconds from the start since which they have been clear or dead; negative if they are neither. */
    private long clearSince;

    /** Until they are seen in a trial, they still stand where the last one left them. */
    private boolean seen;

    /** With no script, they are played but not reported. */
    TrackedCreature(Creature creature, Simulator.@Nullable Job job, Chain chain, World setting) {
        this.log = job == null ? new TrialLog(Recorder.NONE, null) : new TrialLog(job.recorder(), job.checkpoints());
        this.script = job == null ? null : job.script();
        this.creature = creature;
        this.situation = find(chain, nameless(creature.sheet(), chain), setting);
    }

    /** Those who differ only in name and group share all that is learnt of the rules. */
    private static Sheet nameless(Sheet sheet, Chain chain) {
        return chain.intern(sheet.withId("").withName("").withGroup(""));
    }

    private Situation find(Chain chain, Sheet nameless, World setting) {
        double reach = setting.lights().lamps().isEmpty() ? -1 : setting.scene().reach(creature.sheet());
        Step.Link found = chain.locate(nameless, creature.agenda(), setting.rules(), reach);
        offset = found.later();
        vitals = chain.vitals.number(creature.vitals());
        return found.situation();
    }

    /** Finds them in a new chain, or under new rules. */
    void relocate(Chain chain, World setting) {
        situation = find(chain, nameless(creature.sheet(), chain), setting);
    }

    void beginTrial() {
        log.begin(0);
        clearSince = -1;
        seen = false;
    }

    /** Takes the creature as it now is. */
    @SuppressWarnings("ReferenceEquality") // What a step leaves alone it hands on, and comparing in full is slow.
    void see(Creature next, Chain chain, World setting, long elapsed) {
        Creature last = creature;
        if (next.sheet() != last.sheet()
                || next.agenda() != last.agenda()
                || next.vitals() != last.vitals()
                || situation.isLit()
                || !setting.lights().lamps().isEmpty()) {
            checkpoints(chain, seen ? elapsed : 0);
            creature = next;
            situation = find(
                    chain, next.sheet() == last.sheet() ? situation.sheet : nameless(next.sheet(), chain), setting);
        }
        seen = true;
        log.marks |= situation.marks.of(vitals);
        clearSince = !situation.isClear ? -1 : clearSince < 0 ? elapsed : clearSince;
    }

    /** Records the checkpoints before this many seconds from the start. */
    void checkpoints(Chain chain, long elapsed) {
        while (log.nextCheckpoint(0) < elapsed) {
            log.checkpoint(situation, chain.vitals, vitals);
        }
    }

    /** Records them as they are for all that is left of the curves. */
    void finishCurves(Chain chain) {
        log.finishCurves(situation, chain.vitals, vitals);
    }

    /** {@code lastCommand} and {@code elapsed} are seconds from the start. */
    void end(int trial, Chain chain, long lastCommand, long elapsed, boolean wentOn) {
        boolean dead = creature.vitals().isDead();
        if (clearSince >= 0) {
            log.ending(dead ? clearSince : Math.max(clearSince, lastCommand), dead);
        } else if (script != null && script.last().kind() == Segment.Activity.SETTLE) {
            log.ending(elapsed, dead);
        }
        log.end(trial, situation, chain.vitals, vitals, wentOn);
    }
}
