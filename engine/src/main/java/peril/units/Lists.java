package peril.units;

import java.util.Arrays;
import java.util.List;

/**
 * Copies an immutable list with one change. Play does this several times at every instant, and a stream would be
 * too slow.
 */
public final class Lists {
    private Lists() {}

    /** With this item at the index, which may be one past the end. */
    @SuppressWarnings("unchecked") // Every item is a T.
    public static <T> List<T> with(List<T> items, int index, T item) {
        Object[] all = index < items.size() ? items.toArray() : Arrays.copyOf(items.toArray(), index + 1);
        all[index] = item;
        return (List<T>) List.of(all);
    }
}
