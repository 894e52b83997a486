package peril.app.views.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import peril.app.views.format.Columns;
import peril.app.views.format.Json;
import peril.app.views.format.Percent;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Forecast;
import peril.text.English;
import peril.text.UserText;
import peril.units.Clock;

/** Whether each group arrives, and when. */
public final class ArrivalView {
    private ArrivalView() {}

    /** "Party reaches Junktown", or "Party arrives". */
    public static String label(ArrivalOdds arrival) {
        return English.capital(arrival.group())
                + (arrival.place().isEmpty() ? " arrives" : " reaches " + arrival.place());
    }

    /** "before Junktown", or "before arriving". */
    public static String before(ArrivalOdds arrival) {
        return "before " + (arrival.place().isEmpty() ? "arriving" : arrival.place());
    }

    /** "after 6 days 4 hours", or a range for eight in ten of the cases in which it arrives; empty if it never does. */
    public static String when(ArrivalOdds arrival) {
        return arrival.when().isEmpty()
                ? ""
                : StoreOddsView.when(
                        arrival.by(0.1).orElseThrow(), arrival.by(0.9).orElseThrow());
    }

    /** The mean, of the cases in which it arrives. */
    public static String days(ArrivalOdds arrival) {
        return arrival.meanDays().isEmpty()
                ? "never"
                : Percent.decimal(arrival.meanDays().getAsDouble(), 1);
    }

    /** "1.5 days later", "no later" or "never", for a plan that loses so many days against another. */
    public static String delay(OptionalDouble days, @Nullable ArrivalOdds arrival) {
        if (days.isEmpty()) {
            return arrival == null || arrival.when().isEmpty() ? "never" : "in " + days(arrival) + " days";
        }
        double tenths = Math.round(10 * days.getAsDouble()) / 10.0;
        return tenths == 0 ? "no later" : sayDays(Math.abs(tenths)) + (tenths > 0 ? " later" : " sooner");
    }

    static String sayDays(double days) {
        String number = English.decimal(Math.round(10 * days) / 10.0);
        return number + (number.equals("1") ? " day" : " days");
    }

    /** "mostly Day 8 to Day 10", for odds that start at this instant; empty if it never arrives. */
    public static String onDays(ArrivalOdds arrival, long start) {
        if (arrival.when().isEmpty()) {
            return "";
        }
        long early = Clock.day(start + arrival.by(0.1).orElseThrow());
        long late = Clock.day(start + arrival.by(0.9).orElseThrow());
        return early == late ? "Day " + early : "Day " + early + " to " + late;
    }

    static List<String> lines(Forecast forecast) {
        List<String> lines = new ArrayList<>();
        for (ArrivalOdds arrival : forecast.arrivals()) {
            lines.add(UserText.printable(label(arrival)));
            Columns.left(List.of(
                            List.of("At all", Percent.of(arrival.chance(), forecast), when(arrival)),
                            List.of("With everyone alive", Percent.of(arrival.withEveryone(), forecast), "")))
                    .forEach(line -> lines.add("  " + line));
            lines.add("");
        }
        return lines;
    }

    static Map<String, Object> json(ArrivalOdds arrival, DoubleFunction<Object> shown) {
        return Json.object(
                "group", arrival.group(),
                "chance", shown.apply(arrival.chance()),
                "withEveryone", shown.apply(arrival.withEveryone()),
                "when", StoreOddsView.json(arrival.when(), shown));
    }
}
