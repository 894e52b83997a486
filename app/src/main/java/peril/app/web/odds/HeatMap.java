package peril.app.web.odds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import peril.app.views.odds.EstimateView;
import peril.app.web.http.Html;
import peril.odds.Outcome;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Sweep;

/** A sweep as rows of shaded figures. The last axis runs across, unless it is the only one. */
record HeatMap(String sentence, String method, String down, String across, List<String> columns, List<Band> rows) {
    private static final int DARKEST = 6;

    /** Means that lie closer together than this are all much the same. */
    private static final double VISIBLE = 0.1;

    record Band(String label, List<Cell> cells) {}

    /** {@code shade} runs from 0, for the mildest, to 6. */
    record Cell(String figure, int shade) {}

    static HeatMap of(Sweep sweep) {
        List<Axis> axes = sweep.axes();
        boolean flat = axes.size() == 1;
        Axis last = axes.get(axes.size() - 1);
        List<String> columns = flat ? List.of(Html.label(sweep.outcome().name())) : last.values();
        Sweep.Cell least = Collections.min(sweep.cells(), Comparator.comparingDouble(Sweep.Cell::figure));
        Sweep.Cell most = Collections.max(sweep.cells(), Comparator.comparingDouble(Sweep.Cell::figure));
        List<Band> rows = new ArrayList<>();
        for (int at = 0; at < sweep.cells().size(); at += columns.size()) {
            List<Sweep.Cell> cells = sweep.cells().subList(at, at + columns.size());
            rows.add(new Band(
                    cells.get(0).values().get(0),
                    cells.stream()
                            .map(cell -> new Cell(
                                    EstimateView.brief(sweep.outcome(), cell.estimate()),
                                    shade(sweep.outcome(), cell.figure(), least.figure(), most.figure())))
                            .toList()));
        }
        return new HeatMap(
                sweep.title() + ": from " + say(sweep, least) + " to " + say(sweep, most) + ".",
                EstimateView.method(sweep.outcome(), sweep.estimates()),
                Html.label(axes.get(0).name()),
                flat ? "" : Html.label(last.name()),
                columns,
                rows);
    }

    private static String say(Sweep sweep, Sweep.Cell cell) {
        return EstimateView.brief(sweep.outcome(), cell.estimate())
                + IntStream.range(0, sweep.axes().size())
                        .mapToObj(i -> Html.label(sweep.axes().get(i).name()) + " "
                                + cell.values().get(i))
                        .collect(Collectors.joining(", ", " (", ")"));
    }

    /**
     * A chance is shaded by its square root, since the step from 1% to 10% matters more at the table than that from 80%
     * to 90%. Hit points have no such scale, and are shaded from the map's highest to its lowest.
     */
    private static int shade(Outcome outcome, double figure, double least, double most) {
        double harm = outcome.isChance()
                ? Math.sqrt(outcome.isGood() ? 1 - figure : figure)
                : (most - figure) / Math.max(VISIBLE, most - least);
        return (int) Math.max(0, Math.min(DARKEST, harm * (DARKEST + 1)));
    }
}
