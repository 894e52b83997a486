package peril.app.campaign.store;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import peril.text.UserText;

/**
 * A private copy of an open campaign, from which its commands are rescued if the file is lost or replaced. It is one of
 * SQLite's temporary databases, which no other program sees and none outlives. After the first copy only new rows are
 * fetched, so keeping up costs the same however long the campaign is.
 */
final class Mirror implements AutoCloseable {
    /**
     * Copies every table but {@code live}, which follows from the present move. {@code mention} is searched for
     * each character in turn.
     */
    private static final String NEW_ROWS = """
            INSERT INTO pack SELECT * FROM file.pack WHERE id > (SELECT coalesce(max(id), 0) FROM main.pack);
            INSERT INTO step SELECT * FROM file.step WHERE id > (SELECT max(id) FROM main.step);
            INSERT INTO state SELECT * FROM file.state WHERE step > (SELECT max(step) FROM main.state);
            WITH RECURSIVE each (id) AS (SELECT min(who) FROM file.mention UNION ALL
                SELECT (SELECT min(who) FROM file.mention WHERE who > id) FROM each WHERE id IS NOT NULL)
            INSERT INTO mention SELECT * FROM file.mention
                WHERE who IN each AND passage > (SELECT coalesce(max(id), 0) FROM main.passage);
            INSERT INTO passage SELECT * FROM file.passage WHERE id > (SELECT coalesce(max(id), 0) FROM main.passage);
            WITH made AS (SELECT id, parent FROM file.move WHERE id > (SELECT max(id) FROM main.move))
            INSERT OR REPLACE INTO move SELECT * FROM file.move
                WHERE id IN (SELECT id FROM made UNION SELECT parent FROM made);
            INSERT INTO revision SELECT * FROM file.revision WHERE number > (SELECT max(number) FROM main.revision);
            DELETE FROM campaign;
            INSERT INTO campaign SELECT * FROM file.campaign;
            DELETE FROM setting;
            INSERT INTO setting SELECT * FROM file.setting;
            """;

    private final Path file;
    private final Database copy;
    private FileMode mode;
    private long revision;
    private @Nullable Path rescued;

    /** {@code check} throws unless the copy is of the version in play. Call while the file is locked for reading. */
    Mirror(Path file, Check check) {
        this.file = file;
        this.mode = FileMode.of(file);
        this.copy = Database.temporary(file);
        try {
            copy.fillFrom(file);
            check.verify(copy);
            this.revision = Revisions.stored(copy);
        } catch (RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    /** Throws if another program wrote over the file while it was being copied. */
    @FunctionalInterface
    interface Check {
        void verify(Database copy);
    }

    /** The stored revision that it has reached. */
    long revision() {
        return revision;
    }

    /** Fetches what is new, or else nothing. Call while the file is locked for reading. */
    void catchUp(Check check) {
        FileMode now = FileMode.of(file);
        copy.run("ATTACH ? AS file", Database.readOnlyAddress(file));
        try {
            // Not a writing transaction, which would lock the attached file too.
            revision = copy.reading(() -> {
                copy.script(NEW_ROWS);
                Journal journal = new Journal(copy);
                journal.goTo(journal.present().step());
                check.verify(copy);
                return Revisions.stored(copy);
            });
        } finally {
            copy.script("DETACH file");
        }
        mode = now;
        rescued = null;
    }

    /** Saves it beside the campaign, once, and tells the GM where. */
    String rescue() {
        if (rescued == null || !Files.exists(rescued)) {
            Path target = Backups.unused(file + ".rescued");
            NewFile.make(target, mode.and(FileMode.of(file)), copy::vacuumInto);
            rescued = target;
        }
        return "What was played here, up to command " + new Journal(copy).head().command() + ", is kept in "
                + UserText.printable(rescued.toString())
                + " (restore that on the Campaigns page, or give it to peril restore with a new name).";
    }

    @Override
    public void close() {
        copy.close();
    }
}
