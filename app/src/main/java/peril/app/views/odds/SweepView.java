package peril.app.views.odds;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.table.Csv;
import peril.app.views.format.Columns;
import peril.app.views.format.Json;
import peril.app.views.format.Percent;
import peril.odds.Outcome;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Sweep;

/** Sweeps as text, JSON and CSV. */
public final class SweepView {
    private SweepView() {}

    public static String figure(Outcome outcome, double figure) {
        return outcome.isChance() ? Percent.of(figure) : Percent.decimal(figure, 1);
    }

    /** The last axis runs across and the one before it down; a third gives a table for each of its values. */
    public static List<String> lines(Sweep sweep) {
        List<Axis> axes = sweep.axes();
        List<String> lines = new ArrayList<>(
                List.of(sweep.title() + ", by " + axes.stream().map(Axis::name).collect(Collectors.joining(" and "))));
        Axis down = axes.get(Math.max(0, axes.size() - 2));
        Axis across = axes.size() == 1 ? new Axis("", List.of(sweep.outcome().name())) : axes.get(axes.size() - 1);
        Iterator<Sweep.Cell> cells = sweep.cells().iterator();
        for (String page : axes.size() == Sweep.MOST_AXES ? axes.get(0).values() : List.of("")) {
            lines.addAll(page.isEmpty() ? List.of("") : List.of("", axes.get(0).name() + " " + page));
            List<List<String>> rows = new ArrayList<>();
            rows.add(Stream.concat(
                            Stream.of(down.name() + (across.name().isEmpty() ? "" : " \\ " + across.name())),
                            across.values().stream())
                    .toList());
            for (String value : down.values()) {
                List<String> row = new ArrayList<>(List.of(value));
                across.values()
                        .forEach(column -> row.add(
                                EstimateView.brief(sweep.outcome(), cells.next().estimate())));
                rows.add(row);
            }
            lines.addAll(Columns.numbers(rows));
        }
        lines.addAll(CaveatsView.lines(sweep.caveats()));
        lines.add(EstimateView.method(sweep.outcome(), sweep.estimates()));
        return lines;
    }

    public static Map<String, Object> json(Sweep sweep) {
        Map<String, Object> json = Json.object(
                "outcome", sweep.outcome().name(),
                "axes",
                        sweep.axes().stream()
                                .map(axis -> Json.object("name", axis.name(), "values", axis.values()))
                                .toList(),
                "cells", sweep.cells().stream().map(SweepView::json).toList(),
                "method", EstimateView.methodWord(sweep.estimates()));
        return CaveatsView.addTo(json, sweep.caveats());
    }

    static Map<String, Object> json(Sweep.Cell cell) {
        return EstimateView.addTo(Json.object("at", cell.values()), cell.estimate());
    }

    public static String csv(List<Axis> axes, Outcome outcome, List<Sweep.Cell> cells) {
        boolean sampled = cells.stream().anyMatch(cell -> !cell.estimate().isExact());
        List<Object> heading = new ArrayList<>(axes.stream().map(Axis::name).toList());
        heading.addAll(sampled ? List.of(outcome.name(), "low", "high") : List.of(outcome.name()));
        List<List<Object>> rows = new ArrayList<>(List.of(heading));
        for (Sweep.Cell cell : cells) {
            List<Object> row = new ArrayList<>(cell.values());
            row.addAll(EstimateView.csv(cell.estimate(), sampled));
            rows.add(row);
        }
        return Csv.write(rows);
    }
}
