package peril.app.views.odds;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import peril.app.imports.table.Csv;
import peril.app.views.format.Columns;
import peril.app.views.format.Percent;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.odds.result.Forecast;
import peril.units.Durations;

/** Curves over time, and how long it lasts, as text and as rows. */
public final class CurvesView {
    private CurvesView() {}

    /** "Half the time it is over within 4 days; nine times in ten, within 9 days." */
    static String lasting(Curves curves) {
        OptionalLong half = curves.endedBy(0.5);
        OptionalLong most = curves.endedBy(0.9);
        if (half.isEmpty()) {
            return "More often than not, it is still going at the end.";
        }
        return "Half the time it is over " + within(half.getAsLong())
                + (most.isEmpty() ? "." : "; nine times in ten, " + within(most.getAsLong()) + ".");
    }

    static String after(long seconds) {
        return seconds == 0 ? "start" : Durations.say(seconds);
    }

    private static String within(long seconds) {
        return seconds == 0 ? "at once" : "within " + Durations.say(seconds);
    }

    /** For each point, the chances that it ended since the one before: clear, and dead. */
    static List<Curves.Ending> endingsByPoint(Curves curves) {
        List<Curves.Ending> gathered = new ArrayList<>();
        Deque<Curves.Ending> left = new ArrayDeque<>(curves.endings());
        for (Curves.Point point : curves.points()) {
            double clear = 0;
            double dead = 0;
            while (!left.isEmpty() && left.getFirst().after() <= point.after()) {
                clear += left.getFirst().clear();
                dead += left.removeFirst().dead();
            }
            gathered.add(new Curves.Ending(point.after(), clear, dead));
        }
        return gathered;
    }

    static List<String> lines(Curves curves) {
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("After", "Dead", "Helpless", "Afflicted", "Mean hp", "Ends clear", "Ends dead")));
        Iterator<Curves.Ending> endings = endingsByPoint(curves).iterator();
        for (Curves.Point point : curves.points()) {
            Curves.Ending ending = endings.next();
            rows.add(List.of(
                    after(point.after()),
                    Percent.of(point.dead()),
                    Percent.of(point.helpless()),
                    Percent.of(point.afflicted()),
                    Percent.decimal(point.meanHp(), 1),
                    Percent.of(ending.clear()),
                    Percent.of(ending.dead())));
        }
        return Stream.concat(
                        Stream.of("  Over time. " + lasting(curves)),
                        Columns.numbers(rows).stream().map(line -> "    " + line))
                .toList();
    }

    public static String csv(Forecast forecast) {
        List<List<Object>> rows = new ArrayList<>(List.of(
                List.of("who", "seconds", "dead", "helpless", "afflicted", "mean_hp", "ends_clear", "ends_dead")));
        for (CreatureOdds odds : forecast.members()) {
            Curves curves = Objects.requireNonNull(odds.curves());
            Iterator<Curves.Ending> endings = endingsByPoint(curves).iterator();
            for (Curves.Point point : curves.points()) {
                Curves.Ending ending = endings.next();
                rows.add(List.of(
                        odds.name(),
                        point.after(),
                        point.dead(),
                        point.helpless(),
                        point.afflicted(),
                        point.meanHp(),
                        ending.clear(),
                        ending.dead()));
            }
        }
        return Csv.write(rows);
    }
}
