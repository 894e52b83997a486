package peril.app.web.odds;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.odds.Odds;
import peril.odds.OddsAnswer;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.RoadAhead;
import peril.odds.analysis.Goal;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;

/**
 * How frightening and how deadly a trek is at each value of one variable.
 *
 * @param limit the highest chance of any death that is still fair
 */
record TrekTuning(TrekVariable variable, Outcome fright, Goal limit, List<Result> rows) {
    private static final int GAPS = 4;

    record Result(
            TrekVariable.Value value,
            Estimate fright,
            Estimate death,
            @Nullable ArrivalOdds arrival) {}

    /** Tries a few values across the range, and then halves each gap in which fair turns to deadly. */
    static TrekTuning of(RoadAhead road, TrekVariable variable, Outcome fright, Goal limit, Precision precision) {
        List<TrekVariable.Value> values = variable.values();
        NavigableMap<Integer, Result> tried = new TreeMap<>();
        IntFunction<Result> at = index -> tried.computeIfAbsent(
                index, missing -> row(road, values.get(index), fright, precision.among(values.size())));
        List<Integer> first = IntStream.concat(
                        IntStream.rangeClosed(0, GAPS).map(step -> step * (values.size() - 1) / GAPS),
                        IntStream.range(0, values.size())
                                .filter(index -> values.get(index).lines().isEmpty()))
                .distinct()
                .sorted()
                .boxed()
                .toList();
        for (int i = 1; i < first.size(); i++) {
            int low = first.get(i - 1);
            int high = first.get(i);
            boolean deadly = limit.isExceededBy(at.apply(low).death());
            while (limit.isExceededBy(at.apply(high).death()) != deadly && high - low > 1) {
                int middle = (low + high) / 2;
                if (limit.isExceededBy(at.apply(middle).death()) == deadly) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
        }
        return new TrekTuning(variable, fright, limit, List.copyOf(tried.values()));
    }

    private static Result row(RoadAhead road, TrekVariable.Value value, Outcome fright, Precision precision) {
        OddsAnswer answer = Odds.of(road.after(value.lines()), fright, precision, Odds.UNWATCHED);
        Forecast forecast = answer.forecast();
        Forecast.Range range = forecast.interval(forecast.anyoneDies());
        return new Result(
                value,
                answer.estimate(),
                new Estimate(forecast.anyoneDies(), range.low(), range.high(), forecast.trials(), forecast.caveats()),
                forecast.arrivals().stream()
                        .filter(arrival -> arrival.group().equals(road.group()))
                        .findFirst()
                        .orElse(null));
    }

    boolean isFair(Result row) {
        return !limit.isExceededBy(row.death());
    }

    /**
     * The most frightening of the fair results, and of equals the least deadly. Empty if no fair result is
     * frightening at all.
     */
    Optional<Result> best() {
        return rows.stream()
                .filter(row -> isFair(row) && row.fright().figure() > 0)
                .max(Comparator.<Result>comparingDouble(row -> row.fright().figure())
                        .thenComparingDouble(row -> -row.death().figure()));
    }

    List<Estimate> estimates() {
        return rows.stream().map(Result::fright).toList();
    }
}
