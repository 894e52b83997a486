package peril.app.views.odds;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.app.views.format.Columns;
import peril.app.views.format.Json;
import peril.odds.analysis.Goal;
import peril.odds.analysis.Sweep;
import peril.odds.analysis.Tuning;
import peril.text.UserText;

/** A tuning as text and JSON. */
public final class TuningView {
    private static final int MOST_NAMED = 3;

    private TuningView() {}

    /** "Nearest to 25.0%: dc 17, at 26.3%." */
    public static String verdict(Tuning tuning) {
        return verdict(tuning, tuning.axis().name() + " ");
    }

    /** The same, with these words before a value of what is varied. */
    public static String verdict(Tuning tuning, String varied) {
        String wanted = SweepView.figure(tuning.outcome(), tuning.wanted());
        if (!tuning.reached()) {
            boolean limit = tuning.goal().kind() == Goal.Aim.AT_MOST;
            return "No value " + (limit ? "is sure to keep within " : "reaches ") + wanted + ". "
                    + span(tuning, varied);
        }
        String found = varied + value(tuning.best()) + ", at "
                + EstimateView.full(tuning.outcome(), tuning.best().estimate()) + ".";
        return switch (tuning.goal().kind()) {
            case NEAREST -> "Nearest to " + wanted + ": " + found;
            case AT_MOST -> "At most " + wanted + ": " + found;
            case LEAST -> "Least: " + found + tooClose(tuning.tooClose());
        };
    }

    private static String span(Tuning tuning, String varied) {
        List<String> values = tuning.axis().values();
        String lowest = SweepView.figure(tuning.outcome(), tuning.lowest());
        String highest = SweepView.figure(tuning.outcome(), tuning.highest());
        return "From " + varied + values.get(0) + " to " + values.get(values.size() - 1)
                + (lowest.equals(highest)
                        ? " it is always " + lowest
                        : " it lies between " + lowest + " and " + highest)
                + ".";
    }

    private static String tooClose(List<Sweep.Cell> cells) {
        String names = cells.size() > MOST_NAMED
                ? cells.size() + " other values"
                : cells.stream().map(TuningView::value).collect(Collectors.joining(", "));
        return cells.isEmpty() ? "" : " It is too close to call between that and " + names + ".";
    }

    private static String value(Sweep.Cell cell) {
        return cell.values().get(0);
    }

    public static List<String> lines(Tuning tuning) {
        List<String> lines = new ArrayList<>(List.of(tuning.title() + ". " + verdict(tuning)));
        if (tuning.reached()) {
            List<String> table = Columns.numbers(tuning.around().stream()
                    .map(cell -> List.of(value(cell), EstimateView.brief(tuning.outcome(), cell.estimate())))
                    .toList());
            lines.add("");
            for (int i = 0; i < table.size(); i++) {
                lines.add((tuning.around().get(i).equals(tuning.best()) ? "> " : "  ") + table.get(i));
            }
        }
        lines.addAll(CaveatsView.lines(tuning.caveats()));
        lines.add(EstimateView.method(tuning.outcome(), tuning.estimates()));
        return lines;
    }

    public static Map<String, @Nullable Object> json(Tuning tuning) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("outcome", tuning.outcome().name());
        json.put("vary", tuning.axis().name());
        json.put("goal", UserText.word(tuning.goal().kind()));
        json.put("wanted", tuning.goal().kind() == Goal.Aim.LEAST ? null : tuning.wanted());
        json.put("reached", tuning.reached());
        json.put("best", tuning.reached() ? SweepView.json(tuning.best()) : null);
        json.put("around", tuning.around().stream().map(SweepView::json).toList());
        json.put("tooClose", !tuning.tooClose().isEmpty());
        json.put("method", EstimateView.methodWord(tuning.estimates()));
        json.putAll(CaveatsView.addTo(Json.object(), tuning.caveats()));
        return json;
    }
}
