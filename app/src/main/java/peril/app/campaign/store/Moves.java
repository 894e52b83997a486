package peril.app.campaign.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Renames files. Windows refuses while one is open, as a new file often is to a virus scanner or a sync tool. */
public final class Moves {
    /** Whether this system lets nobody move, replace or delete a file that is open. */
    public static final boolean OPEN_FILES_ARE_HELD = File.separatorChar == '\\';

    private static final int TRIES = 40;
    private static final long PAUSE_MILLIS = 50;

    /** One try. */
    @FunctionalInterface
    interface Move {
        void run() throws IOException;
    }

    private Moves() {}

    /** As {@link Files#move}, but waits up to two seconds for whoever has either file open. */
    public static void move(Path from, Path to, CopyOption... options) throws IOException {
        retry(OPEN_FILES_ARE_HELD ? TRIES : 1, () -> Files.move(from, to, options));
    }

    static void retry(int tries, Move move) throws IOException {
        for (int left = tries - 1; ; left--) {
            try {
                move.run();
                return;
            } catch (FileSystemException e) {
                if (left == 0 || e instanceof FileAlreadyExistsException || e instanceof NoSuchFileException) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
            }
        }
    }
}
