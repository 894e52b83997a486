package peril.odds.exact;

import java.util.Iterator;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import peril.hazard.Creature;
import peril.hazard.Scene;
import peril.odds.model.Batch;
import peril.odds.model.Chain;
import peril.odds.model.CreatureScript;
import peril.odds.model.EveryAnswer;
import peril.odds.model.Segment;
import peril.odds.model.Step;
import peril.odds.model.Termination;
import peril.odds.model.Transition;
import peril.odds.model.TransitionTable;
import peril.odds.work.Effort;
import peril.units.Clock;
import peril.world.Command;

/**
 * Exact odds for one character. Control states are taken in order of time, and each passes its chances on by one step:
 *
 * <pre>weight[next(state, move)][v'] += weight[state][v] * P(v', move | step(state), v)</pre>
 *
 * P comes from running the rules with every answer, once for each step and vitals.
 */
public final class Solver {
    /**
     * What the observer is not told.
     *
     * @param unresolved the chance that was not followed to its end
     * @param lastTreated the last time, in seconds from the start, at which a healer may roll; -1 if never
     */
    public record Result(double unresolved, long lastTreated) {}

    /**
     * Following until clear stops when the chance that is still unfinished falls below this. That chance is added up
     * directly, since rounding would keep one minus the finished chance from ever getting so low.
     */
    private static final double NEARLY_NONE = 1e-14;

    /** In large problems a chance smaller than this is dropped, and counted as unresolved, up to a total. */
    private static final double NEGLIGIBLE = 1e-17;

    private static final double MOST_DROPPED = 1e-10;
    private static final int MANY_STATES = 100_000;

    /** Most problems are over before this many steps past the end, and need no check that they can end. */
    private static final int FIRST_CHECK = 2048;

    /** Arithmetic on anything smaller is slow, and soon rounds to nothing. */
    private static final double UNDERFLOW = 1e-280;

    private final Chain chain;
    private final CreatureScript script;
    private final Observer observer;
    private final Frontier frontier;
    private final Budget budget;
    private final EveryAnswer answers = new EveryAnswer();
    private final Batch batch = new Batch();
    private @Nullable ControlState current;
    private boolean begun;
    private double finished;
    private double dropped;
    private long followed;
    private long pastTheEnd;
    private long lastTreated = -1;

    /** Solvers may use one chain in turn, and each gains by what the others learnt. */
    public Solver(Chain chain, CreatureScript script, Observer observer, Effort effort) {
        this.chain = chain;
        this.script = script;
        this.observer = observer;
        this.frontier = new Frontier(chain, script, batch);
        this.budget = new Budget(script.name(), chain, frontier, effort, this::fractionDone);
    }

    public Result solve(DoubleConsumer progress) {
        start();
        for (ControlState state = frontier.poll(); state != null && visit(state); state = frontier.poll()) {
            if (budget.spend(batch.size)) {
                progress.accept(fractionDone());
            }
        }
        frontier.clear();
        budget.charge();
        progress.accept(1);
        return new Result(dropped, lastTreated);
    }

    private void start() {
        Creature start = script.start();
        Scene scene = script.segments().get(0).scene();
        Step.Link at = chain.locate(start.sheet(), start.agenda(), scene);
        ControlState first = start.vitals().isDead() && chain.deathIsFinal
                ? frontier.state(ControlState.Action.DEAD, 0, scene.now(), at.situation(), 0)
                : frontier.next(0, scene.now(), at.situation(), at.later());
        first.since = 0;
        int vitals = chain.vitals.number(start.vitals());
        first.weights.add(vitals, 1, chain.vitals.size());
    }

    /** False once next to nothing is left to follow. */
    private boolean visit(ControlState state) {
        current = state;
        state.weights.drain(chain.vitals.size());
        observer.see(state, batch);
        finished += batch.takeRemoved();
        if (state.isFinal()) {
            finished += batch.total();
        } else if (batch.size == 0) {
            return true;
        } else if (state.kind != ControlState.Action.STEP) {
            pass(state, frontier.next(state.segment + 1, state.at, state.situation, state.offset));
        } else if (segment(state).until() == Clock.NEVER && hasRunOut(state)) {
            return false;
        } else {
            step(state);
        }
        return true;
    }

    private Segment segment(ControlState state) {
        return script.segments().get(state.segment);
    }

    private void pass(ControlState from, ControlState next) {
        next.since = Math.min(next.since, from.since);
        for (int i = 0; i < batch.size; i++) {
            next.weights.add(batch.ids[i], batch.weights[i], chain.vitals.size());
        }
    }

    private Step stepFrom(ControlState state) {
        Segment segment = segment(state);
        Command.Act act = segment.act();
        Step known = act == null && begun ? Chain.known(state.situation) : null;
        if (known != null) {
            return known;
        }
        Scene scene = act != null ? segment.scene() : segment.during(state.situation, state.offset);
        if (!begun) {
            begun = true;
            return chain.whole(state.situation, state.offset, scene, act, script.thrown());
        }
        return act != null
                ? chain.act(state.situation, state.offset, scene, act)
                : chain.due(state.situation, state.offset, scene);
    }

    private void step(ControlState state) {
        Step step = stepFrom(state);
        TransitionTable table = step.transition.outcomes;
        prepare(step.transition);
        if (table.asksHealer) {
            lastTreated = Math.max(lastTreated, state.elapsed());
        }
        Spreader.spread(batch, step.transition, chain.vitals.size(), move -> follow(state, step, move).weights);
    }

    /** Drops what is too unlikely to matter, and works out the outcomes of the rest where they are not yet known. */
    private void prepare(Transition transition) {
        followed += batch.size;
        dropped += batch.dropBelow(followed > MANY_STATES && dropped < MOST_DROPPED ? NEGLIGIBLE : UNDERFLOW);
        transition.usedLately = true;
        TransitionTable table = transition.outcomes;
        for (int i = table.nextUnknown(batch, 0); i < batch.size; i = table.nextUnknown(batch, i + 1)) {
            budget.spendOnRules(table.fill(batch.ids[i], transition, answers));
        }
    }

    private ControlState follow(ControlState from, Step step, int move) {
        Step.Link link = step.link(move);
        ControlState next = step.transition.isDeath(move)
                ? frontier.state(ControlState.Action.DEAD, from.segment, from.at, link.situation(), 0)
                : frontier.next(
                        segment(from).takesTime() ? from.segment : from.segment + 1,
                        from.at,
                        link.situation(),
                        from.offset + link.later());
        next.since = Math.min(next.since, from.elapsed());
        budget.spendOnState();
        return next;
    }

    /** Past the script's end: whether next to nothing is still live. Now and then it also makes sure that the rest can end. */
    private boolean hasRunOut(ControlState state) {
        if (++pastTheEnd >= FIRST_CHECK && Long.bitCount(pastTheEnd) == 1) {
            Creature creature = state.situation.creature(chain.vitals.get(batch.ids[0]), state.offset);
            Termination.check(creature, segment(state).scene(), script.endless());
        }
        if (finished + dropped < 1 - 1e-11) {
            return false;
        }
        double live = batch.total();
        for (Iterator<ControlState> others = frontier.iterator(); live < NEARLY_NONE && others.hasNext(); ) {
            live += others.next().weights.total();
        }
        dropped += live < NEARLY_NONE ? live : 0;
        return live < NEARLY_NONE;
    }

    private double fractionDone() {
        ControlState state = Objects.requireNonNull(current);
        if (segment(state).until() == Clock.NEVER) {
            return Math.min(1, Math.log(Math.max(NEARLY_NONE, 1 - finished)) / Math.log(NEARLY_NONE));
        }
        Segment last = script.last();
        long end = last.until() == Clock.NEVER ? last.scene().now() : last.until();
        return (double) state.elapsed() / Math.max(1, end - last.origin());
    }
}
