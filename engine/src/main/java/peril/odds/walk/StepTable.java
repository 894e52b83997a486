package peril.odds.walk;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import peril.odds.model.Situation;
import peril.odds.model.VitalsFlags;
import peril.units.Durations;

/**
 * The steps between situations that change nothing watched, copied from a chain into one array. A walk then reads one
 * cache line for each step, where following the chain's objects reads five.
 *
 * <p>A <em>node</em> is the index of a situation's cells: its next tick, the number of its step's transition, the number
 * of its flags, its usual move, and an edge for each of the first moves. An edge holds the node that it leads to, and the days that it
 * adds to the offset.
 */
final class StepTable {
    static final int UNKNOWN = -1;

    /** In place of an edge, for a move that changes something watched. */
    static final int VISIBLE = -2;

    private static final int WIDTH = 16;
    private static final int TRANSITION = 1;
    private static final int FLAGS = 2;
    private static final int USUAL_MOVE = 3;
    private static final int USUAL_EDGE = 4;
    private static final int EDGES = 5;

    /** No outcome is this, with any vitals. */
    private static final int NO_MOVE = Integer.MIN_VALUE;

    private int[] cells = new int[64 * WIDTH];
    private Situation[] situations = new Situation[64];
    private int size;
    private VitalsFlags[] flags = {};
    private final IdentityHashMap<VitalsFlags, Integer> flagNumbers = new IdentityHashMap<>();

    int nodeOf(Situation situation) {
        return situation.node != UNKNOWN ? situation.node : add(situation);
    }

    /** Its number, counted from 0. */
    int indexOf(Situation situation) {
        return nodeOf(situation) / WIDTH;
    }

    private int add(Situation situation) {
        int node = size * WIDTH;
        if (node == cells.length) {
            cells = Arrays.copyOf(cells, 2 * node);
            situations = Arrays.copyOf(situations, 2 * size);
        }
        if (flagNumbers.putIfAbsent(situation.marks, flags.length) == null) {
            flags = Arrays.copyOf(flags, flags.length + 1);
            flags[flags.length - 1] = situation.marks;
        }
        Arrays.fill(cells, node, node + WIDTH, UNKNOWN);
        cells[node + TRANSITION] = OutcomeCache.NO_TRANSITION;
        cells[node + USUAL_MOVE] = NO_MOVE;
        cells[node] = situation.due == null ? UNKNOWN : (int) situation.dueTick(0);
        cells[node + FLAGS] = Objects.requireNonNull(flagNumbers.get(situation.marks));
        situations[size++] = situation;
        situation.node = node;
        return node;
    }

    Situation situation(int node) {
        return situations[node / WIDTH];
    }

    /** As {@link Situation#dueTick}. */
    long dueTick(int node, long offset) {
        return cells[node] == UNKNOWN ? Long.MAX_VALUE : cells[node] + Situation.PHASES * offset;
    }

    int marks(int node, int vitals) {
        return flags[cells[node + FLAGS]].of(vitals);
    }

    /**
     * A move that has been seen to leave the vitals and their flags unchanged, packed as by {@link
     * OutcomeCache#known}.
     */
    int usualMove(int node) {
        return cells[node + USUAL_MOVE];
    }

    int usualEdge(int node) {
        return cells[node + USUAL_EDGE];
    }

    int transition(int node) {
        return cells[node + TRANSITION];
    }

    void setTransition(int node, int number) {
        cells[node + TRANSITION] = number;
    }

    int edge(int node, int move) {
        return move < WIDTH - EDGES ? cells[node + EDGES + move] : UNKNOWN;
    }

    void setVisible(int node, int move) {
        if (move < WIDTH - EDGES) {
            cells[node + EDGES + move] = VISIBLE;
        }
    }

    /** Keeps the edge, if there is room for it. */
    void setEdge(int node, int move, int target, long later, boolean changesNothing) {
        long days = later / Durations.DAY;
        if (move < WIDTH - EDGES && days >= 0 && days < WIDTH) {
            cells[node + EDGES + move] = target + (int) days;
            if (changesNothing && cells[node + USUAL_MOVE] == NO_MOVE) {
                cells[node + USUAL_MOVE] = OutcomeCache.pack(move, 0);
                cells[node + USUAL_EDGE] = target + (int) days;
            }
        }
    }

    static int targetOf(int edge) {
        return edge & -WIDTH;
    }

    static long laterBy(int edge) {
        return (edge & (WIDTH - 1)) * Durations.DAY;
    }
}
