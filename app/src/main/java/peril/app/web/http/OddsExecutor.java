package peril.app.web.http;

import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import peril.text.Refusal;

/** Works out the odds that pages ask for, away from commands. Each asker has one question at a time. */
public final class OddsExecutor implements AutoCloseable {
    private static final int AT_ONCE = 2;
    private static final long LONGEST_MINUTES = 5;

    private final ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
    private final Map<String, Future<?>> asked = new ConcurrentHashMap<>();

    /**
     * Waits for the answer, and drops the asker's earlier question.
     *
     * @throws CancellationException if this one is dropped in its turn, or comes as the table closes
     */
    public <T> T answer(String asker, Callable<T> question) throws Exception {
        FutureTask<T> answer = new FutureTask<>(question);
        stop(asked.put(asker, answer));
        try {
            threads.execute(answer);
            return answer.get(LONGEST_MINUTES, TimeUnit.MINUTES);
        } catch (RejectedExecutionException e) {
            throw new CancellationException("The table is closing.");
        } catch (TimeoutException e) {
            throw new Refusal("These odds were given up after five minutes.", "Ask for less, or use a terminal.");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            stop(answer);
            asked.remove(asker, answer);
        }
    }

    public void cancel(String asker) {
        stop(asked.remove(asker));
    }

    private static void stop(@Nullable Future<?> answer) {
        if (answer != null) {
            answer.cancel(true);
        }
    }

    @Override
    public void close() {
        asked.keySet().forEach(this::cancel);
        threads.shutdownNow();
    }
}
