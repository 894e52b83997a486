package peril.units;

import java.util.Arrays;
import java.util.List;

/** A change to an immutable list. Play makes several at every instant, where a stream would cost more than the rest. */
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
