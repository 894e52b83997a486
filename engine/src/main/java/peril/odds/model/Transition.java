package peril.odds.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.creature.Vitals;
import peril.dice.Chance;

/**
 * One piece of the rules, ready to be run on any vitals, with room to remember what came of it. An outcome is the new
 * vitals and a <em>move</em>, which is what becomes of the situation.
 */
public final class Transition {
    /** Runs the rules, leaves the new vitals in {@code result[0]}, and gives the move. */
    @FunctionalInterface
    interface Rules {
        Object run(Vitals vitals, Chance chance, Vitals[] result);
    }

    /** The move of those whose death is final. */
    private static final Object DIED = new Object();

    final VitalsIndex index;
    private final boolean deathIsFinal;
    private final Rules rules;
    private final Vitals[] result = {Vitals.WHOLE};
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final List<Object> moves = new ArrayList<>();

    /** The solver's memory of this step. */
    public final TransitionTable outcomes = new TransitionTable();

    /** Its number in the sampler's memory; -1 until it has one. */
    public int cached = -1;

    public boolean usedLately = true;

    private int latest;

    Transition(VitalsIndex index, boolean deathIsFinal, Rules rules) {
        this.index = index;
        this.deathIsFinal = deathIsFinal;
        this.rules = rules;
    }

    /** Runs the rules once. The outcome is the number of the new vitals and the number of the move, packed in a long. */
    public long run(int vitals, Chance chance) {
        Object move = rules.run(index.get(vitals), chance, result);
        boolean over = result[0].isDead() && deathIsFinal;
        return outcome(number(over ? DIED : move), over ? VitalsIndex.DEAD : index.number(result[0]));
    }

    /** The outcome that is next in turn. {@code spare} is for running the rules. */
    public long choose(int vitals, EveryAnswer turn, EveryAnswer spare) {
        return outcomeAt(vitals, turn.choose(chances(vitals, spare)));
    }

    /** The chance of each outcome for these vitals. */
    public double[] chances(int vitals, EveryAnswer spare) {
        if (vitals >= outcomes.starts.length || outcomes.starts[vitals] == 0) {
            int unused = outcomes.fill(vitals, this, spare);
        }
        return outcomes.patterns[outcomes.rows[outcomes.starts[vitals]]].chances;
    }

    /** The outcome at an index of {@link #chances}. */
    public long outcomeAt(int vitals, int index) {
        int start = outcomes.starts[vitals];
        return outcome(outcomes.patterns[outcomes.rows[start]].moves[index], outcomes.rows[start + 1 + index]);
    }

    public static long outcome(int move, int vitals) {
        return (long) move << 32 | vitals;
    }

    private int number(Object move) {
        // Most answers make the same move as the one before, and comparing is quicker than hashing.
        if (moves.isEmpty() || !move.equals(moves.get(latest))) {
            latest = numbers.computeIfAbsent(move, unknown -> moves.size());
            if (latest == moves.size()) {
                moves.add(move);
            }
        }
        return latest;
    }

    public static int vitalsOf(long outcome) {
        return (int) outcome;
    }

    public static int moveOf(long outcome) {
        return (int) (outcome >>> 32);
    }

    public int moves() {
        return moves.size();
    }

    public boolean isDeath(int move) {
        return DIED.equals(moves.get(move));
    }

    Object move(int number) {
        return moves.get(number);
    }
}
