package peril.app.views.format;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** Chances by value, gathered into a few bars. */
public final class Histogram {
    private static final int LONGEST_BAR = 30;

    /** The chance of the values from {@code low} to {@code high}. */
    public record Bar(int low, int high, double chance) {
        String label() {
            return low == high ? Integer.toString(low) : low + " to " + high;
        }
    }

    private Histogram() {}

    /** At most so many bars of equal width, highest values first. Those with no chance are left out. */
    static List<Bar> of(SortedMap<Integer, Double> chances, int most) {
        List<Bar> bars = new ArrayList<>();
        long width = chances.size() <= most ? 1 : ((long) chances.lastKey() - chances.firstKey()) / most + 1;
        SortedMap<Integer, Double> left = chances;
        while (!left.isEmpty()) {
            long high = chances.lastKey() - ((long) chances.lastKey() - left.lastKey()) / width * width;
            int low = (int) Math.max(chances.firstKey(), high - width + 1);
            SortedMap<Integer, Double> within = left.tailMap(low);
            double sum = within.values().stream().mapToDouble(chance -> chance).sum();
            bars.add(new Bar(low, (int) high, within.size() == 1 ? sum : Math.min(sum, Math.nextDown(1.0))));
            left = left.headMap(low);
        }
        return bars;
    }

    public static List<String> lines(SortedMap<Integer, Double> chances, int most, String indent) {
        List<Bar> bars = withFaintOnesJoined(of(chances, most));
        double tallest = bars.stream().mapToDouble(Bar::chance).max().orElse(1);
        List<String> figures = Columns.numbers(bars.stream()
                .map(bar -> List.of("", bar.label(), Percent.of(bar.chance())))
                .toList());
        return IntStream.range(0, bars.size())
                .mapToObj(i -> (indent + figures.get(i) + "  "
                                + "#".repeat((int)
                                        Math.round(LONGEST_BAR * bars.get(i).chance() / tallest)))
                        .stripTrailing())
                .toList();
    }

    /** Joins neighbouring bars that are very unlikely, so that a long tail takes one line. */
    private static List<Bar> withFaintOnesJoined(List<Bar> bars) {
        List<Bar> joined = new ArrayList<>();
        for (Bar bar : bars) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).chance() + bar.chance() < Percent.FAINT) {
                joined.set(
                        last,
                        new Bar(
                                bar.low(),
                                joined.get(last).high(),
                                joined.get(last).chance() + bar.chance()));
            } else {
                joined.add(bar);
            }
        }
        return joined;
    }
}
