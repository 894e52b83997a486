package peril.odds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import peril.odds.model.CreatureScript;
import peril.odds.model.CurveSums;
import peril.odds.party.Party;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Caveats;
import peril.odds.result.Curves;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.odds.result.StoreOdds;
import peril.odds.sample.Sampler;
import peril.odds.walk.Job;
import peril.odds.work.Effort;
import peril.odds.work.ProgressMeter;
import peril.odds.work.Spares;

/** Odds by sampling: how many trials are played, and what they add up to. */
final class SampledOdds {
    /** The share of the trials that is first spent on finding how long the curves must run. */
    private static final int PILOT_SHARE = 10;

    private static final int MOST_PILOT_TRIALS = 2048;

    private final Problem problem;
    private final Sampler sampler;
    private final SamplingPlan plan;
    private final List<CreatureScript> members;

    private SampledOdds(Problem problem, Sampler sampler) {
        this.problem = problem;
        this.sampler = sampler;
        this.plan = SamplingPlan.of(problem);
        this.members = problem.needed();
    }

    static OddsAnswer of(Problem problem, Sampling sampling, DoubleConsumer progress) {
        return of(
                problem,
                new Sampler(sampling.seed(), sampling.threads(), new Spares()),
                odds -> TrialCount.exactly(sampling.trials()),
                progress);
    }

    /** With as many trials as the precision can afford. */
    static OddsAnswer of(Problem problem, Precision precision, Effort effort, DoubleConsumer progress) {
        return of(
                problem,
                new Sampler(0, effort.threads(), effort.spares()),
                odds -> precision.trials(odds.plan.workPerTrial(odds.sampler)),
                progress);
    }

    private static OddsAnswer of(
            Problem problem, Sampler sampler, Function<SampledOdds, TrialCount> trials, DoubleConsumer progress) {
        return problem.answer(each -> {
            SampledOdds odds = new SampledOdds(each, sampler);
            return odds.answer(odds.run(trials.apply(odds), progress));
        });
    }

    private record Run(
            int trials,
            Map<String, SampledCreature> creatures,
            PartyTrials party,
            StoreSums stores,
            ArrivalSums arrivals) {
        SampledCreature of(CreatureScript script) {
            return Objects.requireNonNull(creatures.get(script.id()));
        }
    }

    private Run run(TrialCount trials, DoubleConsumer progress) {
        Map<String, List<Long>> times = times(Math.min(MOST_PILOT_TRIALS, trials.first() / PILOT_SHARE + 1));
        Run run = run(trials, times, progress);
        run.creatures().forEach((id, creature) -> {
            if (times.containsKey(id)) {
                // The short run that chose the times may have met none of the slowest trials.
                List<Long> closed =
                        Timeline.closed(times.get(id), creature.curves, run.trials(), 1 - 0.5 / run.trials());
                creature.findings.curves = Curves.of(closed, creature.curves, creature.curves, run.trials());
            }
        });
        return run;
    }

    /** By id, for those who need curves. If the dice decide for how long they are followed, a short run finds how long that takes. */
    private Map<String, List<Long>> times(int trials) {
        Set<String> crowds = problem.crowds().keySet();
        List<CreatureScript> drawn = members.stream()
                .filter(script -> problem.wantsCurves() || crowds.contains(script.id()))
                .toList();
        Map<String, List<Long>> times = new HashMap<>();
        drawn.forEach(script -> times.put(script.id(), List.of()));
        Run pilot = (problem.query().untilClear() || problem.party().endsByDice()) && !drawn.isEmpty()
                ? run(TrialCount.exactly(trials), times, Odds.UNWATCHED)
                : null;
        ToLongFunction<CreatureScript> length =
                script -> Timeline.length(script, pilot == null ? new CurveSums() : pilot.of(script).curves, trials);
        List<Long> ofCrowds = Timeline.forCrowds(drawn.stream()
                .filter(script -> crowds.contains(script.id()))
                .mapToLong(length)
                .max()
                .orElse(0));
        drawn.forEach(script -> times.put(
                script.id(),
                crowds.contains(script.id())
                        ? ofCrowds
                        : Timeline.times(problem.followed(script), length.applyAsLong(script))));
        return times;
    }

    private Run run(TrialCount count, Map<String, List<Long>> times, DoubleConsumer progress) {
        Run run = new Run(
                0,
                new HashMap<>(),
                new PartyTrials(count.most(), members.size()),
                new StoreSums(problem.party()),
                new ArrivalSums(problem.party()));
        Set<String> measured = problem.measuredIds();
        Function<CreatureScript, Job> job = script -> {
            SampledCreature creature = new SampledCreature(
                    script, problem.report(), measured.contains(script.id()) ? problem.measure() : null, run.party());

            run.creatures().put(script.id(), creature);
            return new Job(script, times.get(script.id()), creature);
        };
        List<Job> alone = plan.alone().stream().map(job).toList();
        Party together = plan.party(job, events -> {
            run.stores().add(events.ranOut, 1);
            run.arrivals().add(events);
        });
        int rounds = (count.first() - 1) / PartyTrials.ROUND + (count.first() < count.most() ? 2 : 1);
        ProgressMeter meter = new ProgressMeter(
                progress, rounds * (alone.size() + (together.jobs().isEmpty() ? 0 : 1)));
        int played = 0;
        for (int wanted = count.first(); played < wanted; ) {
            Sampler.Round round = new Sampler.Round(played, Math.min(PartyTrials.ROUND, wanted - played));
            alone.forEach(lone -> sampler.sample(lone, round, meter.nextPart()));
            if (!together.jobs().isEmpty()) {
                sampler.sample(together, round, meter.nextPart());
            }
            run.party().endRound(round.trials());
            played += round.trials();
            wanted = played == count.first() ? count.inAll(run.party().mainChance(played)) : wanted;
        }
        for (SampledCreature creature : run.creatures().values()) {
            creature.findings.whole = played;
        }
        return new Run(played, run.creatures(), run.party(), run.stores(), run.arrivals());
    }

    private OddsAnswer answer(Run run) {
        List<CreatureSums> found =
                members.stream().map(script -> run.of(script).findings).toList();
        List<StoreOdds> stores = run.stores().odds(plan.together().isEmpty() ? 0 : run.trials());
        List<ArrivalOdds> arrivals =
                plan.together().isEmpty() ? List.of() : run.arrivals().odds(run.trials());
        Caveats caveats = problem.caveats(found, run.arrivals().meanEncountersLeftOut(run.trials()));
        Forecast forecast = problem.report()
                ? problem.forecast(
                        found, odds -> run.party().deaths(run.trials()), run.trials(), stores, arrivals, caveats)
                : null;
        Outcome measure = problem.measure();
        if (measure == null) {
            return new OddsAnswer(forecast, null, arrivals);
        }
        return new OddsAnswer(
                forecast, measure.isChance() ? chance(run, caveats) : mean(found, run.trials(), caveats), arrivals);
    }

    private static Estimate chance(Run run, Caveats caveats) {
        double chance = (double) run.party().hits() / run.trials();
        Forecast.Range range = Forecast.interval(chance, run.trials());
        return new Estimate(chance, range.low(), range.high(), run.trials(), caveats);
    }

    /** The errors are averaged, not combined, which holds however closely the characters are tied. */
    private Estimate mean(List<CreatureSums> found, int trials, Caveats caveats) {
        Set<String> measured = problem.measuredIds();
        List<OutcomeSum> scores = found.stream()
                .filter(each -> measured.contains(each.script.id()))
                .map(each -> each.score)
                .toList();
        double mean = scores.stream().mapToDouble(OutcomeSum::mean).average().orElse(0);
        double margin = Forecast.NORMAL_95
                * scores.stream().mapToDouble(OutcomeSum::error).average().orElse(0);
        return new Estimate(mean, mean - margin, mean + margin, trials, caveats);
    }
}
