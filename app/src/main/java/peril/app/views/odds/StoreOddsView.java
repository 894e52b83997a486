package peril.app.views.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.DoubleFunction;
import peril.app.views.format.Columns;
import peril.app.views.format.Json;
import peril.app.views.format.Percent;
import peril.odds.result.Forecast;
import peril.odds.result.StoreOdds;
import peril.text.English;
import peril.units.Durations;

/** Whether each store lasts. */
public final class StoreOddsView {
    private StoreOddsView() {}

    /** "Water", with the group's name if the forecast has the stores of several. */
    public static String label(StoreOdds store, Forecast forecast) {
        boolean several =
                forecast.stores().stream().map(StoreOdds::group).distinct().count() > 1;
        return English.capital(store.thing().replace('-', ' ')) + (several ? " (" + store.group() + ")" : "");
    }

    /** "after 9 days", or "after 6 days to 9 days" for eight in ten of the cases in which it runs out; empty if it never does. */
    public static String when(StoreOdds store) {
        if (store.when().isEmpty()) {
            return "";
        }
        return when(store.by(0.1).orElseThrow(), store.by(0.9).orElseThrow());
    }

    static String when(long early, long late) {
        if (late == 0) {
            return "at once";
        }
        if (early == 0) {
            return "mostly within " + roughly(late);
        }
        return roughly(early).equals(roughly(late))
                ? "after " + roughly(early)
                : "mostly after " + roughly(early) + " to " + roughly(late);
    }

    /** From a day up, to the nearest hour. */
    private static String roughly(long seconds) {
        return Durations.say(
                seconds < Durations.DAY ? seconds : Math.round((double) seconds / Durations.HOUR) * Durations.HOUR);
    }

    static List<String> lines(Forecast forecast) {
        if (forecast.stores().isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of("Runs out"));
        Columns.left(forecast.stores().stream()
                        .map(store ->
                                List.of(label(store, forecast), Percent.of(store.runsOut(), forecast), when(store)))
                        .toList())
                .forEach(line -> lines.add("  " + line));
        lines.add("");
        return lines;
    }

    static Map<String, Object> json(StoreOdds store, DoubleFunction<Object> shown) {
        return Json.object(
                "group", store.group(),
                "thing", store.thing(),
                "runsOut", shown.apply(store.runsOut()),
                "when", json(store.when(), shown));
    }

    static List<Map<String, Object>> json(SortedMap<Long, Double> when, DoubleFunction<Object> shown) {
        return when.entrySet().stream()
                .map(at -> Json.object("seconds", at.getKey(), "chance", shown.apply(at.getValue())))
                .toList();
    }
}
