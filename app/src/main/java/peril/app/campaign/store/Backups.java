package peril.app.campaign.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.IntStream;
import peril.text.UserText;

/** Copies of a campaign beside it. FILE.backup-1 is the newest of the rolling ones. Each is a whole campaign. */
final class Backups {
    private static final int KEPT = 3;
    private static final int EVERY_CHANGES = 20;
    private static final int PAGES_PER_INTERVAL = 1000;
    private static final Duration OLDEST = Duration.ofMinutes(10);

    private Backups() {}

    private static Path rolling(Path file, int number) {
        return Path.of(file + ".backup-" + number);
    }

    /** How to go back to the newest backup, if there is one. */
    static Optional<String> advice(Path file) {
        return newest(file)
                .map(backup -> "The newest backup is " + UserText.printable(backup.toString())
                        + ": restore it on the Campaigns page, or give it to peril restore with a new name.");
    }

    static Optional<Path> newest(Path file) {
        return IntStream.rangeClosed(1, KEPT)
                .mapToObj(number -> rolling(file, number))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /**
     * Makes a backup if one is due. Call while holding the write lock, so that two programs take turns.
     *
     * @param changes how many of the latest revisions have had no chance of a backup yet
     */
    static void roll(Database database, long changes) throws IOException {
        long revision = Revisions.stored(database);
        Path file = database.file();
        Path newest = rolling(file, 1);
        narrow(file);
        // A larger file is copied less often, so the cost for each command stays the same.
        long interval = EVERY_CHANGES * (1 + database.number("PRAGMA page_count") / PAGES_PER_INTERVAL);
        if (revision / interval == (revision - changes) / interval
                && Files.exists(newest)
                && Files.getLastModifiedTime(newest)
                        .toInstant()
                        .isAfter(Instant.now().minus(OLDEST))) {
            return;
        }
        Path copy = copy(database);
        for (int number = KEPT - 1; number > 0; number--) {
            if (Files.exists(rolling(file, number))) {
                Moves.move(rolling(file, number), rolling(file, number + 1), StandardCopyOption.ATOMIC_MOVE);
            }
        }
        Moves.move(copy, newest, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Keeps the file as an older Peril can read it. Call while holding the write lock. */
    static void beforeUpgrade(Database database, int format) {
        try {
            Moves.move(copy(database), unused(database.file() + ".format-" + format), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    database.file()
                            + ": An older Peril wrote this, and no backup can be made before it is upgraded. Copy it to a folder that has room, and that you may write to.",
                    e);
        }
    }

    /**
     * Renames the backups of an earlier campaign of this name, which the new campaign's backups would soon
     * overwrite.
     */
    static void setAside(Path file) {
        try {
            for (Optional<Path> next = newest(file); next.isPresent(); next = newest(file)) {
                Moves.move(next.get(), unused(file + ".earlier"), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(
                    file + ": An earlier campaign of this name has backups that cannot be moved. Choose another name.",
                    e);
        }
    }

    static Path unused(String name) {
        Path backup = Path.of(name + ".backup");
        for (int number = 2; Files.exists(backup); number++) {
            backup = Path.of(name + "-" + number + ".backup");
        }
        return backup;
    }

    /** Whether this is one of the rolling backups of that campaign. */
    static boolean isOf(Path backup, Path file) {
        Path absolute = backup.toAbsolutePath().normalize();
        return IntStream.rangeClosed(1, KEPT)
                .anyMatch(number ->
                        rolling(file.toAbsolutePath().normalize(), number).equals(absolute));
    }

    /** If the GM has tightened the campaign's permissions, tightens those of its backups too. */
    private static void narrow(Path file) throws IOException {
        FileMode mode = FileMode.of(file);
        if (FileMode.of(rolling(file, 1)).isWiderThan(mode)) {
            for (Path copy : CampaignFiles.backupsOf(file)) {
                mode.narrow(copy);
            }
        }
    }

    /** A whole copy, on disk under a temporary name, and no easier for others to read than the campaign is. */
    private static Path copy(Database database) throws IOException {
        Path copy = Path.of(database.file() + ".backup-unfinished");
        Path journal = Database.journalOf(copy);
        Files.deleteIfExists(copy);
        Files.deleteIfExists(journal);
        try {
            database.copyTo(FileMode.of(database.file()).create(copy));
            NewFile.force(copy);
            return copy;
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(copy);
            Files.deleteIfExists(journal);
            throw e;
        }
    }
}
