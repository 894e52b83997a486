package peril.odds.walk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.odds.model.Transition;

/**
 * Takes one outcome of a transition at random, and runs the rules only for a random number unlike any before. The
 * outcome follows from the number alone, so what is remembered never changes a result.
 *
 * <p>Each transition and vitals has a row of intervals that cover the range in rising order. An interval is one long: its
 * last number, then its move and its vitals, or else {@link #UNKNOWN}. All rows lie in one array, and each has room for
 * a power of two intervals.
 */
final class OutcomeCache {
    private static final int VITALS_BITS = 22;
    static final int UNKNOWN = -1;

    /** The number of a transition of which nothing is ever known. */
    static final int NO_TRANSITION = 0;

    private static final int MOST_INTERVALS = 256;
    private static final int LEAST_ROOM = 4;
    private static final int[] NO_ROWS = {};

    private final IntervalChance chance = new IntervalChance();
    private final List<@Nullable Transition> transitions = new ArrayList<>();

    /**
     * By transition and vitals, where the row starts. The row at 0 is all unknown. An outcome that is certain has no row,
     * and stands here with its bits flipped.
     */
    private int[][] starts = new int[16][];

    private long[] intervals = new long[1024];
    private final long[] rebuilt = new long[MOST_INTERVALS + 2];
    private int used = 1;
    private long startBytes;

    OutcomeCache() {
        intervals[0] = interval(IntervalChance.RANGE, UNKNOWN);
        transitions.add(null);
        starts[NO_TRANSITION] = NO_ROWS;
    }

    int number(Transition transition) {
        if (transition.cached < 0) {
            transition.cached = transitions.size();
            transitions.add(transition);
            starts = starts.length < transitions.size() ? Arrays.copyOf(starts, 2 * starts.length) : starts;
            starts[transition.cached] = NO_ROWS;
        }
        return transition.cached;
    }

    /** The outcome for these random bits, packed as by {@link Transition#run}. */
    long draw(int transition, int vitals, long bits) {
        int known = known(transition, vitals, bits);
        return known == UNKNOWN ? learn(transition, vitals, bits) : Transition.outcome(moveOf(known), vitalsOf(known));
    }

    /** The same as one int, if it has been met; or else {@link #UNKNOWN}. */
    int known(int transition, int vitals, long bits) {
        int[] rows = starts[transition];
        int start = vitals < rows.length ? rows[vitals] : 0;
        return start < 0 ? ~start : (int) intervals[find(start, IntervalChance.numberOf(bits))];
    }

    static int pack(int move, int vitals) {
        return move << VITALS_BITS | vitals;
    }

    static int moveOf(int known) {
        return known >>> VITALS_BITS;
    }

    static int vitalsOf(int known) {
        return known & ((1 << VITALS_BITS) - 1);
    }

    private int find(int start, long number) {
        int index = start;
        while (intervals[index] < number << 32) {
            index++;
        }
        return index;
    }

    private long learn(int transition, int vitals, long bits) {
        chance.begin(bits);
        long outcome = Objects.requireNonNull(transitions.get(transition)).run(vitals, chance);
        long packed = (long) Transition.moveOf(outcome) << VITALS_BITS | Transition.vitalsOf(outcome);
        if (chance.isInterval() && packed <= Integer.MAX_VALUE && Transition.vitalsOf(outcome) < 1 << VITALS_BITS) {
            int had = starts[transition].length;
            if (vitals >= had) {
                starts[transition] = Arrays.copyOf(starts[transition], vitals + vitals / 2 + 1);
                startBytes += 4L * (starts[transition].length - had);
            }
            starts[transition][vitals] = chance.high() - chance.low() == IntervalChance.RANGE
                    ? ~(int) packed
                    : insert(starts[transition][vitals], chance.low(), chance.high(), (int) packed);
        }
        return outcome;
    }

    /** Puts an outcome into the unknown interval that holds it, and gives where the row starts then. */
    private int insert(int start, long low, long high, int outcome) {
        int had = find(start, IntervalChance.RANGE - 1) + 1 - start;
        if (had >= MOST_INTERVALS) {
            return start;
        }
        int gap = find(start, low);
        int size = gap - start;
        System.arraycopy(intervals, start, rebuilt, 0, size);
        if (low > (size == 0 ? 0 : end(intervals[gap - 1]))) {
            size = append(size, interval(low, UNKNOWN));
        }
        size = append(size, interval(high, outcome));
        for (int i = high == end(intervals[gap]) ? gap + 1 : gap; i < start + had; i++) {
            size = append(size, intervals[i]);
        }
        int place = start == 0 || size > roomFor(had) ? reserve(roomFor(size)) : start;
        System.arraycopy(rebuilt, 0, intervals, place, size);
        return place;
    }

    /** Neighbours with one outcome become one. */
    private int append(int size, long interval) {
        int index = size > 0 && (int) rebuilt[size - 1] == (int) interval ? size - 1 : size;
        rebuilt[index] = interval;
        return index + 1;
    }

    private static int roomFor(int size) {
        return Math.max(LEAST_ROOM, Integer.highestOneBit(2 * size - 1));
    }

    private int reserve(int room) {
        if (used + room > intervals.length) {
            intervals = Arrays.copyOf(intervals, used + used / 2 + room);
        }
        used += room;
        return used - room;
    }

    private static long interval(long end, int outcome) {
        return (end - 1) << 32 | Integer.toUnsignedLong(outcome);
    }

    private static long end(long interval) {
        return (interval >>> 32) + 1;
    }

    /** An array that grows is held twice over for a moment. */
    long bytes() {
        return startBytes + 16L * intervals.length;
    }
}
