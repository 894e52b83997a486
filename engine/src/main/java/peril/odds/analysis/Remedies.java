package peril.odds.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.odds.Odds;
import peril.odds.OddsAnswer;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.RoadAhead;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Estimate;
import peril.odds.work.Effort;
import peril.odds.work.Workers;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;

/**
 * What each thing that could be done now would make of one character's danger.
 *
 * @param now if nothing is done
 * @param arrival likewise; null unless they are on the march
 * @param remedies the best first
 */
public record Remedies(
        Outcome outcome, Estimate now, @Nullable ArrivalOdds arrival, List<Remedy> remedies) {
    private static final int FEW = 4;

    /** {@code lines} are its commands, as they would be played. */
    public record Remedy(
            String lines, Estimate estimate, @Nullable ArrivalOdds arrival) {}

    /** How many days later they arrive with it, on average; negative if sooner. Empty unless they may arrive both ways. */
    public OptionalDouble daysLost(Remedy remedy) {
        OptionalDouble without = arrival == null ? OptionalDouble.empty() : arrival.meanDays();
        OptionalDouble with = remedy.arrival() == null
                ? OptionalDouble.empty()
                : remedy.arrival().meanDays();
        return without.isPresent() && with.isPresent()
                ? OptionalDouble.of(with.getAsDouble() - without.getAsDouble())
                : OptionalDouble.empty();
    }

    /** Whether it is surely better than doing nothing. */
    public boolean helps(Remedy remedy) {
        return remedy.estimate().figure() < now.figure() && remedy.estimate().differsFrom(now);
    }

    /** For one character. Each what-if is one or more lines of commands. Any that would be refused is not at hand, and is left off. */
    public static Remedies of(
            StartingPoint start, String who, List<String> whatIfs, LineContext context, Precision precision) {
        Sheet sheet = start.world().creature(who).sheet();
        Query asItIs = Query.ifNothingChanges(start, sheet.group());
        return of(
                asItIs,
                sheet.group(),
                sheet.name(),
                whatIfs,
                lines -> new Query(Script.after(start, "what-if", lines, context), asItIs.horizon(), false),
                precision);
    }

    /** The same, for what may befall anyone before a group arrives. */
    public static Remedies onTheRoad(RoadAhead road, List<String> whatIfs, Precision precision) {
        return of(road.after(""), road.group(), "", whatIfs, road::after, precision);
    }

    private static Remedies of(
            Query asItIs,
            String group,
            String who,
            List<String> whatIfs,
            Function<String, Query> after,
            Precision precision) {
        Outcome outcome = Outcome.usual(asItIs, who);
        List<String> lines = new ArrayList<>(List.of(""));
        List<Query> queries = new ArrayList<>(List.of(asItIs));
        for (String whatIf : whatIfs) {
            query(whatIf, after).ifPresent(query -> {
                lines.add(whatIf);
                queries.add(query);
            });
        }
        // A look at a dozen journeys must not take a dozen times as long as at one.
        Precision each = precision == Precision.ROUGH && queries.size() > FEW
                ? Precision.GLANCE
                : asItIs.horizon() == Query.Horizon.ARRIVAL ? precision.among(queries.size()) : precision;
        List<Remedy> all = Workers.map(queries.size(), Effort.full(), (i, effort) -> {
            OddsAnswer answer = Odds.measure(queries.get(i), outcome, each, effort);
            return new Remedy(
                    lines.get(i),
                    answer.estimate(),
                    answer.arrivals().stream()
                            .filter(arrival -> asItIs.horizon() == Query.Horizon.ARRIVAL
                                    && arrival.group().equals(group))
                            .findFirst()
                            .orElse(null));
        });
        return new Remedies(
                outcome,
                all.get(0).estimate(),
                all.get(0).arrival(),
                all.stream()
                        .skip(1)
                        .sorted(Comparator.comparingDouble(
                                remedy -> remedy.estimate().figure()))
                        .toList());
    }

    private static Optional<Query> query(String lines, Function<String, Query> after) {
        try {
            return Optional.of(after.apply(lines));
        } catch (Refusal unavailable) {
            return Optional.empty();
        }
    }
}
