package peril.odds.work;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A pool of what threads have learnt and are done with, for whichever comes next to a question like theirs. */
public final class Spares {
    private final Deque<Object> pool = new ArrayDeque<>();

    /**
     * Takes the spare that was returned last. One of another type is dropped, so the pool never holds more than was
     * in use.
     */
    public synchronized <T> Optional<T> take(Class<T> type) {
        return Optional.ofNullable(pool.pollFirst()).filter(type::isInstance).map(type::cast);
    }

    public synchronized void putBack(Object spare) {
        pool.addFirst(spare);
    }
}
