package peril.app.web.odds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import peril.app.views.format.Percent;
import peril.app.views.odds.Headline;
import peril.app.web.http.Html;
import peril.creature.Sheet;
import peril.odds.Outcome;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.text.English;
import peril.units.Durations;

/** The charts of one character's odds. One that would show nothing happening is left out. */
final class Charts {
    private static final double NEGLIGIBLE = 1e-3;

    private Charts() {}

    static List<Chart> of(CreatureOdds odds) {
        List<Chart> charts = new ArrayList<>();
        Curves curves = odds.curves();
        if (curves != null && curves.points().size() > 1) {
            List<Curves.Point> points = untilSettled(curves);
            if (points.stream()
                    .anyMatch(point -> point.dead() + point.helpless() + point.down() + point.afflicted() > 0)) {
                charts.add(fates(points, odds.sheet()));
            }
            meanHp(points).ifPresent(charts::add);
            lasting(curves).ifPresent(charts::add);
        }
        atTheEnd("Hit points", odds.hp()).ifPresent(charts::add);
        odds.abilities()
                .forEach((ability, scores) -> atTheEnd(ability.label(), scores).ifPresent(charts::add));
        odds.values().forEach((id, levels) -> {
            SortedMap<Integer, Double> withNone = new TreeMap<>(levels);
            withNone.put(0, Math.max(0, 1 - odds.dead() - odds.atLeast(id, 1)));
            atTheEnd(Html.label(id), withNone).ifPresent(charts::add);
        });
        atTheEnd("Hardness", odds.hardness()).ifPresent(charts::add);
        return charts;
    }

    private static Chart fates(List<Curves.Point> points, Sheet sheet) {
        Map<String, ToDoubleFunction<Curves.Point>> chances = new LinkedHashMap<>();
        chances.put("dead", Curves.Point::dead);
        if (Outcome.goesDown(sheet)) {
            chances.put("down", Curves.Point::down);
        }
        chances.put(Headline.helpless(List.of(sheet.game())), Curves.Point::helpless);
        chances.put("still afflicted", Curves.Point::afflicted);
        Map<String, ToDoubleFunction<Curves.Point>> series = new LinkedHashMap<>();
        Curves.Point last = points.get(points.size() - 1);
        StringJoiner sentence = new StringJoiner(", ", "After " + Durations.say(last.after()) + ": ", ".");
        chances.forEach((name, chance) -> {
            series.put(English.capital(name), point -> 100 * chance.applyAsDouble(point));
            sentence.add(Percent.of(chance.applyAsDouble(last)) + " " + name);
        });
        return Chart.overTime("Over time", sentence.toString(), "Chance", "%", points, Curves.Point::after, series);
    }

    /** Only while someone may be alive, as the mean is theirs. */
    private static Optional<Chart> meanHp(List<Curves.Point> all) {
        List<Curves.Point> points =
                all.stream().filter(point -> point.dead() < 1 - NEGLIGIBLE).toList();
        if (points.stream()
                .allMatch(point -> Math.abs(point.meanHp() - points.get(0).meanHp()) < NEGLIGIBLE)) {
            return Optional.empty();
        }
        Curves.Point lowest = Collections.min(points, Comparator.comparingDouble(Curves.Point::meanHp));
        String sentence = "The living are at their lowest, about " + Math.round(lowest.meanHp()) + " hit points, "
                + (lowest.after() == 0 ? "at the start." : "after " + Durations.say(lowest.after()) + ".");
        return Optional.of(Chart.overTime(
                "Mean hit points",
                sentence,
                "Hit points",
                "",
                points,
                Curves.Point::after,
                Map.of("Mean", Curves.Point::meanHp)));
    }

    /** The points up to where almost nothing is left to happen. The last one shows the headline's chance of death. */
    private static List<Curves.Point> untilSettled(Curves curves) {
        long end = curves.toldBy(1 - NEGLIGIBLE).orElse(Long.MAX_VALUE);
        long before =
                curves.points().stream().filter(point -> point.after() < end).count();
        return curves.points().stream().limit(Math.max(2, before + 1)).toList();
    }

    private static Optional<Chart> lasting(Curves curves) {
        if (curves.endings().size() < 2) {
            return Optional.empty();
        }
        long end = curves.endedBy(1 - NEGLIGIBLE)
                .orElse(curves.endings().get(curves.endings().size() - 1).after());
        Chart.TimeUnit unit = Chart.TimeUnit.fitting(end);
        SortedMap<Integer, Double> chances = new TreeMap<>();
        curves.endings().stream()
                .filter(ending -> ending.after() <= end)
                .forEach(ending -> chances.merge(
                        (int) Math.ceil((double) ending.after() / unit.seconds),
                        ending.clear() + ending.dead(),
                        Double::sum));
        OptionalLong most = curves.endedBy(0.9);
        String sentence = most.isEmpty()
                ? "More than one time in ten it is not over by the end."
                : most.getAsLong() == 0
                        ? "Nine times in ten it is over at once."
                        : "Nine times in ten it is over, one way or the other, within " + roundedUp(most.getAsLong())
                                + ".";
        boolean varies = chances.values().stream()
                        .filter(chance -> chance > NEGLIGIBLE * 10)
                        .count()
                > 1;
        return varies
                ? Optional.of(Chart.spread("How long it lasts", sentence, unit.label, chances))
                : Optional.empty();
    }

    /** Nothing for a figure that cannot vary. */
    private static Optional<Chart> atTheEnd(String what, SortedMap<Integer, Double> chances) {
        if (chances.size() < 2) {
            return Optional.empty();
        }
        Map.Entry<Integer, Double> likeliest = Collections.max(chances.entrySet(), Map.Entry.comparingByValue());
        String sentence =
                "From " + chances.firstKey() + " to " + chances.lastKey() + " among those left; the likeliest is "
                        + likeliest.getKey() + ", at " + Percent.of(likeliest.getValue()) + ".";
        return Optional.of(Chart.spread(what + " at the end", sentence, what, chances));
    }

    /** Rounded up to the unit of the chart's axis. */
    private static String roundedUp(long seconds) {
        long unit = Chart.TimeUnit.fitting(seconds).seconds;
        return Durations.say((seconds + unit - 1) / unit * unit);
    }
}
