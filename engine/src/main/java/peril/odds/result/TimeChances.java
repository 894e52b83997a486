package peril.odds.result;

import java.util.Map;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/** The chance of something's happening at each of several times. */
public final class TimeChances {
    private TimeChances() {}

    /** From the number of trials in which it happened at each. */
    public static SortedMap<Long, Double> of(Map<Long, ? extends Number> counts, int trials) {
        SortedMap<Long, Double> when = new TreeMap<>();
        counts.forEach((at, count) -> when.put(at, count.doubleValue() / trials));
        return when;
    }

    /** The first time by which it has happened with this chance. */
    static OptionalLong by(SortedMap<Long, Double> when, double chance) {
        double sum = 0;
        for (Map.Entry<Long, Double> time : when.entrySet()) {
            sum += time.getValue();
            if (sum >= chance - 1e-12) {
                return OptionalLong.of(time.getKey());
            }
        }
        return OptionalLong.empty();
    }
}
