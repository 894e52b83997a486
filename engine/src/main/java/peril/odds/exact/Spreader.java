package peril.odds.exact;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import peril.odds.model.Batch;
import peril.odds.model.Transition;
import peril.odds.model.TransitionTable;
import peril.odds.model.VitalsIndex;
import peril.odds.model.Weights;

/** The solver's arithmetic: adds one state's chances, times each row of a table, to the states that its moves lead to. */
final class Spreader {
    private static final int FEW_MOVES = 16;

    /** A target becomes an array indexed by vitals once one in this many of the vitals has a chance. */
    private static final int DENSE_FROM = 5;

    private final Batch batch;
    private final Transition transition;
    private final TransitionTable table;
    private final int known;
    private final IntFunction<Weights> target;

    private Spreader(Batch batch, Transition transition, int known, IntFunction<Weights> target) {
        this.batch = batch;
        this.transition = transition;
        this.table = transition.outcomes;
        this.known = known;
        this.target = target;
    }

    /** Every row that the batch needs must be in the table. {@code target} is asked once for each move that is made. */
    static void spread(Batch batch, Transition transition, int known, IntFunction<Weights> target) {
        Spreader spreader = new Spreader(batch, transition, known, target);
        int moves = transition.moves();
        if ((long) batch.size * DENSE_FROM >= known && moves <= FEW_MOVES) {
            double[][] arrays = new double[moves][];
            for (int row = 0; row < batch.size; row++) {
                spreader.toArrays(row, arrays);
            }
        } else {
            Weights[] lists = new Weights[moves];
            for (int row = 0; row < batch.size; row++) {
                spreader.toLists(row, lists);
            }
        }
    }

    private void toLists(int row, @Nullable Weights[] lists) {
        int[] rows = table.rows;
        int start = table.starts[batch.ids[row]] + 1;
        TransitionTable.Pattern pattern = table.patterns[rows[start - 1]];
        double weight = batch.weights[row];
        for (int i = 0; i < pattern.moves.length; i++) {
            int move = pattern.moves[i];
            Weights list = lists[move];
            if (list == null) {
                list = target.apply(move);
                list.reserve(lists.length <= FEW_MOVES ? batch.size - row : 1, vitalsAfter(move));
                lists[move] = list;
            }
            list.add(rows[start + i], weight * pattern.chances[i], known);
        }
    }

    private void toArrays(int row, double[] @Nullable [] arrays) {
        int[] rows = table.rows;
        int start = table.starts[batch.ids[row]] + 1;
        TransitionTable.Pattern pattern = table.patterns[rows[start - 1]];
        double[] chances = pattern.chances;
        double weight = batch.weights[row];
        for (int i = 0; i < chances.length; ) {
            int move = pattern.moves[i];
            double[] array = arrays[move];
            if (array == null) {
                array = target.apply(move).byNumber(vitalsAfter(move));
                arrays[move] = array;
            }
            int end = pattern.runEnds[i];
            do {
                array[rows[start + i]] += weight * chances[i];
            } while (++i < end);
        }
    }

    /** How many vitals a move may lead to. */
    private int vitalsAfter(int move) {
        return transition.isDeath(move) ? VitalsIndex.DEAD + 1 : known;
    }
}
