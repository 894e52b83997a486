package peril.odds.sample;

import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.group.Group;
import peril.hazard.Creature;
import peril.odds.model.Chain;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.world.World;

/** One creature of a party in a trial: a walker, which is made into a {@link Creature} only when play looks at it. */
final class TiedCreature {
    final Walker walker;
    final TrialLog log;

    /** Null if they are played but not reported. */
    final @Nullable CreatureScript script;

    /** Whether they are sampled elsewhere, so that nothing need happen to them here. */
    final boolean bystander;

    /** Their sheet with its name, and what they have recovered from. The rest is as of the last look, unless {@link #moved}. */
    private Creature creature;

    private boolean moved;
    private boolean joined;

    /** The seconds from the start since which they have been clear or dead; negative if they are neither. */
    private long clearSince;

    // How they last joined, which is the same in nearly every trial.
    private @Nullable Creature atStart;
    private Walker.Position start;

    TiedCreature(Creature creature, Sampler.@Nullable Job job, boolean bystander, StepCache cache, World setting) {
        this.log = job == null ? new TrialLog(Recorder.NONE, null) : new TrialLog(job.recorder(), job.checkpoints());
        this.script = job == null ? null : job.script();
        this.bystander = bystander;
        this.creature = creature;
        this.atStart = creature;
        this.start = locate(creature, null, cache.chain, setting);
        this.walker = new Walker(creature.id(), cache, start);
    }

    /**
     * In a crowd, those who differ only in name share all that is learnt of the rules, unless a light may be theirs.
     *
     * @param interned their sheet in the chain, if that is known
     */
    private static Walker.Position locate(Creature creature, @Nullable Sheet interned, Chain chain, World setting) {
        Sheet sheet = creature.sheet();
        return setting.lights().lamps().isEmpty()
                ? Walker.locate(
                        chain,
                        interned != null
                                ? interned
                                : setting.creatures().size() > Group.LARGEST_PARTY
                                        ? chain.intern(sheet.withId("").withName(""))
                                        : chain.intern(sheet),
                        creature,
                        setting.rules(),
                        -1)
                : Walker.locate(
                        chain,
                        chain.intern(sheet),
                        creature,
                        setting.rules(),
                        setting.scene().reach(sheet));
    }

    Creature get() {
        if (moved) {
            creature = new Creature(
                    creature.sheet(),
                    walker.vitals(),
                    walker.situation.agenda.viewedLater(walker.offset),
                    creature.recovered(),
                    creature.rulings());
            moved = false;
        }
        return creature;
    }

    Sheet sheet() {
        return creature.sheet();
    }

    /** Whether they are a character who has died in this trial. */
    boolean hasDied() {
        return joined
                && script != null
                && !creature.isObject()
                && walker.vitals().isDead()
                && !script.start().vitals().isDead();
    }

    boolean hasJoined() {
        return joined;
    }

    void hasWalked() {
        moved = true;
    }

    /** What a step from this sheet in the chain has made of them. */
    @SuppressWarnings("ReferenceEquality") // The chain's sheets are interned.
    Creature afterStep(Sheet before) {
        Sheet after = walker.situation.sheet;
        if (after != before) {
            Sheet named = creature.sheet();
            creature =
                    creature.with(isNamed() ? after : after.withId(named.id()).withName(named.name()));
        }
        moved = true;
        return get();
    }

    /** Whether their sheet in the chain has its name. */
    boolean isNamed() {
        return !walker.situation.sheet.id().isEmpty();
    }

    void beginTrial(long luck) {
        walker.dice.begin(luck);
        log.begin(0);
        clearSince = -1;
        joined = false;
    }

    /** Takes the creature as play has it, {@code elapsed} seconds from the start. */
    @SuppressWarnings("ReferenceEquality") // What a step leaves alone it hands on, and comparing in full is slow.
    void set(Creature next, World setting, long elapsed) {
        Chain chain = walker.cache.chain;
        boolean lit = walker.situation.isLit() || !setting.lights().lamps().isEmpty();
        if (!joined) {
            start = next == atStart && !lit ? start : locate(next, null, chain, setting);
            atStart = next;
            walker.moveTo(start);
            joined = true;
            // The curves of a latecomer begin as they join.
            checkpoints(elapsed);
        } else if (moved || lit || next.sheet() != creature.sheet() || next.agenda() != creature.agenda()) {
            walker.moveTo(
                    locate(next, next.sheet() == creature.sheet() ? walker.situation.sheet : null, chain, setting));
        } else if (next.vitals() != creature.vitals()) {
            walker.vitals = chain.vitals.number(next.vitals());
        }
        creature = next;
        moved = false;
        log.marks |= walker.marks();
        clearSince = !walker.situation.isClear ? -1 : clearSince < 0 ? elapsed : clearSince;
    }

    /** Goes on from the same place in a new cache. */
    void moveTo(StepCache cache, World setting) {
        Creature now = get();
        log.flush(walker.cache.chain);
        walker.cache = cache;

        walker.moveTo(locate(now, null, cache.chain, setting));
        atStart = null;
    }

    /** Records the checkpoints before this many seconds from the start. */
    void checkpoints(long elapsed) {
        while (log.nextCheckpoint(0) < elapsed) {
            log.checkpoint(walker);
        }
    }

    /**
     * {@code lastCommand} and {@code elapsed} are seconds from the start.
     *
     * @param byDice whether the dice decide when the script ends
     */
    void end(int trial, long lastCommand, long elapsed, boolean wentOn, boolean byDice) {
        boolean dead = walker.vitals().isDead();
        if (clearSince >= 0) {
            log.ending(dead ? clearSince : Math.max(clearSince, lastCommand), dead);
        } else if (byDice || (script != null && script.last().kind() == Segment.Activity.SETTLE)) {
            log.ending(elapsed, dead);
        }
        log.end(trial, walker, wentOn);
    }
}
