package peril.odds.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.creature.Vitals;
import peril.dice.TooLarge;

/**
 * Every outcome of one transition, for each vitals that has met it. Most rows differ only in the vitals that they lead
 * to, so the moves and chances are shared, and a row is the number of its pattern followed by those vitals.
 */
public final class TransitionTable {
    private static final int MOST_RUNS = 2_000_000;
    private static final int LOOK_BACK = 24;
    private static final int PATTERN_BYTES = 120;

    // Looking for a similar row pays only in a table of many, and only if some are found.
    private static final int COMPARE_FROM = 24;
    private static final int GIVE_UP_FROM = 2048;

    /** The move and the chance of each outcome of a row. */
    public static final class Pattern {
        public final int[] moves;
        public final double[] chances;

        /** For each outcome, where the run of those with its move ends. It is filled in once the pattern is kept. */
        public int[] runEnds = {};

        Pattern(int[] moves, double[] chances) {
            this.moves = moves;
            this.chances = chances;
        }

        private void findRuns() {
            runEnds = new int[moves.length];
            for (int i = moves.length - 1; i >= 0; i--) {
                runEnds[i] = i + 1 < moves.length && moves[i + 1] == moves[i] ? runEnds[i + 1] : i + 1;
            }
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Pattern that
                    && Arrays.equals(moves, that.moves)
                    && Arrays.equals(chances, that.chances);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(moves) * 31 + Arrays.hashCode(chances);
        }
    }

    /** Where each vitals' row starts in {@link #rows}; 0 if it is not worked out yet. */
    public int[] starts = {};

    public int[] rows = {};
    public Pattern[] patterns = {};

    /** Whether a healer rolls in any row. */
    public boolean asksHealer;

    private final Map<Pattern, Integer> numbers = new HashMap<>();
    private int used = 1;
    private long patternBytes;
    private @Nullable SimilarRows similar;
    private int filled;
    private int copied;

    // The row that is being worked out.
    private long[] outcomes = {};
    private double[] chances = {};
    private int size;

    /** The first index in the batch, at or after {@code from}, whose row is not worked out; or else its size. */
    public int nextUnknown(Batch batch, int from) {
        int index = from;
        while (index < batch.size && batch.ids[index] < starts.length && starts[batch.ids[index]] > 0) {
            index++;
        }
        return index;
    }

    /** Works out a row, and gives the number of times that the rules were run, or else the outcomes that were copied. */
    public int fill(int vitals, Transition transition, EveryAnswer answers) {
        VitalsIndex index = transition.index;
        if (++filled == COMPARE_FROM && index.watch != null) {
            similar = new SimilarRows(index.watch);
        }
        if (similar == null) {
            return run(vitals, transition, answers);
        }
        int like = similar.find(index.get(vitals));
        if (like != SimilarRows.NONE) {
            copied++;
            return copy(like, vitals, transition);
        }
        similar.begin();
        int runs = run(vitals, transition, answers);
        similar.end(vitals, index.get(vitals));
        similar = filled >= GIVE_UP_FROM && copied < filled / 8 ? null : similar;
        return runs;
    }

    private int run(int vitals, Transition transition, EveryAnswer answers) {
        size = 0;
        int runs = 0;
        do {
            add(transition.run(vitals, answers), answers.weight());
            if (++runs > MOST_RUNS) {
                throw new TooLarge("one step has over 2,000,000 outcomes");
            }
        } while (answers.advance());
        asksHealer |= answers.takeAskedHealer();
        store(vitals);
        return runs;
    }

    /**
     * Fills a row by copying that of vitals which the rules treat alike. Each outcome's tracks keep the same
     * difference.
     */
    private int copy(int like, int vitals, Transition transition) {
        VitalsIndex index = transition.index;
        int from = starts[like];
        int[] moves = patterns[rows[from]].moves;
        int start = reserve(vitals, moves.length);
        rows[start] = rows[from];
        Vitals theirs = index.get(like);
        Vitals own = index.get(vitals);
        for (int i = 0; i < moves.length; i++) {
            int after = rows[from + 1 + i];
            rows[start + 1 + i] = after == VitalsIndex.DEAD && transition.isDeath(moves[i])
                    ? after
                    : index.number(index.get(after).movedAs(theirs, own));
        }
        return moves.length;
    }

    /** Answers that come to the same thing mostly come close together, so only the last few are searched. */
    private void add(long outcome, double chance) {
        for (int i = size - 1; i >= Math.max(0, size - LOOK_BACK); i--) {
            if (outcomes[i] == outcome) {
                chances[i] += chance;
                return;
            }
        }
        if (size == outcomes.length) {
            outcomes = Arrays.copyOf(outcomes, 2 * size + 4);
            chances = Arrays.copyOf(chances, outcomes.length);
        }
        outcomes[size] = outcome;
        chances[size++] = chance;
    }

    private void store(int vitals) {
        int start = reserve(vitals, size);
        int[] moves = new int[size];
        for (int i = 0; i < size; i++) {
            moves[i] = Transition.moveOf(outcomes[i]);
            rows[start + 1 + i] = Transition.vitalsOf(outcomes[i]);
        }
        rows[start] = number(new Pattern(moves, Arrays.copyOf(chances, size)));
    }

    /** Makes room for a row of so many outcomes, and gives its start. */
    private int reserve(int vitals, int count) {
        if (vitals >= starts.length) {
            starts = Arrays.copyOf(starts, vitals + vitals / 2 + 8);
        }
        if (used + count >= rows.length) {
            rows = Arrays.copyOf(rows, used + used / 2 + count + 8);
        }
        starts[vitals] = used;
        used += 1 + count;
        return starts[vitals];
    }

    private int number(Pattern pattern) {
        Integer known = numbers.get(pattern);
        if (known != null) {
            return known;
        }
        int number = numbers.size();
        if (number == patterns.length) {
            patterns = Arrays.copyOf(patterns, 2 * number + 2);
        }
        pattern.findRuns();
        patterns[number] = pattern;
        numbers.put(pattern, number);
        patternBytes += PATTERN_BYTES + 16L * size;
        return number;
    }

    public long bytes() {
        return 4L * (starts.length + rows.length)
                + 16L * outcomes.length
                + patternBytes
                + (similar == null ? 0 : similar.bytes());
    }
}
