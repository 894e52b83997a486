package peril.odds;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Vitals;
import peril.odds.model.Batch;
import peril.odds.model.CreatureScript;
import peril.odds.model.CurveSums;
import peril.odds.model.Situation;
import peril.odds.model.Store;
import peril.odds.model.VitalsIndex;
import peril.odds.party.EveryTrial;
import peril.odds.party.Party;
import peril.odds.result.Curves;
import peril.odds.walk.Job;
import peril.odds.walk.Recorder;
import peril.odds.work.Effort;

/** One character solved exactly with their own orders and stores. */
final class SolvedWithOrders implements Recorder {
    private final CreatureSums findings;
    private final @Nullable Outcome measure;
    private final OutcomeSum befallen = new OutcomeSum();
    private final CurveSums curves = new CurveSums();

    private SolvedWithOrders(CreatureScript followed, boolean report, @Nullable Outcome measure) {
        this.findings = new CreatureSums(followed, report, measure);
        this.measure = measure != null && measure.isChance() ? measure : null;
    }

    /** {@code measure} is null unless it is taken of this character. */
    static CreatureSums of(
            Problem problem, CreatureScript script, @Nullable Outcome measure, StoreSums stores, Effort effort) {
        CreatureScript followed = problem.followed(script);
        List<Long> times = null;
        if (problem.wantsCurves()) {
            SolvedWithOrders first = new SolvedWithOrders(followed, false, null);
            if (problem.query().untilClear()) {
                first.solve(problem, List.of(), (ranOut, weight) -> {}, effort);
            }
            times = Timeline.times(followed, Timeline.length(script, first.curves, 1));
        }
        SolvedWithOrders solved = new SolvedWithOrders(followed, problem.report(), measure);
        solved.solve(problem, times, stores::add, effort);
        solved.findings.curves = times == null ? null : Curves.of(times, solved.curves, solved.curves, 1);
        return solved.findings;
    }

    private void solve(
            Problem problem, @Nullable List<Long> times, ObjDoubleConsumer<Map<Store, Long>> stores, Effort effort) {
        Set<String> others = Stream.concat(problem.party().members().stream(), problem.party().removed().stream())
                .map(CreatureScript::id)
                .filter(id -> !id.equals(findings.script.id()))
                .collect(Collectors.toSet());
        List<Job> job = List.of(new Job(findings.script, times, this));
        findings.unresolved = EveryTrial.solve(
                new Party(problem.query().script(), job, others, problem.outlook(), false, events -> {}),
                effort,
                stores);
        findings.chance = befallen.chance(findings.unresolved);
    }

    @Override
    public void trial(int number, Situation end, Vitals vitals, int marks, double weight) {
        befallen.add(measure != null && measure.befalls(end, vitals, marks) ? 1 : 0, weight);
    }

    @Override
    public void ends(Situation situation, VitalsIndex vitals, Batch counts) {
        findings.end(situation, vitals, counts);
    }

    @Override
    public void totals(Totals totals) {
        findings.add(totals);
        curves.add(totals.curves);
    }
}
