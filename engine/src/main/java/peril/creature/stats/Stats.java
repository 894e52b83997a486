package peril.creature.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The numbers on a sheet. Any but hit points may be missing. */
public final class Stats {
    private static final int MISSING = Integer.MIN_VALUE;

    private final List<Stat> present;
    private final int[] values;

    public Stats(Map<Stat, Integer> given) {
        present = given.keySet().stream()
                .sorted(Comparator.comparingInt(Stat::slot))
                .toList();
        values = new int[present.isEmpty() ? 0 : present.get(present.size() - 1).slot() + 1];
        Arrays.fill(values, MISSING);
        given.forEach((stat, value) -> values[stat.slot()] = value);
    }

    public boolean has(Stat stat) {
        return stat.slot() < values.length && values[stat.slot()] != MISSING;
    }

    /** The value, or 0 if it is missing. */
    public int get(Stat stat) {
        return has(stat) ? values[stat.slot()] : 0;
    }

    /** A copy of the stats that are present. */
    public Map<Stat, Integer> toMap() {
        Map<Stat, Integer> map = new LinkedHashMap<>();
        present.forEach(stat -> map.put(stat, get(stat)));
        return map;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stats stats && Arrays.equals(values, stats.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return toMap().toString();
    }
}
