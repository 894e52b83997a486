package peril.app.campaign;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import peril.text.Refusal;

/** Looks at an open campaign's file several times a second, on a thread of its own, so that no command waits for it. */
final class FileWatcher implements AutoCloseable {
    private static final long PAUSE_MILLIS = 200;

    /** A large copy onto a full disk is not worth trying again at once. */
    private static final long PAUSE_AFTER_DISK_FAULT_MILLIS = 1500;

    private final ScheduledExecutorService thread = new ScheduledThreadPoolExecutor(
            1,
            work -> {
                Thread daemon = new Thread(work, "campaign file");
                daemon.setDaemon(true);
                return daemon;
            },
            new ThreadPoolExecutor.DiscardPolicy());

    private final Runnable look;

    FileWatcher(Runnable look) {
        this.look = look;
        thread.execute(this::run);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Whoever next uses the campaign is told what is wrong with its file.
    private void run() {
        long pause = PAUSE_AFTER_DISK_FAULT_MILLIS;
        try {
            look.run();
            pause = PAUSE_MILLIS;
        } catch (Refusal notWholeYet) {
            pause = PAUSE_MILLIS;
        } finally {
            thread.schedule(this::run, pause, TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
