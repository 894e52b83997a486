package peril.app.views.odds;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** The chance of each value of a condition. A total, such as nonlethal damage, may have hundreds, and is given in bands. */
final class ValueBands {
    private static final int MOST = 10;

    private ValueBands() {}

    /** By "2", or by "10 to 19", in order. */
    static Map<String, Double> of(Map<Integer, Double> chances) {
        Map<String, Double> bands = new LinkedHashMap<>();
        int width = width(chances);
        new TreeMap<>(chances).forEach((value, chance) -> {
            int from = value / width * width;
            bands.merge(width == 1 ? "" + value : Math.max(1, from) + " to " + (from + width - 1), chance, Double::sum);
        });
        return bands;
    }

    /** The least of 1, 5, 10, 50 and so on that gives few enough bands. */
    private static int width(Map<Integer, Double> chances) {
        int width = 1;
        for (int step = 0; count(chances, width) > MOST; step++) {
            width *= step % 2 == 0 ? 5 : 2;
        }
        return width;
    }

    private static long count(Map<Integer, Double> chances, int width) {
        return chances.keySet().stream().map(value -> value / width).distinct().count();
    }
}
