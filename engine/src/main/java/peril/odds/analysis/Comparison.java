package peril.odds.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import peril.odds.Odds;
import peril.odds.OddsAnswer;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.model.PartyScript;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.odds.work.ProgressMeter;
import peril.script.Script;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/**
 * The odds of several plans, judged by one outcome.
 *
 * @param judgedAfter the seconds after which all that last a set time are judged: the longest of them; empty if none does
 */
public record Comparison(Outcome outcome, List<Result> results, OptionalLong judgedAfter) {
    public static final int MOST_PLANS = 12;

    /** Something that the party might do. */
    public record Plan(String name, Query query) {
        /** The seconds that it takes; empty if it runs to an end that the dice decide. */
        OptionalLong length() {
            return query.untilClear()
                    ? OptionalLong.empty()
                    : OptionalLong.of(PartyScript.of(query.script()).length());
        }
    }

    /** How a plan turns out. It {@code waited} so many seconds after its own end, for the others to reach theirs. */
    public record Result(String name, Forecast forecast, Estimate estimate, long waited) {}

    public static Comparison of(List<Plan> plans, Outcome outcome, Precision precision, DoubleConsumer progress) {
        if (plans.size() < 2 || plans.size() > MOST_PLANS) {
            throw new Refusal("A comparison needs 2 to " + MOST_PLANS + " plans, and there "
                    + (plans.size() == 1 ? "is 1." : "are " + plans.size() + "."));
        }
        ProgressMeter meter = new ProgressMeter(progress, plans.size());
        List<Result> results = new ArrayList<>();
        List<OptionalLong> lengths = plans.stream().map(Plan::length).toList();
        OptionalLong longest =
                lengths.stream().flatMapToLong(OptionalLong::stream).max();
        for (int i = 0; i < plans.size(); i++) {
            Plan plan = plans.get(i);
            long wait = lengths.get(i).isEmpty()
                    ? 0
                    : longest.orElseThrow() - lengths.get(i).orElseThrow();
            try {
                OddsAnswer answer = Odds.of(alike(plan.query(), wait), outcome, precision, meter.nextPart());
                results.add(new Result(plan.name(), answer.forecast(), answer.estimate(), wait));
            } catch (Refusal refusal) {
                throw refusal.at(plan.name());
            }
        }
        return new Comparison(outcome, results, longest);
    }

    /** Harm that cannot end is followed equally long in every plan, or a quick cure would seem to spare the cold too. */
    private static Query alike(Query query, long wait) {
        return query.untilClear()
                ? new Query(query.script(), Query.Horizon.OUTLOOK, query.curves())
                : new Query(
                        wait == 0 ? query.script() : thenWaiting(query.script(), wait),
                        query.horizon(),
                        query.curves());
    }

    private static Script thenWaiting(Script script, long seconds) {
        List<Script.Statement> statements = new ArrayList<>();
        script.statements().forEach(statements::add);
        Function<World, Command> wait = world -> new Command.Advance(world.now() + seconds, true);
        int line =
                statements.isEmpty() ? 1 : statements.get(statements.size() - 1).line() + 1;
        World end = PartyScript.of(script).end();
        statements.add(new Script.Statement("the wait for the longest plan", line, end.now(), wait.apply(end), wait));
        return new Script(script.startingPoint(), statements);
    }

    /** The plan with the least of a bad outcome, or the most of a good one. */
    public Result leader() {
        return Collections.min(
                results,
                Comparator.comparingDouble(result ->
                        (outcome.isGood() ? -1 : 1) * result.estimate().figure()));
    }

    /** The leader, and the plans that cannot be told from it. */
    public List<Result> best() {
        Estimate leading = leader().estimate();
        return results.stream()
                .filter(result -> !result.estimate().differsFrom(leading))
                .toList();
    }

    public boolean isTooCloseToCall() {
        return best().size() > 1;
    }
}
