package peril.app.web.odds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import peril.app.views.odds.CrowdView;
import peril.app.views.odds.Headline;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Crowd;
import peril.odds.result.Forecast;
import peril.units.Durations;

/** How many are lost: the spread of deaths, and a crowd's epidemic. */
final class Casualties {
    /** More counts than this want a chart. */
    private static final int MOST_LISTED = 7;

    private static final double TAIL = 0.05;
    private static final double NEGLIGIBLE = 1e-6;

    private Casualties() {}

    /** The chance of each number of deaths, without the long tails. */
    private static SortedMap<Integer, Double> deaths(Forecast forecast) {
        SortedMap<Integer, Double> chances = new TreeMap<>();
        for (int count = 0; count < forecast.deaths().size(); count++) {
            if (forecast.deaths().get(count) > NEGLIGIBLE) {
                chances.put(count, forecast.deaths().get(count));
            }
        }
        return chances;
    }

    /** Empty if there is only one count, or so many that they are charted. */
    static Map<String, Double> listed(Forecast forecast) {
        SortedMap<Integer, Double> deaths = deaths(forecast);
        Map<String, Double> listed = new LinkedHashMap<>();
        if (deaths.size() > 1 && deaths.size() <= MOST_LISTED) {
            deaths.forEach((count, chance) -> listed.put(count == 0 ? "None lost" : count + " lost", chance));
        }
        return listed;
    }

    static List<Chart> charts(Forecast forecast) {
        List<Chart> charts = new ArrayList<>();
        forecast.crowds().stream()
                .filter(crowd -> crowd.points().size() > 1)
                .filter(crowd ->
                        crowd.points().stream().anyMatch(point -> point.ill() + point.down() + point.dead() > 0))
                .forEach(crowd -> charts.add(epidemic(crowd)));
        SortedMap<Integer, Double> deaths = deaths(forecast);
        if (deaths.size() > MOST_LISTED) {
            String sentence =
                    "Nine times in ten, from " + quantile(deaths, TAIL) + " to " + quantile(deaths, 1 - TAIL) + ".";
            charts.add(Chart.spread("How many are lost", sentence, "Deaths", deaths));
        }
        return charts;
    }

    private static int quantile(SortedMap<Integer, Double> chances, double share) {
        double sum = 0;
        for (Map.Entry<Integer, Double> each : chances.entrySet()) {
            sum += each.getValue();
            if (sum >= share) {
                return each.getKey();
            }
        }
        return chances.lastKey();
    }

    private static Chart epidemic(Crowd crowd) {
        Map<String, ToDoubleFunction<Crowd.Point>> series = new LinkedHashMap<>();
        series.put("Dead", Crowd.Point::dead);
        series.put("Down", Crowd.Point::down);
        series.put("Ill, or incubating", Crowd.Point::ill);
        Crowd.Point peak = Collections.max(crowd.points(), Comparator.comparingDouble(Crowd.Point::ill));
        String sentence = "On average, the ill peak at " + Math.round(peak.ill()) + ", "
                + (peak.after() == 0 ? "at the start" : "after " + Durations.say(peak.after())) + ".";
        return Chart.overTime(
                CrowdView.heading(crowd), sentence, "People", "", crowd.points(), Crowd.Point::after, series);
    }

    /** The mean number of a crowd for each headline chance. */
    static Map<String, Double> totals(Crowd crowd) {
        Map<String, Double> totals = new LinkedHashMap<>();
        crowd.members()
                .forEach(odds ->
                        Headline.chances(odds).forEach((label, chance) -> totals.merge(label, chance, Double::sum)));
        totals.put("Still ill", crowd.mean(CreatureOdds::afflicted));
        return totals;
    }
}
