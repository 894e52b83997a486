package peril.app.campaign.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import peril.app.campaign.history.AbandonedBranch;

/** Finds what {@code recover} offers: the histories that were undone and written over, or that a recovery displaced. */
final class Branches {
    private final Journal journal;
    private final Map<Long, Journal.Move> moves = new LinkedHashMap<>();

    /** The first move to reach each step. A later one is a recovery. */
    private final Map<Long, Journal.Move> firstAt = new HashMap<>();

    Branches(Journal journal) {
        this.journal = journal;
        journal.eachMove(move -> {
            moves.put(move.id(), move);
            firstAt.putIfAbsent(move.step(), move);
        });
    }

    List<AbandonedBranch> abandoned() {
        // A recovery counts as the move that it went back to, so each history is a path among the other moves.
        Set<Long> followed = new HashSet<>();
        for (Journal.Move move : moves.values()) {
            if (move.parent() != 0 && !isRecovery(move)) {
                followed.add(before(move).id());
            }
        }
        Set<Long> inUse = new HashSet<>();
        Journal.Move ahead = journal.present();
        do {
            for (Journal.Move move = original(ahead); inUse.add(move.id()) && move.parent() != 0; ) {
                move = before(move);
            }
            ahead = ahead.next() > ahead.id() ? moves.get(ahead.next()) : null;
        } while (ahead != null);
        return moves.values().stream()
                .filter(move -> !isRecovery(move) && !followed.contains(move.id()) && !inUse.contains(move.id()))
                .map(tip -> branch(tip, inUse))
                .toList();
    }

    private AbandonedBranch branch(Journal.Move tip, Set<Long> inUse) {
        Deque<String> labels = new ArrayDeque<>();
        Journal.Move move = tip;
        for (; !inUse.contains(move.id()) && move.parent() != 0; move = before(move)) {
            labels.addFirst(move.label());
        }
        return new AbandonedBranch(tip.id(), move.label(), List.copyOf(labels));
    }

    private boolean isRecovery(Journal.Move move) {
        return original(move).id() != move.id();
    }

    private Journal.Move original(Journal.Move move) {
        return firstAt.getOrDefault(move.step(), move);
    }

    private Journal.Move before(Journal.Move move) {
        Journal.Move parent = moves.get(move.parent());
        return original(parent != null ? parent : journal.move(move.parent()));
    }
}
