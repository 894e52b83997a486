package peril.app.cli.serve;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import peril.app.campaign.store.NewFile;

/** Marks the table that a double click has started, so that another opens it and starts no second one. */
final class Running implements AutoCloseable {
    private final FileChannel lock;
    private final Path link;
    private boolean held;

    Running(Path folder) throws IOException {
        // Windows lets nobody read a file that is locked, so the link has its own.
        this.lock =
                FileChannel.open(folder.resolve("running.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        this.link = folder.resolve("running.link");
    }

    /** Whether this is the only table. The system frees the lock however a program ends. */
    boolean claim() throws IOException {
        try {
            held = lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProgram) {
            held = false;
        }
        if (held) {
            Files.deleteIfExists(link);
        }
        return held;
    }

    /** The GM's link to the table that has the lock, once it is up. */
    Optional<String> link() {
        try {
            return Optional.of(Files.readString(link));
        } catch (IOException notYet) {
            return Optional.empty();
        }
    }

    void publish(String gmLink) {
        try {
            NewFile.replace(link, gmLink);
        } catch (IOException e) {
            throw new UncheckedIOException(link + " cannot be written. Check that its folder has room.", e);
        }
    }

    /** Withdraws the link as the table closes, so that a double click waits and then starts a new one. */
    void withdraw() {
        if (held) {
            link.toFile().delete();
        }
    }

    @Override
    public void close() throws IOException {
        withdraw();
        lock.close();
    }
}
