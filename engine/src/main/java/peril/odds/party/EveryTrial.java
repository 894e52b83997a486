package peril.odds.party;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;
import peril.dice.TooLarge;
import peril.hazard.Due;
import peril.odds.model.Batch;
import peril.odds.model.EveryAnswer;
import peril.odds.model.Situation;
import peril.odds.model.Step;
import peril.odds.model.Store;
import peril.odds.model.Transition;
import peril.odds.model.Weights;
import peril.odds.walk.Job;
import peril.odds.walk.StepCache;
import peril.odds.walk.Walker;
import peril.odds.work.Effort;
import peril.odds.work.Spares;
import peril.odds.work.Workers;
import peril.script.Script;
import peril.world.World;

/**
 * Exact odds for one character whose orders or stores are their own. Every trial is played at once: each move is made
 * with every answer in turn, and trials that have come to the same state go on as one.
 *
 * <pre>weight[move(state, answers)] += weight[state] * P(answers)</pre>
 */
public final class EveryTrial {
    /** A chance smaller than this is dropped, and counted as unresolved, up to a total. */
    private static final double NEGLIGIBLE = 1e-16;

    private static final double MOST_DROPPED = 1e-10;

    // What these cost, as Effort counts it.
    private static final int STATE_WORK = 40;
    private static final int MOVE_WORK = 40;
    private static final int PLAY_WORK = 800;
    private static final long VITALS_WORK = 3000;
    private static final int CHECK_EVERY = 500_000;
    private static final int STATE_BYTES = 400;

    /** An outcome that play must see. Many vitals may lead to it, and the first of them stands for all. */
    private static final class Seen {
        final int vitals;
        final int choice;
        final double chance;
        double weight;

        Seen(int vitals, int choice, double chance) {
            this.vitals = vitals;
            this.choice = choice;
            this.chance = chance;
        }
    }

    private final PriorityQueue<TrialState> frontier = new PriorityQueue<>();
    private final Map<TrialState, TrialState> waiting = new HashMap<>();
    private final Batch batch = new Batch();
    private final EveryAnswer answers = new EveryAnswer();
    private final TiedTrials trials;
    private final List<Script.Statement> lines;
    private final TiedCreature member;
    private final StepCache cache;
    private final Effort effort;
    private final ObjDoubleConsumer<Map<Store, Long>> stores;
    private final long length;
    private long work;
    private long charged;
    private double dropped;

    private EveryTrial(Party party, Effort effort, ObjDoubleConsumer<Map<Store, Long>> stores) {
        Job job = party.jobs().get(0);
        ScriptSetup setup = ScriptSetup.of(party.script(), job.script().sought());
        this.effort = effort;
        this.stores = stores;
        this.length = job.script().length();
        this.trials = new TiedTrials(party, setup, effort.firstBytes() / 2, new Spares());
        this.lines = new ArrayList<>();
        setup.rest().forEach(lines::add);
        // Plays one trial that is not counted, so as to meet every creature and everything that will be watched.
        trials.begin(0, 0);
        while (trials.progress().stage() == TiedTrials.Stage.LINES) {
            trials.step();
        }
        trials.walkers.checkCache(trials.play.point().setting());
        this.member = Objects.requireNonNull(trials.walkers.find(job.script().id()));
        this.cache = trials.walkers.cache();
    }

    /**
     * Tells the one job's recorder what its trials come to, and gives the chance that was not followed to its end.
     *
     * @param stores hears of those that have just run out, with the chance of that
     * @throws TooLarge if that would take more than this effort
     */
    public static double solve(Party party, Effort effort, ObjDoubleConsumer<Map<Store, Long>> stores) {
        return new EveryTrial(party, effort, stores).solve();
    }

    private double solve() {
        trials.walkers.tryEveryWay(answers);
        member.log.discard();
        trials.begin(0, 0);
        add(1);
        for (TrialState state = frontier.poll(); state != null; state = frontier.poll()) {
            waiting.remove(state);
            state.weights.drain(cache.chain.vitals.size());
            dropped += batch.dropBelow(dropped < MOST_DROPPED ? NEGLIGIBLE : Double.MIN_NORMAL);
            if (batch.size > 0 && !spread(state)) {
                for (int row = 0; row < batch.size; row++) {
                    answers.begin();
                    move(state, batch.ids[row], batch.weights[row], -1);
                }
            }
            work += STATE_WORK;
            checkEffort(state);
        }
        trials.close();
        return dropped;
    }

    /**
     * If the character's own step comes next, it is taken from its table, and play is needed only for the outcomes
     * that change something watched. False if anything else comes first.
     */
    private boolean spread(TrialState state) {
        resume(state, batch.ids[0]);
        Due due = state.situation.due;
        if (due == null || state.situation.isInterrupted || !state.setting.joined || !trials.isWaiting()) {
            return false;
        }
        World world = trials.play.point().setting();
        long at = state.situation.dueAt(state.offset);
        long limit = trials.play.quietUntil();
        if (at > limit
                || (at == limit && due.phase().compareTo(Due.Phase.RUN_OUT) > 0)
                || member.log.nextCheckpoint(world.now() - state.setting.elapsed) < at) {
            return false;
        }
        Step step = member.walker.stepDue(state.situation, world.rules(), world.lights());
        int marks = member.walker.marks();
        TrialSetting next = at == limit ? state.setting : later(world, at);
        Map<Long, Seen> visible = new LinkedHashMap<>();
        List<@Nullable Weights> targets = new ArrayList<>();
        for (int row = 0; row < batch.size; row++) {
            double[] chances = step.transition.chances(batch.ids[row], cache.answers);
            work += chances.length;
            for (int i = 0; i < chances.length; i++) {
                long outcome = step.transition.outcomeAt(batch.ids[row], i);
                int move = Transition.moveOf(outcome);
                Situation after = step.link(move).situation();
                if (after.appearance != state.situation.appearance
                        || after.marks.of(Transition.vitalsOf(outcome)) != marks) {
                    Seen seen = visible.get(outcome);
                    if (seen == null) {
                        seen = new Seen(batch.ids[row], i, chances[i]);
                        visible.put(outcome, seen);
                    }
                    seen.weight += batch.weights[row] * chances[i];
                    continue;
                }
                while (targets.size() <= move) {
                    targets.add(null);
                }
                Weights target = targets.get(move);
                if (target == null) {
                    target = weightsOf(new TrialState(
                            next, after, state.offset + step.link(move).later(), batch));
                    targets.set(move, target);
                }
                target.add(Transition.vitalsOf(outcome), batch.weights[row] * chances[i], cache.chain.vitals.size());
            }
        }
        for (Seen seen : visible.values()) {
            answers.beginWith(seen.choice);
            move(state, seen.vitals, seen.weight / seen.chance, seen.choice);
        }
        return true;
    }

    /** The setting at an instant up to which only the clock has changed. */
    private TrialSetting later(World world, long at) {
        boolean unused = trials.walkers.enter(world);
        long unusedAnswer = trials.walkers.answer(Call.of(Call.Sort.PASS_TIME, 0, at - world.now()));
        return setting(trials.play.at(at));
    }

    /**
     * Plays the next move for these vitals with every possible answer. If {@code first} is not negative, only the
     * runs that begin with that choice are played.
     */
    private void move(TrialState state, int vitals, double before, int first) {
        // Anything recorded in a move comes before its dice, so only the first run counts it.
        member.log.weight = before;
        do {
            resume(state, vitals);
            trials.step();
            member.log.weight = 0;
            double weight = before * answers.weight();
            Map<Store, Long> ranOut = trials.stepper.events().ranOut;
            if (ranOut.size() > state.setting.ranOut.size()) {
                Map<Store, Long> fresh = new HashMap<>(ranOut);
                fresh.keySet().removeAll(state.setting.ranOut);
                stores.accept(fresh, weight);
            }
            add(weight);
            work += MOVE_WORK;
            checkEffort(state);
        } while (answers.advance() && (first < 0 || answers.firstChoice() == first));
    }

    private void resume(TrialState state, int vitals) {
        TrialSetting setting = state.setting;
        trials.resume(setting.progress, lines);
        trials.play.resume(setting.node);
        Walker.Position position = new Walker.Position(state.situation, state.offset, vitals);
        long unused = member.put(new TiedCreature.Standing(setting.creature, position), setting.elapsed);
        member.clearSince = setting.clearSince;
        member.joined = setting.joined;
        member.log.resume(setting.log);
        trials.walkers.resume(setting.places, setting.elapsed);
        trials.stepper.events().clear();
        setting.ranOut.forEach(store -> trials.stepper.events().ranOut.put(store, 0L));
    }

    /** Adds to the state in which the trial is now. */
    private void add(double weight) {
        if (trials.progress().stage() != TiedTrials.Stage.OVER) {
            Walker walker = member.walker;
            weightsOf(new TrialState(setting(trials.play.node()), walker.situation, walker.offset, batch))
                    .add(walker.vitals, weight, cache.chain.vitals.size());
        }
    }

    private TrialSetting setting(RememberedPlay.@Nullable Node node) {
        if (node == null || !cache.equals(trials.walkers.cache())) {
            throw tooLarge();
        }
        return new TrialSetting(trials, node, member);
    }

    private Weights weightsOf(TrialState state) {
        TrialState known = waiting.putIfAbsent(state, state);
        if (known == null) {
            frontier.add(state);
        }
        return (known == null ? state : known).weights;
    }

    private void checkEffort(TrialState state) {
        long done = work + PLAY_WORK * trials.play.played() + VITALS_WORK * cache.chain.vitals.size();
        if (done - charged < CHECK_EVERY + waiting.size()) {
            return;
        }
        Workers.stopIfCancelled();
        long bytes = cache.chain
                .transitions()
                .mapToLong(each -> each.outcomes.bytes())
                .sum();
        long earliest = state.setting.elapsed;
        for (TrialState each : frontier) {
            bytes += STATE_BYTES + each.weights.bytes();
            earliest = Math.min(earliest, each.setting.elapsed);
        }
        if (trials.play.isHalfFull()) {
            trials.play.forgetBefore(earliest);
        }
        long spent = effort.spent().addAndGet(done - charged);
        charged = done;
        if (spent > effort.work()
                || done > effort.workAt((double) state.setting.elapsed / Math.max(1, length))
                || bytes > effort.firstBytes() / 2) {
            throw tooLarge();
        }
    }

    private TooLarge tooLarge() {
        return new TooLarge(
                member.sheet().name() + ", with their orders and stores, can be in too many different states");
    }
}
