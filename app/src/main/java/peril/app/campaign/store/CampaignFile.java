package peril.app.campaign.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.text.Refusal;
import peril.units.Clock;

/**
 * The file of an open campaign, which a sync tool may write over or replace at any time. It is opened afresh whenever
 * someone else has touched it, so nothing remembered of one version is mixed with another. For one thread at a time.
 */
public final class CampaignFile implements AutoCloseable {
    private final Path file;
    private final Revisions revisions = new Revisions();
    private Database database;
    private Journal journal;
    private FileStamp stamp;
    private @Nullable String notice;
    private boolean noticeTold;
    private long replacements;

    /** Says where each version that was displaced since the last command has been saved. */
    private String rescues = "";

    /** Whether another file has taken the name since the last look. */
    private boolean moved;

    private @Nullable Mirror mirror;
    private boolean closed;

    private CampaignFile(Path file) {
        this.file = file;
        this.stamp = FileStamp.of(file);
        this.database = Schema.open(file);
        this.journal = new Journal(database);
        try {
            reading(journal -> true);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    public static CampaignFile open(Path file) {
        return new CampaignFile(file);
    }

    /** Makes a file that does not exist yet and fills it, or leaves none. */
    public static CampaignFile create(Path file, Consumer<Journal> filling) {
        return create(file, FileMode.USUAL, filling);
    }

    private static CampaignFile create(Path file, FileMode mode, Consumer<Journal> filling) {
        Schema.create(file, mode, database -> {
            Journal journal = new Journal(database);
            journal.identities().tagCampaign(Identities.newTag());
            filling.accept(journal);
        });
        return open(file);
    }

    /** Makes a file that does not exist yet from an export or a backup. */
    public static CampaignFile restore(Path source, Path file) {
        if (!Files.isRegularFile(source) || !Schema.isDatabase(source)) {
            return create(file, FileMode.of(source), new Restore(source)::fill);
        }
        Schema.restore(source, file);
        CampaignFile restored = open(file);
        if (!Backups.isOf(source, file)) {
            // Tag it, so that it is not mistaken for an old, untagged campaign that had this name.
            restored.writing(journal -> {
                journal.identities().tagCampaign(journal.identities().campaign());
                return true;
            });
        }
        return restored;
    }

    public Path path() {
        return file;
    }

    /** Inside another transaction, it is part of that one. */
    public <T> T reading(Function<Journal, T> work) {
        if (database.isInTransaction()) {
            return work.apply(journal);
        }
        reopenIfTouched();
        return database.reading(() -> {
            catchUp();
            return work.apply(journal);
        });
    }

    /**
     * When this returns, the work is on disk; if it throws, none of it is. If the file was replaced and nobody has
     * been told yet, the work is refused, since it was meant for the old version.
     */
    public <T> T writing(Function<Journal, T> work) {
        reopenIfTouched();
        try {
            T result = database.writing(() -> {
                FileStamp locked = FileStamp.of(file);
                catchUp();
                if (notice != null && !noticeTold) {
                    noticeTold = true;
                    throw database.faults()
                            .refuse(notice + " Nothing was done: look again, and repeat it if it is still wanted.");
                }
                T done = work.apply(journal);
                checkUntouched(locked);
                return done;
            });
            stamp = FileStamp.of(file);
            database.reading(() -> {
                catchUp();
                return true;
            });
            return result;
        } catch (RuntimeException | Error e) {
            journal = journal.afresh(database); // The ids that it had given out are free again.
            throw e;
        }
    }

    private void checkUntouched(FileStamp locked) {
        if (!FileStamp.of(file).matches(locked)) {
            throw database.faults()
                    .refuse(
                            "Another program is writing over the file, so nothing was done.",
                            "Look again when it has finished.");
        }
    }

    /** Brings the mirror up to date, making it if there is none. */
    public void updateMirror() {
        reading(unused -> {
            FileStamp locked = FileStamp.of(file);
            Mirror.Check check = copy -> {
                checkUntouched(locked);
                if (!revisions.isIn(copy)) {
                    throw database.faults().refuse("The file changed while it was being copied.");
                }
            };
            if (mirror == null) {
                mirror = new Mirror(file, check);
            } else if (mirror.revision() != Revisions.stored(database)) {
                mirror.catchUp(check);
            }
            return true;
        });
    }

    /** Closes the file until it is next used, as Windows lets nobody move, replace or delete one that is open. */
    public void release() {
        database.release();
    }

    private void reopenIfTouched() {
        if (closed) {
            throw new Refusal("The campaign was closed just now, so nothing was done.", "Look again.");
        }
        FileStamp now = FileStamp.of(file);
        if (now.matches(stamp)) {
            return;
        }
        Database fresh = whole(() -> Schema.open(file));
        database.close();
        database = fresh;
        journal = journal.afresh(fresh);
        moved |= !now.identity().equals(stamp.identity());
        stamp = now;
    }

    /**
     * Reads something that needs an intact file. If that fails, the mirror is saved, since the file may never be
     * intact again.
     */
    private <T> T whole(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal unfit) {
            if (mirror == null) {
                throw unfit;
            }
            throw database.faults()
                    .refuse(
                            "The campaign's file is "
                                    + (Files.exists(file)
                                            ? "half written, damaged or not one that this Peril can read"
                                            : "missing")
                                    + ".",
                            "Play goes on once it is back and whole, as when a sync tool has finished. "
                                    + mirror.rescue());
        }
    }

    /** Loads what the file now holds, which may be another version. */
    private void catchUp() {
        boolean replaced = moved || !whole(() -> revisions.continues(database, stamp));
        if (replaced) {
            journal = new Journal(database);
            long now = whole(() -> journal.state(journal.head().id()).world().now());
            rescues += whereTheRestIs();
            notice =
                    "The campaign's file was replaced by another version, perhaps by a sync tool. Peril now shows that version, at "
                            + Clock.say(now) + "."
                            + (rescues.isEmpty() ? " It has all that was played here." : rescues);
            noticeTold = false;
            replacements++;
            moved = false;
            dropMirror();
        }
        revisions.follow(database, replaced);
    }

    private String whereTheRestIs() {
        if (revisions.isIn(database)) {
            return "";
        }
        return mirror != null
                ? " " + mirror.rescue()
                : Backups.newest(file)
                        .map(backup -> " If commands are missing, the newest backup is " + backup.getFileName() + ".")
                        .orElse(" Commands may be missing.");
    }

    private void dropMirror() {
        if (mirror != null) {
            mirror.close();
            mirror = null;
        }
    }

    /** Grows with every change, and when the file is replaced. For use inside a transaction. */
    public long revision() {
        return revisions.of(database);
    }

    /** The oldest revision that has been followed only by players' acts. For use inside a transaction. */
    public long revisionBeforeActs() {
        return Math.max(
                revisions.replacedAt(), revision() - journal.playerActs().latestRun());
    }

    long replacements() {
        return replacements;
    }

    /** What to tell the GM, if the file has been replaced. */
    public Optional<String> notice() {
        noticeTold = true;
        return Optional.ofNullable(notice);
    }

    public void clearNotice() {
        if (noticeTold) {
            notice = null;
            rescues = "";
        }
    }

    /** Makes a rolling backup if one is due. The campaign is sound without it, so a failure is only told. */
    public Optional<String> backUp() {
        try {
            return database.writing(() -> {
                try {
                    Backups.roll(database, 1 + journal.playerActs().runBeforeLatest());
                    return Optional.empty();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (Refusal damage) {
            return Optional.of("This is saved, but no backup could be made. " + damage.getMessage());
        } catch (UncheckedIOException e) {
            return Optional.of(
                    "This is saved, but no backup could be made. Check that the campaign's folder has room.");
        }
    }

    @Override
    public void close() {
        closed = true;
        dropMirror();
        database.close();
    }
}
