package peril.odds.model;

import java.util.Arrays;

/** A weight for each of some numbered vitals: a plain list while there are few, and an array by number once there are many. */
public final class Weights {
    private static final int[] NO_IDS = {};
    private static final double[] NO_WEIGHTS = {};

    /** The list becomes an array indexed by vitals once one in this many of the vitals has an entry. */
    private static final int DENSE_FROM = 3;

    private final Batch batch;
    private int[] ids = NO_IDS;
    private double[] weights = NO_WEIGHTS;
    private int listed;
    private boolean dense;

    /** They are to be drained into this batch. */
    public Weights(Batch batch) {
        this.batch = batch;
    }

    /** {@code known} is how many vitals are numbered so far. */
    public void add(int id, double weight, int known) {
        if (listed < ids.length) {
            ids[listed] = id;
            weights[listed++] = weight;
        } else if (dense && id < weights.length) {
            weights[id] += weight;
        } else {
            reserve(1, known);
            add(id, weight, known);
        }
    }

    /** Makes room for about this many more, so that a list need not grow bit by bit. */
    public void reserve(int more, int known) {
        if (dense) {
            weights = weights.length < known ? Arrays.copyOf(weights, known + known / 4) : weights;
        } else if ((long) (listed + more) * DENSE_FROM >= known) {
            spreadOut(known);
        } else if (listed + more > ids.length) {
            ids = Arrays.copyOf(ids, Math.max(listed + more, 2 * listed));
            weights = Arrays.copyOf(weights, ids.length);
        }
    }

    private void spreadOut(int known) {
        double[] byId = batch.zeros(known);
        for (int i = 0; i < listed; i++) {
            byId[ids[i]] += weights[i];
        }
        weights = byId;
        ids = NO_IDS;
        listed = 0;
        dense = true;
    }

    /** The weights as an array by number, to be added to in place. It holds until more vitals are numbered. */
    public double[] byNumber(int known) {
        if (!dense) {
            spreadOut(known);
        } else if (weights.length < known) {
            weights = Arrays.copyOf(weights, known + known / 8);
        }
        return weights;
    }

    /** Moves the weights into the batch. */
    public void drain(int known) {
        batch.clear(known);
        if (dense) {
            batch.take(weights, known);
        }
        for (int i = 0; i < listed; i++) {
            batch.merge(ids[i], weights[i]);
        }
        ids = NO_IDS;
        weights = NO_WEIGHTS;
        listed = 0;
        dense = false;
    }

    public double total() {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        return total;
    }

    public long bytes() {
        return 4L * ids.length + 8L * weights.length;
    }
}
