package peril.app.web.odds;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import peril.app.views.format.Percent;
import peril.text.English;
import peril.text.UserText;
import peril.units.Durations;

/** A chart laid out for SVG, with a sentence that says what it shows. */
record Chart(String title, String sentence, Scale across, Scale up, List<Line> lines, List<Bar> bars) {
    static final int WIDTH = 440;
    static final int HEIGHT = 210;
    static final int LEFT = 56;
    static final int RIGHT = 424;
    static final int TOP = 10;
    static final int BOTTOM = 168;

    private static final int MOST_BARS = 90;

    record Line(String name, String points) {}

    record Bar(double x, double y, double width, double height, String title) {}

    record Tick(double at, String label) {}

    /** Which stroke a line has. The first of several is the gravest, and always the boldest. */
    String stroke(int line) {
        return line == 0 && lines.size() > 1 ? "grave" : Integer.toString(lines.size() - line);
    }

    /** An axis from {@code least} to {@code most}, drawn between two places, with ticks at round numbers. */
    record Scale(String label, double least, double most, double from, double to, String unit, double finest) {
        double place(double value) {
            return Math.round(10 * (from + (to - from) * (value - least) / (most - least))) / 10.0;
        }

        List<Tick> ticks() {
            double rough = Math.max(finest, (most - least) / 6);
            BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(rough)));
            BigDecimal step = IntStream.of(1, 2, 5, 10)
                    .mapToObj(times -> power.multiply(BigDecimal.valueOf(times)))
                    .filter(each -> each.doubleValue() >= rough * 0.999)
                    .findFirst()
                    .orElseThrow();
            return LongStream.rangeClosed(
                            (long) Math.ceil(least / step.doubleValue()), (long) Math.floor(most / step.doubleValue()))
                    .mapToObj(i -> step.multiply(BigDecimal.valueOf(i)))
                    .map(value -> new Tick(
                            place(value.doubleValue()),
                            value.stripTrailingZeros().toPlainString() + unit))
                    .toList();
        }
    }

    /** Values that hold from one time until the next. {@code series} are in percent if {@code unit} says so. */
    static <P> Chart overTime(
            String title,
            String sentence,
            String label,
            String unit,
            List<P> points,
            ToLongFunction<P> after,
            Map<String, ToDoubleFunction<P>> series) {
        long end = Math.max(Durations.ROUND, after.applyAsLong(points.get(points.size() - 1)));
        TimeUnit time = TimeUnit.fitting(end);
        DoubleSummaryStatistics range = series.values().stream()
                .flatMapToDouble(figure -> points.stream().mapToDouble(figure))
                .summaryStatistics();
        Scale across = new Scale(time.label, 0, (double) end / time.seconds, LEFT, RIGHT, "", 1);
        Scale up = new Scale(
                label,
                Math.min(0, range.getMin()),
                unit.isEmpty() ? Math.max(1, range.getMax()) : 100,
                BOTTOM,
                TOP,
                unit,
                1);
        List<Line> lines = new ArrayList<>();
        series.forEach((name, figure) -> {
            StringBuilder path = new StringBuilder("M" + LEFT + "," + up.place(figure.applyAsDouble(points.get(0))));
            for (P point : points) {
                path.append('H').append(across.place((double) after.applyAsLong(point) / time.seconds));
                path.append('V').append(up.place(figure.applyAsDouble(point)));
            }
            lines.add(new Line(name, path.toString()));
        });
        return new Chart(title, sentence, across, up, lines, List.of());
    }

    /** The chance of each whole number; neighbours share a bar when there are many. */
    static Chart spread(String title, String sentence, String label, SortedMap<Integer, Double> chances) {
        int least = chances.firstKey();
        int wide = (chances.lastKey() - least) / MOST_BARS + 1;
        SortedMap<Integer, Double> bins = new TreeMap<>();
        chances.forEach((value, chance) -> bins.merge(least + (value - least) / wide * wide, chance, Double::sum));
        Scale across = new Scale(label, least - 1.0, (double) bins.lastKey() + wide, LEFT, RIGHT, "", 1);
        Scale up = new Scale("Chance", 0, Math.max(0.01, 100 * Collections.max(bins.values())), BOTTOM, TOP, "%", 0);
        List<Bar> bars = new ArrayList<>();
        bins.forEach((value, chance) -> bars.add(new Bar(
                across.place(value - 0.42),
                up.place(100 * chance),
                across.place(value + wide - 0.58) - across.place(value - 0.42),
                BOTTOM - up.place(100 * chance),
                value + (wide > 1 ? " to " + (value + wide - 1) : "") + ": " + Percent.of(Math.min(1, chance)))));
        return new Chart(title, sentence, across, up, List.of(), bars);
    }

    /** The unit that a length of time is best counted in. */
    enum TimeUnit {
        DAYS(Durations.DAY),
        HOURS(Durations.HOUR),
        MINUTES(Durations.MINUTE),
        ROUNDS(Durations.ROUND);

        final long seconds;
        final String label = English.capital(UserText.word(this)) + " from now";

        TimeUnit(long seconds) {
            this.seconds = seconds;
        }

        static TimeUnit fitting(long length) {
            return Stream.of(values())
                    .filter(unit -> length >= 4 * unit.seconds)
                    .findFirst()
                    .orElse(ROUNDS);
        }
    }
}
