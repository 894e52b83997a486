package peril.odds.party;

import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import peril.creature.HouseRules;
import peril.creature.Sheet;
import peril.group.Group;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.odds.model.Chain;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Situation;
import peril.odds.model.VitalsFlags;
import peril.odds.walk.Job;
import peril.odds.walk.Recorder;
import peril.odds.walk.StepCache;
import peril.odds.walk.TrialLog;
import peril.odds.walk.Walker;
import peril.play.Roster;
import peril.world.World;

/** One creature of a party in a trial: a walker, which is made into a {@link Creature} only when play looks at it. */
final class TiedCreature {
    /** A snapshot of a creature. Whatever {@code position} holds may be out of date in {@code creature}. */
    record Standing(Creature creature, Walker.Position position) {}

    private record Viewed(Object view, long appearance, HouseRules rules, Object value) {}

    final Walker walker;
    final TrialLog log;

    /** Null if they are played but not reported. */
    final @Nullable CreatureScript script;

    /** Whether they are sampled elsewhere, so that nothing need happen to them here. */
    final boolean bystander;

    /**
     * The creature as it was when last looked at. Its named sheet and what it has recovered from are always current.
     * The rest is stale if {@link #moved}.
     */
    private Creature creature;

    /** The result of their latest roll. */
    int result;

    private final Walker.Mark mark;
    private Creature marked;
    private long markedClearSince;

    private @Nullable Viewed viewed;
    private boolean moved;
    boolean joined;

    /** The seconds from the start since which they have been clear or dead; negative if they are neither. */
    long clearSince;

    // The creature as it last joined a trial, and its position then. These are the same in nearly every trial.
    private @Nullable Creature atStart;
    private Walker.Position start;

    TiedCreature(Creature creature, @Nullable Job job, boolean bystander, StepCache cache, World setting) {
        this.log = job == null ? new TrialLog(Recorder.NONE, null) : new TrialLog(job.recorder(), job.checkpoints());
        this.script = job == null ? null : job.script();
        this.bystander = bystander;
        this.creature = creature;
        this.atStart = creature;
        this.start = locate(creature, null, cache.chain, setting);
        this.walker = new Walker(creature.id(), cache, start);
        this.mark = new Walker.Mark(walker.situation);
        this.marked = creature;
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

    void hasWalked() {
        moved = true;
    }

    /** Takes the step that is due, whatever it changes, and returns the new {@link Walker#appearance}. */
    long fire(HouseRules rules, Lights lights, boolean lit, long elapsed) {
        if (lit) {
            walker.enter(walker.situation.during(walker.offset, rules, lights));
        }
        Situation before = walker.situation;
        walker.fire(rules, lights);
        return afterStep(before, elapsed);
    }

    /** Does a kind of work, with no light burning, and gives their appearance. */
    long act(int kind, long now, HouseRules rules, long elapsed) {
        Situation before = walker.situation;
        result = walker.take(walker.stepOf(kind, now, rules), now);
        return afterStep(before, elapsed);
    }

    @SuppressWarnings("ReferenceEquality") // The chain's sheets are interned.
    private long afterStep(Situation before, long elapsed) {
        moved = true;
        Sheet after = walker.situation.sheet;
        if (after != before.sheet) {
            Sheet named = creature.sheet();
            creature =
                    creature.with(isNamed() ? after : after.withId(named.id()).withName(named.name()));
        }
        if ((walker.situation.appearance != before.appearance && before.agenda.isContagious())
                || (walker.marks() & VitalsFlags.DEAD) != 0) {
            follow(before);
        }
        return note(elapsed);
    }

    /** See {@link Creature#following}. */
    @SuppressWarnings("ReferenceEquality") // A sheet that has not changed is the same object.
    private void follow(Situation before) {
        Creature now = get();
        creature = now.following(now.with(before.agenda));
        if (creature.sheet() != now.sheet()) {
            Situation dead = walker.situation;
            Sheet sheet = walker.cache.chain.intern(dead.sheet.raisedBy(Map.of()));
            walker.situation = walker.cache.chain.with(dead, sheet);
        }
    }

    private long note(long elapsed) {
        long appearance = walker.appearance();
        log.marks |= (int) appearance;
        clearSince = !walker.situation.isClear ? -1 : clearSince < 0 ? elapsed : clearSince;
        return appearance;
    }

    /** See {@link Roster#view}. No light may be burning. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // What is kept is what the very same view gave.
    <T> T view(BiFunction<Creature, Scene, T> view, World setting) {
        long appearance = walker.appearance();
        if (viewed == null
                || viewed.view != view
                || viewed.appearance != appearance
                || viewed.rules != setting.rules()) {
            viewed = new Viewed(view, appearance, setting.rules(), view.apply(get(), setting.scene()));
        }
        return (T) viewed.value;
    }

    /** The contagious hazards that they have had. */
    Set<String> recovered() {
        return creature.recovered();
    }

    /** A snapshot that {@link #put} can restore. */
    Standing standing() {
        return new Standing(creature, new Walker.Position(walker.situation, walker.offset, walker.vitals));
    }

    /** Restores a snapshot, and returns the new {@link Walker#appearance}. */
    long put(Standing standing, long elapsed) {
        creature = standing.creature();
        walker.moveTo(standing.position());
        moved = true;
        return note(elapsed);
    }

    /** The sheet is interned. Gives their appearance. */
    long setSheet(Sheet next, long elapsed) {
        creature = creature.with(next);
        walker.situation = walker.cache.chain.with(walker.situation, next);
        return note(elapsed);
    }

    /** Remembers how they stand, and their dice. */
    void mark() {
        marked = creature;
        markedClearSince = clearSince;
        walker.mark(mark);
    }

    void reset() {
        creature = marked;
        clearSince = markedClearSince;
        walker.reset(mark);
        moved = true;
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
    void set(Creature given, World setting, long elapsed) {
        Creature next = bystander && given.agenda() != Agenda.EMPTY ? given.with(Agenda.EMPTY) : given;
        Chain chain = walker.cache.chain;
        boolean lit = walker.situation.isLit() || !setting.lights().lamps().isEmpty();
        if (!joined) {
            start = next == atStart && !lit ? start : locate(next, null, chain, setting);
            atStart = next;
            walker.moveTo(start);
            joined = true;
            // The curves of a latecomer begin as they join.
            long unused = checkpoints(elapsed);
        } else if (moved || lit || next.sheet() != creature.sheet() || next.agenda() != creature.agenda()) {
            walker.moveTo(
                    locate(next, next.sheet() == creature.sheet() ? walker.situation.sheet : null, chain, setting));
        } else if (next.vitals() != creature.vitals()) {
            walker.vitals = chain.vitals.number(next.vitals());
        }
        creature = next;
        moved = false;
        long unused = note(elapsed);
    }

    /** Goes on from the same place in a new cache. */
    void moveTo(StepCache cache, World setting) {
        Creature now = get();
        log.flush(walker.cache.chain);
        walker.cache = cache;

        walker.moveTo(locate(now, null, cache.chain, setting));
        atStart = null;
        viewed = null;
    }

    /** Records the checkpoints before this many seconds from the start, and gives the next. */
    long checkpoints(long elapsed) {
        long next = log.nextCheckpoint(0);
        for (; next < elapsed; next = log.nextCheckpoint(0)) {
            log.checkpoint(walker);
        }
        return next;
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
