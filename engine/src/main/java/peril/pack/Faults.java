package peril.pack;

import java.util.LinkedHashMap;
import java.util.Map;
import peril.text.Refusal;

/** Everything found wrong with a pack, so that it can all be reported at once. */
final class Faults {
    private static final int MOST = 1000;

    private final Map<String, Integer> lines = new LinkedHashMap<>();

    void add(Cell where, String causeAndMend) {
        add(where, new Refusal(causeAndMend));
    }

    void add(Cell where, Refusal refusal) {
        lines.putIfAbsent(refusal.at(where.place()).getMessage(), where.line());
    }

    /** Whether so much is wrong that looking further is a waste. */
    boolean isFull() {
        return lines.size() >= MOST;
    }

    /** Refuses with every fault, one to a line, in the order of the file. */
    void refuseAny() {
        if (!lines.isEmpty()) {
            throw Refusal.ofPlaced(lines.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .toList());
        }
    }
}
