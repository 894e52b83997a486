package peril.odds.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import peril.odds.Odds;
import peril.odds.OddsAnswer;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.model.PartyScript;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.odds.work.Effort;
import peril.odds.work.ProgressMeter;
import peril.script.Script;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.UntilArrival;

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
            PartyScript party = PartyScript.of(query.script());
            return query.untilClear() || party.endsByDice() ? OptionalLong.empty() : OptionalLong.of(party.length());
        }

        private boolean endsOnTheMarch() {
            return UntilArrival.isAhead(PartyScript.of(query.script()).end());
        }

        private Plan until(Query.Horizon horizon) {
            return new Plan(name, new Query(query.script(), horizon, query.curves()));
        }
    }

    /** How a plan turns out. It {@code waited} so many seconds after its own end, for the others to reach theirs. */
    public record Result(String name, Forecast forecast, Estimate estimate, long waited, boolean endsByDice) {}

    public static Comparison of(List<Plan> asked, Outcome outcome, Precision precision, DoubleConsumer progress) {
        List<Plan> plans = alike(asked);
        if (plans.size() < 2 || plans.size() > MOST_PLANS) {
            throw new Refusal("A comparison needs 2 to " + MOST_PLANS + " plans, and there "
                    + (plans.size() == 1 ? "is 1." : "are " + plans.size() + "."));
        }
        ProgressMeter meter = new ProgressMeter(progress, plans.size());
        Effort effort = Effort.full();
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
                OddsAnswer answer = Odds.of(waiting(plan.query(), wait), outcome, precision, effort, meter.nextPart());
                results.add(new Result(
                        plan.name(),
                        answer.forecast(),
                        answer.estimate(),
                        wait,
                        lengths.get(i).isEmpty()));
            } catch (Refusal refusal) {
                throw refusal.at(plan.name());
            }
        }
        return new Comparison(outcome, results, longest);
    }

    /**
     * A march is followed to its arrival, unless the plan ends at a set time. Harm that cannot end is followed equally long
     * in every plan, or a quick cure would seem to spare the cold too.
     */
    private static List<Plan> alike(List<Plan> plans) {
        boolean timeless = plans.stream().allMatch(plan -> plan.length().orElse(0) == 0 && plan.endsOnTheMarch());
        return plans.stream()
                .map(plan -> (timeless || plan.query().untilClear()) && plan.endsOnTheMarch()
                        ? plan.until(Query.Horizon.ARRIVAL)
                        : plan.query().untilClear() ? plan.until(Query.Horizon.OUTLOOK) : plan)
                .toList();
    }

    private static Query waiting(Query query, long seconds) {
        if (seconds == 0) {
            return query;
        }
        Script script = query.script();
        return new Query(
                script.then(
                        "the wait for the longest plan",
                        PartyScript.of(script).end(),
                        world -> new Command.Advance(world.now() + seconds, true)),
                query.horizon(),
                query.curves());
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
