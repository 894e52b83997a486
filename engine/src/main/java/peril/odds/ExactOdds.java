package peril.odds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.dice.TooLarge;
import peril.group.Group;
import peril.odds.model.CreatureScript;
import peril.odds.model.CurveSums;
import peril.odds.model.PartyScript;
import peril.odds.result.Caveats;
import peril.odds.result.CountChances;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.odds.result.Estimate;
import peril.odds.sample.Sampler;
import peril.odds.work.Effort;
import peril.odds.work.ProgressMeter;
import peril.odds.work.Workers;
import peril.units.Clock;

/**
 * Solves each character separately. That is correct unless a healer may be knocked out, or change in skill,
 * while a patient still needs them.
 */
final class ExactOdds {
    /** A chance so near to 1 that, even in the largest crowd, the rest comes to a small fraction of one person. */
    private static final double ALL_OF_A_CROWD = 1 - 1e-6;

    /** What is kept of a character once their chain is dropped. */
    private record Solved(CreatureSums findings, long firstFall, long lastTreated) {}

    private final Problem problem;
    private final Effort effort;
    private final List<CreatureScript> members;
    private final Set<String> healers = new HashSet<>();
    private final StoreSums stores;
    private final Set<String> measured;
    private final Map<String, String> crowds;

    private ExactOdds(Problem problem, Effort effort) {
        this.problem = problem;
        this.effort = effort;
        this.members = problem.needed();
        this.measured = problem.measuredIds();
        this.crowds = problem.crowds();
        this.stores = new StoreSums(problem.party());
        members.forEach(script -> script.treatments().forEach(treatment -> healers.add(treatment.healer())));
        for (CreatureScript member : members) {
            String why = problem.party().tied().get(member.id());
            if (why != null && !isTiedToNobody(member)) {
                throw new TooLarge(why + ", which ties their fates together");
            }
        }
    }

    /** A route is left to the sampler, as each hour that is lost would split every state. */
    private boolean isTiedToNobody(CreatureScript member) {
        PartyScript party = problem.party();
        return (party.sharing().size() == 1 || !party.sharing().contains(member.id()))
                && !healers.contains(member.id())
                && member.treatments().isEmpty()
                && party.destinations().isEmpty()
                && !party.endsByDice()
                && party.members().size() + party.removed().size() <= Group.LARGEST_PARTY
                && problem.query().script().startingPoint().unfinished().isEmpty();
    }

    static OddsAnswer of(Problem problem, Effort effort, DoubleConsumer progress) {
        return problem.answer(each -> new ExactOdds(each, effort).answer(progress));
    }

    /** As {@link #of}, but giving up at once on a healer who may fall, without working out whether that matters. */
    static OddsAnswer ifQuick(Problem problem, Effort effort) {
        return problem.answer(each -> {
            ExactOdds odds = new ExactOdds(each, effort);
            for (CreatureScript member : odds.members) {
                if (odds.healers.contains(member.id()) && SolvedCreature.mayFall(each.followed(member), effort)) {
                    throw tied(member);
                }
            }
            return odds.answer(Odds.UNWATCHED);
        });
    }

    private static TooLarge tied(CreatureScript healer) {
        return new TooLarge(
                healer.name() + " may fall or change in skill while treating someone, which ties their fates together");
    }

    private OddsAnswer answer(DoubleConsumer progress) {
        List<CreatureScript> scripts = new ArrayList<>(members);
        problem.party().removed().stream()
                .filter(script -> healers.contains(script.id()))
                .forEach(scripts::add);
        List<Solved> solved = solveEachKindOnce(scripts, progress);
        solved.stream()
                .filter(healer -> healers.contains(healer.findings().script.id()))
                .forEach(healer -> refuseIfNeeded(healer, solved));
        List<CreatureSums> found =
                solved.subList(0, members.size()).stream().map(Solved::findings).toList();
        Outcome measure = problem.measure();
        return new OddsAnswer(
                problem.report()
                        ? problem.forecast(
                                found,
                                this::deaths,
                                0,
                                stores.odds(
                                        members.stream()
                                                        .map(CreatureScript::id)
                                                        .anyMatch(
                                                                problem.party().sharing()::contains)
                                                ? 1
                                                : 0),
                                List.of(),
                                problem.caveats(found, 0))
                        : null,
                measure == null ? null : estimate(measure, found, problem.caveats(found, 0)),
                List.of());
    }

    private List<Solved> solveEachKindOnce(List<CreatureScript> scripts, DoubleConsumer progress) {
        Map<Object, Integer> kinds = new HashMap<>();
        List<Integer> firsts = new ArrayList<>();
        int[] kindOf = new int[scripts.size()];
        for (int i = 0; i < scripts.size(); i++) {
            kindOf[i] =
                    scripts.size() == 1 ? 0 : kinds.computeIfAbsent(likeness(scripts.get(i)), unknown -> firsts.size());
            if (kindOf[i] == firsts.size()) {
                firsts.add(i);
            }
        }
        List<Long> crowdTimes = crowdTimes(firsts.stream().map(scripts::get).toList());
        ProgressMeter meter = new ProgressMeter(progress, firsts.size());
        List<DoubleConsumer> parts =
                firsts.stream().map(first -> meter.nextPart()).toList();
        List<Solved> solved = Workers.map(
                firsts.size(),
                effort,
                (i, share) -> solve(
                        scripts.get(firsts.get(i)), firsts.get(i) < members.size(), crowdTimes, share, parts.get(i)));
        return IntStream.range(0, scripts.size())
                .mapToObj(i -> firsts.get(kindOf[i]) == i
                        ? solved.get(kindOf[i])
                        : new Solved(
                                solved.get(kindOf[i]).findings().forTwin(problem.followed(scripts.get(i))),
                                Clock.NEVER,
                                -1))
                .toList();
    }

    private Object likeness(CreatureScript script) {
        // Dice that were already thrown belong to one character, so then nobody can share another's result.
        boolean alone = healers.contains(script.id())
                || problem.party().tied().containsKey(script.id())
                || !problem.query().script().startingPoint().unfinished().isEmpty();
        return alone
                ? script.id()
                : List.of(script.likeness(), measured.contains(script.id()), crowds.containsKey(script.id()));
    }

    /** Everyone in a crowd has points at the same times, which run until the last thing that is likely to happen. */
    private List<Long> crowdTimes(List<CreatureScript> scripts) {
        return Timeline.forCrowds(scripts.stream()
                .filter(script -> crowds.containsKey(script.id()))
                .flatMap(script -> Stream.concat(
                        Stream.of(script.length()), Sampler.eventTimes(problem.followed(script)).stream()))
                .max(Comparator.naturalOrder())
                .orElse(0L));
    }

    private Solved solve(
            CreatureScript script, boolean stays, List<Long> crowdTimes, Effort share, DoubleConsumer progress) {
        if (stays && problem.party().tied().containsKey(script.id())) {
            Outcome measure = measured.contains(script.id()) ? problem.measure() : null;
            // The stores are those of the one who may share them.
            StoreSums own = problem.party().sharing().contains(script.id()) ? stores : new StoreSums(problem.party());
            own.clear();
            return new Solved(SolvedWithOrders.of(problem, script, measure, own, share), Clock.NEVER, -1);
        }
        CreatureScript followed = stays ? problem.followed(script) : script;
        SolvedCreature solved = SolvedCreature.of(
                followed,
                stays && problem.report(),
                measured.contains(script.id()) ? problem.measure() : null,
                healers.contains(script.id()),
                share,
                progress);
        boolean inCrowd = crowds.containsKey(script.id());
        if (stays && (problem.wantsCurves() || inCrowd)) {
            CurveSums endings =
                    problem.wantsCurves() || problem.query().untilClear() ? solved.endings() : new CurveSums();
            List<Long> times = inCrowd
                    ? Timeline.closed(crowdTimes, endings, 1, ALL_OF_A_CROWD)
                    : Timeline.times(followed, Timeline.length(script, endings, 1));
            solved.findings.curves = Curves.of(times, solved.points(times), endings, 1);
        }
        return new Solved(solved.findings, solved.firstFall, solved.lastTreated);
    }

    private static void refuseIfNeeded(Solved healer, List<Solved> patients) {
        CreatureScript script = healer.findings().script;
        for (Solved patient : patients) {
            if (patient.findings().script.isTreatedBy(script.id()) && healer.firstFall() <= patient.lastTreated()) {
                throw tied(script);
            }
        }
    }

    private List<Double> deaths(List<CreatureOdds> odds) {
        return CountChances.of(IntStream.range(0, odds.size())
                .filter(i -> Problem.isAtRisk(members.get(i)))
                .mapToDouble(i -> odds.get(i).dead())
                .toArray());
    }

    private Estimate estimate(Outcome measure, List<CreatureSums> found, Caveats caveats) {
        double[] figures = found.stream()
                .filter(findings -> measured.contains(findings.script.id()))
                .mapToDouble(findings -> measure.isChance() ? findings.chance : findings.score.mean())
                .toArray();
        double figure = measure.isChance()
                ? CountChances.any(CountChances.of(figures))
                : DoubleStream.of(figures).average().orElse(0);
        return new Estimate(figure, figure, figure, 0, caveats);
    }
}
