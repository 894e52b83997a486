package peril.odds;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.creature.stats.TrackWatch;
import peril.odds.exact.ControlState;
import peril.odds.exact.Observer;
import peril.odds.exact.Solver;
import peril.odds.model.Batch;
import peril.odds.model.Chain;
import peril.odds.model.CreatureScript;
import peril.odds.model.CurveSums;
import peril.odds.model.VitalsFlags;
import peril.odds.work.Effort;
import peril.odds.work.Workers;
import peril.units.Clock;

/** One character solved exactly. Each further pass over them uses the chain that the first one built. */
final class SolvedCreature {
    final CreatureSums findings;
    private final CreatureScript followed;
    private final Chain chain;
    private final Effort effort;
    private final Set<VitalsFlags> marksMet = new HashSet<>();

    /** The earliest time from the start at which a healer may be out of action, or not at their usual skill. */
    long firstFall = Clock.NEVER;

    /** The last time at which a healer may roll for them; -1 if never. */
    long lastTreated = -1;

    private SolvedCreature(CreatureSums findings, TrackWatch watch, Effort effort) {
        this.findings = findings;
        this.followed = findings.script;
        this.chain = new Chain(followed.deathIsFinal(), watch, List.of(), followed.sought());
        this.effort = effort;
    }

    /** For a report every track is followed. For one figure, only those that it turns out to depend on. */
    static SolvedCreature of(
            CreatureScript followed,
            boolean report,
            @Nullable Outcome measure,
            boolean heals,
            Effort effort,
            DoubleConsumer progress) {
        TrackWatch watch = report ? TrackWatch.followingAll() : new TrackWatch();
        // Nearly every rule reads hit points, so read them now, and the tracks behind them are followed from the start.
        int unused =
                followed.start().vitals().watchedBy(watch).hp(followed.start().sheet());
        while (true) {
            watch.noteIn(null);
            try {
                SolvedCreature solved = new SolvedCreature(new CreatureSums(followed, report, measure), watch, effort);
                solved.solve(report, measure == null ? 0 : measure.flags(), heals, progress);
                return solved;
            } catch (TrackWatch.Needed read) {
                Workers.stopIfCancelled();
            }
        }
    }

    /** Whether a healer may ever be out of action. It stops as soon as it sees that they may. */
    static boolean mayFall(CreatureScript followed, Effort effort) {
        AtomicBoolean falls = new AtomicBoolean();
        Observer stopAtFall = (state, batch) -> {
            if (falls.get() || batch.remove(state.situation.marks, VitalsFlags.OUT) > 0) {
                falls.set(true);
                batch.size = 0;
            }
        };
        Solver.Result unused = new Solver(new Chain(followed.deathIsFinal(), null), followed, stopAtFall, effort)
                .solve(Odds.UNWATCHED);
        return falls.get();
    }

    private void solve(boolean report, int everMeasured, boolean heals, DoubleConsumer progress) {
        Observer ends = this::seeEnd;
        Solver.Result result =
                new Solver(chain, followed, heals ? ends.and(this::seeFall) : ends, effort).solve(progress);
        findings.unresolved = result.unresolved();
        findings.unplayed.putAll(chain.unplayed());
        lastTreated = result.lastTreated();
        findings.chance = everMeasured != 0 && isMet(everMeasured)
                ? ever(everMeasured)
                : findings.score.chance(findings.unresolved);
        if (report) {
            findings.everDying = isMet(VitalsFlags.DYING) ? ever(VitalsFlags.DYING) : 0;
            findings.everHelpless = isMet(VitalsFlags.HELPLESS) ? ever(VitalsFlags.HELPLESS) : 0;
        }
        // This healer was not followed for as long as a patient may need them, so assume that they may fall at once.
        firstFall = findings.leftAsideIsActive() ? 0 : firstFall;
    }

    private void seeEnd(ControlState state, Batch batch) {
        marksMet.add(state.situation.marks);
        if (state.isFinal() && batch.size > 0) {
            findings.end(state.situation, chain.vitals, batch);
            findings.wentOn |= state.elapsed()
                    > followed.last().scene().now() - followed.last().origin();
        }
    }

    private void seeFall(ControlState state, Batch batch) {
        for (int i = 0; i < batch.size && state.since() < firstFall; i++) {
            if (state.situation.marks.altersCare(batch.ids[i])) {
                firstFall = state.since();
            }
        }
    }

    private boolean isMet(int mark) {
        return marksMet.stream()
                .anyMatch(marks ->
                        IntStream.range(0, chain.vitals.size()).anyMatch(vitals -> (marks.of(vitals) & mark) != 0));
    }

    /** The chance that any of these marks is ever true. Whoever gets one is followed no further. */
    private double ever(int mark) {
        OutcomeSum score = new OutcomeSum();
        Observer count = (state, batch) -> {
            score.add(1, batch.remove(state.situation.marks, mark));
            if (state.isFinal() && batch.size > 0) {
                score.add(0, batch.total());
            }
        };
        return score.chance(pass(followed, count).unresolved());
    }

    /** When the character is first clear or dead, once no command for them is left. */
    CurveSums endings() {
        CurveSums sums = new CurveSums();
        Solver.Result unused = pass(followed.stoppingWhenClear(), (state, batch) -> {
            for (int i = 0; i < batch.size && state.isFinal() && state.kind != ControlState.Action.END; i++) {
                sums.end(state.elapsed(), chain.vitals.get(batch.ids[i]).isDead(), batch.weights[i]);
            }
        });
        return sums;
    }

    /** How they stand at these times. */
    CurveSums points(List<Long> times) {
        CurveSums sums = new CurveSums();
        Solver.Result unused = pass(followed.withCheckpoints(times), (state, batch) -> {
            if (state.kind == ControlState.Action.STEP
                    || state.kind == ControlState.Action.LOOK
                    || state.kind == ControlState.Action.END) {
                return;
            }
            int found = Collections.binarySearch(times, state.elapsed());
            // Whoever is followed no further stays as they are.
            int end = state.isFinal() ? times.size() : found + 1;
            for (int point = found < 0 ? -found - 1 : found; point < end; point++) {
                for (int i = 0; i < batch.size; i++) {
                    sums.add(point, state.situation, batch.ids[i], batch.weights[i]);
                }
            }
        });
        return sums;
    }

    private Solver.Result pass(CreatureScript script, Observer observer) {
        return new Solver(chain, script, observer, effort).solve(Odds.UNWATCHED);
    }
}
