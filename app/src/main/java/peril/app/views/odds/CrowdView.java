package peril.app.views.odds;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.app.views.format.Columns;
import peril.app.views.format.Json;
import peril.app.views.format.Percent;
import peril.odds.result.Crowd;
import peril.text.English;

/** A crowd summed up: mean numbers of people, in place of each one's chances. */
public final class CrowdView {
    private static final int BAR = 30;

    private CrowdView() {}

    public static String heading(Crowd crowd) {
        return English.capital(crowd.group()) + " (" + crowd.members().size() + " people)";
    }

    /** How many of them end so, by label. */
    static Map<String, Double> totals(Crowd crowd) {
        Map<String, Double> totals = new LinkedHashMap<>();
        crowd.members()
                .forEach(odds ->
                        OddsText.chances(odds).forEach((label, chance) -> totals.merge(label, chance, Double::sum)));
        return totals;
    }

    static List<String> lines(Crowd crowd) {
        List<String> lines = new ArrayList<>(List.of(heading(crowd) + ", in mean numbers"));
        Columns.numbers(totals(crowd).entrySet().stream()
                        .map(row -> List.of(row.getKey(), Percent.decimal(row.getValue(), 1)))
                        .toList())
                .forEach(line -> lines.add("  " + line));
        List<List<String>> rows = new ArrayList<>(List.of(List.of("After", "Dead", "Down", "Ill")));
        crowd.points()
                .forEach(point -> rows.add(List.of(
                        CurvesView.after(point.after()),
                        Percent.decimal(point.dead(), 1),
                        Percent.decimal(point.down(), 1),
                        Percent.decimal(point.ill(), 1))));
        double peak =
                crowd.points().stream().mapToDouble(Crowd.Point::ill).max().orElse(0);
        List<String> table = Columns.numbers(rows);
        for (int i = 0; i < table.size() && table.size() > 2; i++) {
            int bar = i == 0 || peak == 0
                    ? 0
                    : (int) Math.round(BAR * crowd.points().get(i - 1).ill() / peak);
            lines.add(("    " + table.get(i) + "  " + "#".repeat(bar)).stripTrailing());
        }
        return lines;
    }

    static Map<String, Object> json(Crowd crowd) {
        return Json.object(
                "group", crowd.group(),
                "size", crowd.members().size(),
                "points",
                        crowd.points().stream()
                                .map(point -> Json.object(
                                        "seconds",
                                        point.after(),
                                        "ill",
                                        point.ill(),
                                        "down",
                                        point.down(),
                                        "dead",
                                        point.dead()))
                                .toList());
    }
}
