package peril.pack.yaml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import peril.text.Fault;
import peril.text.Refusal;

/** Everything found wrong with a pack, so that it can all be reported at once. */
public final class Faults {
    private static final int MOST = 1000;

    /** A fault that was set aside. */
    public record Excused(Node where, Refusal refusal) {}

    /** Each with the line of the cell in which it was found. */
    private final Map<Fault, Integer> lines = new LinkedHashMap<>();

    private final Set<String> undeclared = new LinkedHashSet<>();
    private @Nullable String newFile;
    private Set<String> blameless = Set.of();
    private final List<Excused> excused = new ArrayList<>();

    /**
     * Names the file of the pack that is being added. Packs that are in use already have been accepted, and stay
     * so.
     */
    public void adding(String file) {
        newFile = file;
    }

    /** Sets aside any fault in these files, which were sound without the pack that is being added. */
    public void excuse(Set<String> files) {
        blameless = Set.copyOf(files);
    }

    /** The faults that were set aside. None are returned if there are other faults, which may have caused them. */
    public List<Excused> unexplained() {
        return lines.isEmpty() ? List.copyOf(excused) : List.of();
    }

    boolean isBeingAdded(Node where) {
        return where.file().equals(newFile);
    }

    public void add(Node where, String cause, String mend) {
        add(where, new Refusal(cause, mend));
    }

    public void add(Node where, Refusal refusal) {
        if (blameless.contains(where.file()) && !isBeingAdded(where)) {
            excused.add(new Excused(where, refusal));
        } else if (!isFull()) {
            refusal.at(where.place()).faults().forEach(fault -> lines.putIfAbsent(fault, where.line()));
        }
    }

    /** A condition that no pack declares is no fault, but the author should hear of it. */
    public void undeclared(String condition) {
        undeclared.add(condition);
    }

    public List<String> undeclared() {
        return List.copyOf(undeclared);
    }

    /** Whether so much is wrong that looking further is a waste. */
    public boolean isFull() {
        return lines.size() >= MOST;
    }

    /** Refuses with every fault, one to a line, in the order of the file. */
    public void refuseAny() {
        if (!lines.isEmpty()) {
            List<Fault> all = new ArrayList<>(lines.keySet());
            all.sort(Comparator.comparing(lines::get));
            if (isFull()) {
                all.add(Fault.of("These are the first 1,000 faults.", "Mend them, and check again."));
            }
            throw new Refusal(all);
        }
    }
}
