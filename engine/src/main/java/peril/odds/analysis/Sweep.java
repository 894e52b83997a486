package peril.odds.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.result.Caveats;
import peril.odds.result.Estimate;
import peril.odds.work.Effort;
import peril.odds.work.Workers;
import peril.text.Mend;
import peril.text.Refusal;

/**
 * One outcome for every combination of some varied things.
 *
 * @param cells with the last axis changing fastest
 */
public record Sweep(List<Axis> axes, Outcome outcome, String title, List<Cell> cells) {
    public static final int MOST_AXES = 3;
    public static final int MOST_CELLS = 20_000;

    /** A value for each axis, and the outcome there. */
    public record Cell(List<String> values, Estimate estimate) {
        public double figure() {
            return estimate.figure();
        }
    }

    public List<Estimate> estimates() {
        return cells.stream().map(Cell::estimate).toList();
    }

    public Caveats caveats() {
        return Estimate.caveats(estimates());
    }

    public static Sweep of(
            Scenario scenario, List<Axis> axes, Outcome outcome, Precision precision, DoubleConsumer progress) {
        return of(scenario, axes, outcome, precision, Effort.full(), progress);
    }

    static Sweep of(
            Scenario scenario,
            List<Axis> axes,
            Outcome outcome,
            Precision precision,
            Effort whole,
            DoubleConsumer progress) {
        if (axes.isEmpty()
                || axes.size() > MOST_AXES
                || axes.stream().map(Axis::name).distinct().count() < axes.size()) {
            throw new Refusal(
                    "A sweep varies one, two or three different things.",
                    Mend.syntax("Give each like --vary hp=10..60:10.", "Give each like hp=10..60:10."));
        }
        if (axes.stream().mapToLong(axis -> axis.values().size()).reduce(1, (a, b) -> a * b) > MOST_CELLS) {
            throw new Refusal("The sweep has over 20,000 cells.", "Give fewer values.");
        }
        List<List<String>> combinations = List.of(List.of());
        for (Axis axis : axes) {
            combinations = combinations.stream()
                    .flatMap(chosen -> axis.values().stream()
                            .map(value -> Stream.concat(chosen.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        // A slip in any one value is refused before the work begins.
        for (int i = 0; i < axes.size(); i++) {
            for (String value : axes.get(i).values()) {
                List<String> values = new ArrayList<>(combinations.get(0));
                values.set(i, value);
                Query unused = scenario.with(axes, values);
            }
        }
        List<List<String>> all = combinations;
        List<Cell> cells = Workers.map(all.size(), whole, (i, effort) -> {
            progress.accept((double) i / all.size());
            return new Cell(
                    all.get(i),
                    Odds.estimate(scenario.with(axes, all.get(i)), outcome, precision.among(all.size()), effort));
        });
        return new Sweep(axes, outcome, outcome.title(scenario.with(axes, all.get(0))), cells);
    }
}
