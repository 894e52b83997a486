package peril.odds.model;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** The weights of one state, side by side, with each vitals once. One batch is used for state after state. */
public final class Batch {
    /** Shorter arrays are cheaper to make than to keep. */
    private static final int WORTH_KEEPING = 512;

    public int[] ids = {};
    public double[] weights = {};
    public int size;

    /**
     * The index at which each id was last put. It may be stale, and is right only if that id is still at that index.
     */
    private int[] places = {};

    /** Arrays of zeros that have been emptied into this batch. Using them again spares the garbage collector. */
    private final Deque<double[]> spare = new ArrayDeque<>();

    private double removed;

    void clear(int known) {
        size = 0;
        if (ids.length <= known) {
            ids = new int[known + known / 2 + 1];
            weights = new double[ids.length];
            places = new int[ids.length];
        }
    }

    void merge(int id, double weight) {
        int place = places[id];
        if (place < size && ids[place] == id) {
            weights[place] += weight;
        } else if (weight > 0) {
            places[id] = size;
            ids[size] = id;
            weights[size++] = weight;
        }
    }

    /** Takes all of an array by number. A weight of 0 is skipped without a branch, which could not be predicted. */
    void take(double[] byId, int known) {
        int count = 0;
        for (int id = 0, end = Math.min(known, byId.length); id < end; id++) {
            ids[count] = id;
            weights[count] = byId[id];
            count += (int) (-Double.doubleToRawLongBits(byId[id]) >>> 63);
        }
        size = count;
        if (byId.length >= Math.max(known, WORTH_KEEPING)) {
            Arrays.fill(byId, 0, known, 0);
            spare.push(byId);
        }
    }

    double[] zeros(int length) {
        if (length < WORTH_KEEPING) {
            return new double[length];
        }
        while (!spare.isEmpty()) {
            double[] used = spare.pop();
            if (used.length >= length) {
                return used;
            }
        }
        return new double[length + length / 8];
    }

    public double total() {
        double total = 0;
        for (int i = 0; i < size; i++) {
            total += weights[i];
        }
        return total;
    }

    /** Takes out the vitals that have this mark, and gives their total. */
    public double remove(VitalsFlags marks, int mark) {
        double total = 0;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if ((marks.of(ids[i]) & mark) != 0) {
                total += weights[i];
            } else {
                ids[kept] = ids[i];
                weights[kept++] = weights[i];
            }
        }
        size = kept;
        removed += total;
        return total;
    }

    /** The total that has been removed since this was last called. */
    public double takeRemoved() {
        double total = removed;
        removed = 0;
        return total;
    }

    /** Gives the total dropped. */
    public double dropBelow(double least) {
        double dropped = 0;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            double weight = weights[i];
            int keep = (int) (Double.doubleToRawLongBits(least - weight) >>> 63);
            ids[kept] = ids[i];
            weights[kept] = weight;
            dropped += (1 - keep) * weight;
            kept += keep;
        }
        size = kept;
        return dropped;
    }
}
