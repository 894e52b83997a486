package peril.odds.work;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A pool of what threads have learnt and are done with, for whichever comes next to a question like theirs. */
public final class Spares {
    private final Deque<Object> pool = new ArrayDeque<>();

    /** The latest to be put back. Whoever has no use for it drops it, so the pool never holds more than was in use. */
    public synchronized <T> Optional<T> take(Class<T> type) {
        return Optional.ofNullable(pool.pollFirst()).filter(type::isInstance).map(type::cast);
    }

    public synchronized void putBack(Object spare) {
        pool.addFirst(spare);
    }
}
