package peril.dice;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;

/** The totals that some dice can show, in rising order, each with its chance. */
public final class Spread {
    private static final long MOST_PAIRS = 200_000_000;
    private static final int MOST_TOTALS = 2_000_000;
    private static final int MOST_SCATTERED = 200_000;

    private final int[] totals;
    private final double[] chances;

    /**
     * How many pairs of totals were combined to build this. It is a running total, since many small steps are slow
     * too.
     */
    private final long pairs;

    private Spread(int[] totals, double[] chances, long pairs) {
        this.totals = totals;
        this.chances = chances;
        this.pairs = pairs;
    }

    static Spread certain(int total) {
        return run(total, new double[] {1});
    }

    /** Consecutive totals from {@code least} up. */
    static Spread run(int least, double[] chances) {
        int[] totals = new int[chances.length];
        Arrays.setAll(totals, i -> least + i);
        return new Spread(totals, chances, 0);
    }

    public int size() {
        return totals.length;
    }

    public int total(int index) {
        return totals[index];
    }

    public double chance(int index) {
        return chances[index];
    }

    double mean() {
        double mean = 0;
        for (int i = 0; i < totals.length; i++) {
            mean += totals[i] * chances[i];
        }
        return mean;
    }

    boolean has(int total) {
        return Arrays.binarySearch(totals, total) >= 0;
    }

    Spread combine(Spread other, IntBinaryOperator operator) {
        if (pairsWith(other) > MOST_PAIRS) {
            throw tooMany();
        }
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (int a : totals) {
            for (int b : other.totals) {
                int total = operator.applyAsInt(a, b);
                least = Math.min(least, total);
                most = Math.max(most, total);
            }
        }
        long width = (long) most - least + 1;
        boolean close = width <= Math.min(MOST_TOTALS, 16L * size() * other.size());
        return close ? close(other, operator, least, (int) width) : scattered(other, operator);
    }

    private long pairsWith(Spread other) {
        return pairs + other.pairs + (long) size() * other.size();
    }

    private Spread close(Spread other, IntBinaryOperator operator, int least, int width) {
        double[] sums = new double[width];
        BitSet shown = new BitSet(width);
        for (int i = 0; i < totals.length; i++) {
            for (int j = 0; j < other.totals.length; j++) {
                int slot = operator.applyAsInt(totals[i], other.totals[j]) - least;
                sums[slot] += chances[i] * other.chances[j];
                shown.set(slot);
            }
        }
        return new Spread(
                shown.stream().map(slot -> slot + least).toArray(),
                shown.stream().mapToDouble(slot -> sums[slot]).toArray(),
                pairsWith(other));
    }

    private Spread scattered(Spread other, IntBinaryOperator operator) {
        SortedMap<Integer, Double> sums = new TreeMap<>();
        for (int i = 0; i < totals.length; i++) {
            for (int j = 0; j < other.totals.length; j++) {
                sums.merge(operator.applyAsInt(totals[i], other.totals[j]), chances[i] * other.chances[j], Double::sum);
                if (sums.size() > MOST_SCATTERED) {
                    throw tooMany();
                }
            }
        }
        return new Spread(
                sums.keySet().stream().mapToInt(total -> total).toArray(),
                sums.values().stream().mapToDouble(chance -> chance).toArray(),
                pairsWith(other));
    }

    static TooLarge tooMany() {
        return new TooLarge("the dice have too many outcomes");
    }
}
