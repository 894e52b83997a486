package peril.odds.sample;

import java.util.Arrays;
import peril.odds.model.Transition;

/**
 * Takes one outcome of a transition at random, and runs the rules only for a random number unlike any before. The
 * outcome follows from the number alone, so what is remembered never changes a result.
 *
 * <p>Each vitals has a row of intervals that cover the range in rising order. An interval is one long: its last number,
 * then its move and its vitals, or else {@link #UNKNOWN}.
 */
final class OutcomeCache {
    private static final int VITALS_BITS = 22;
    private static final int UNKNOWN = -1;
    private static final int MOST_INTERVALS = 256;
    private static final long[] EMPTY_ROW = {interval(IntervalChance.RANGE, UNKNOWN)};

    private final IntervalChance chance = new IntervalChance();
    private long bytes;

    /** The outcome for these random bits, packed as by {@link Transition#run}. */
    long draw(Transition transition, int vitals, long bits) {
        long[][] rows = transition.intervals;
        long[] row = vitals < rows.length ? rows[vitals] : EMPTY_ROW;
        int known = (int) row[find(row, IntervalChance.numberOf(bits))];
        return known == UNKNOWN
                ? learn(transition, vitals, bits)
                : Transition.outcome(known >>> VITALS_BITS, known & ((1 << VITALS_BITS) - 1));
    }

    private static int find(long[] row, int number) {
        long least = (long) number << 32;
        int index = 0;
        while (row[index] < least) {
            index++;
        }
        return index;
    }

    private long learn(Transition transition, int vitals, long bits) {
        chance.begin(bits);
        long outcome = transition.run(vitals, chance);
        long packed = (long) Transition.moveOf(outcome) << VITALS_BITS | Transition.vitalsOf(outcome);
        if (chance.isInterval() && packed <= Integer.MAX_VALUE && Transition.vitalsOf(outcome) < 1 << VITALS_BITS) {
            int had = transition.intervals.length;
            if (vitals >= had) {
                transition.intervals = Arrays.copyOf(transition.intervals, vitals + vitals / 2 + 1);
                Arrays.fill(transition.intervals, had, transition.intervals.length, EMPTY_ROW);
                bytes += 4L * (transition.intervals.length - had);
            }
            long[] row = transition.intervals[vitals];
            if (row.length < MOST_INTERVALS) {
                transition.intervals[vitals] = with(row, chance.low(), chance.high(), (int) packed);
                bytes += 8L * (transition.intervals[vitals].length - row.length) + (row.length == 1 ? 24 : 0);
            }
        }
        return outcome;
    }

    /** The row with an outcome put into the unknown interval that holds it. Neighbours with one outcome become one. */
    private static long[] with(long[] row, long low, long high, int outcome) {
        int gap = find(row, (int) low);
        long[] next = Arrays.copyOf(row, row.length + 2);
        int size = gap;
        if (low > (gap == 0 ? 0 : end(row[gap - 1]))) {
            next[size++] = interval(low, UNKNOWN);
        }
        size = append(next, size, interval(high, outcome));
        for (int i = high == end(row[gap]) ? gap + 1 : gap; i < row.length; i++) {
            size = append(next, size, row[i]);
        }
        return size == next.length ? next : Arrays.copyOf(next, size);
    }

    private static int append(long[] row, int size, long interval) {
        int index = size > 0 && (int) row[size - 1] == (int) interval ? size - 1 : size;
        row[index] = interval;
        return index + 1;
    }

    private static long interval(long end, int outcome) {
        return (end - 1) << 32 | Integer.toUnsignedLong(outcome);
    }

    private static long end(long interval) {
        return (interval >>> 32) + 1;
    }

    long bytes() {
        return bytes;
    }
}
