package peril.app.campaign.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import peril.save.Upgrade;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * The file's tables. Format N has what the first N scripts make: never edit one that has been released. What is inside
 * the rows is upgraded by {@link FileUpgrade}.
 */
final class Schema {
    private static final List<String> SCRIPTS = List.of("""
            CREATE TABLE campaign (revision INTEGER NOT NULL, move INTEGER NOT NULL);
            CREATE TABLE pack (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
            CREATE TABLE step (id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, command INTEGER NOT NULL,
                answer INTEGER NOT NULL, line TEXT NOT NULL, mark TEXT NOT NULL, pack INTEGER NOT NULL,
                at INTEGER NOT NULL);
            CREATE TABLE state (step INTEGER PRIMARY KEY, record BLOB NOT NULL);
            CREATE TABLE move (id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, next INTEGER NOT NULL,
                step INTEGER NOT NULL, label TEXT NOT NULL);
            CREATE TABLE live (step INTEGER PRIMARY KEY, command INTEGER NOT NULL);
            CREATE INDEX live_by_command ON live (command);
            CREATE TABLE passage (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, began INTEGER NOT NULL,
                ended INTEGER NOT NULL, record BLOB NOT NULL);
            CREATE TABLE mention (who TEXT NOT NULL, passage INTEGER NOT NULL, seen INTEGER NOT NULL,
                told INTEGER NOT NULL, PRIMARY KEY (who, passage)) WITHOUT ROWID;
            CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
            INSERT INTO campaign VALUES (0, 1);
            """, """
            CREATE TABLE revision (number INTEGER PRIMARY KEY, token INTEGER NOT NULL, file INTEGER NOT NULL);
            INSERT INTO revision SELECT revision, random(), 0 FROM campaign;
            ALTER TABLE campaign DROP COLUMN revision;
            ALTER TABLE mention ADD COLUMN name TEXT NOT NULL DEFAULT '';
            """, "");

    /** "PERL", in the file's header. */
    private static final int APPLICATION = 0x5045524c;

    private static final byte[] SQLITE = "SQLite format 3".getBytes(StandardCharsets.US_ASCII);

    /** Up to this many pages, checking them all takes no time that anyone notices. */
    private static final int CHECKED_PAGES = 500;

    private Schema() {}

    /** Makes a file and fills it, or leaves none. */
    static void create(Path file, FileMode mode, Consumer<Database> filling) {
        NewFile.make(file, mode, unfinished -> {
            try (Database database = Database.unfinished(unfinished, file)) {
                database.writing(() -> {
                    database.script("PRAGMA application_id = " + APPLICATION);
                    makeTables(database, 0);
                    filling.accept(database);
                    return true;
                });
            }
            Backups.setAside(file);
            dropJournal(file);
        });
    }

    /** Deletes a leftover journal, which SQLite would otherwise roll back into a new campaign of the same name. */
    private static void dropJournal(Path file) throws IOException {
        if (Files.notExists(file)) {
            Files.deleteIfExists(Database.journalOf(file));
        }
    }

    /** Whether this is an SQLite database, as a campaign and its backups are. */
    static boolean isDatabase(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(SQLITE.length), SQLITE);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Checks a backup, and copies it to a file that does not exist yet. */
    static void restore(Path backup, Path file) {
        try (Database database = new Database(backup, false)) {
            database.reading(() -> check(database));
            NewFile.make(file, FileMode.of(backup), unfinished -> {
                database.copyTo(unfinished);
                if (!Backups.isOf(backup, file)) {
                    Backups.setAside(file);
                }
                dropJournal(file);
            });
        }
    }

    static Database open(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new Refusal(
                            (Files.exists(file) ? "This is not a file." : "There is no such campaign."),
                            Backups.advice(file).orElse("Check the name, or start one with peril new FILE."))
                    .at(UserText.printable(file.toString()));
        }
        if (Files.exists(Path.of(file + "-wal"))) {
            // Probably another program's database. Check it read-only, since a writable connection would merge its log
            // into it.
            try (Database stranger = new Database(file, false)) {
                stranger.reading(() -> check(stranger));
            }
        }
        return prepared(new Database(file, true), database -> {
            int found = database.reading(() -> check(database));
            if (found < Upgrade.FORMAT) {
                database.writing(() -> upgrade(database));
            }
        });
    }

    private static Database prepared(Database database, Consumer<Database> work) {
        try {
            // Unlike FULL, this also waits until the journal's removal, which is the commit, is on disk.
            database.set("PRAGMA synchronous = EXTRA");
            // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
            database.set("PRAGMA fullfsync = ON");
            // The file is then written only at a commit: it can be copied until then, and any change is someone else's.
            database.set("PRAGMA cache_spill = OFF");
            work.accept(database);
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    private static int check(Database database) {
        if (database.number("PRAGMA application_id") != APPLICATION) {
            throw database.faults().foreign();
        }
        int found = (int) database.number("PRAGMA user_version");
        if (found > Upgrade.FORMAT) {
            throw database.faults().refuse(Upgrade.tooNew(found));
        }
        if (found < 1
                || (database.number("PRAGMA page_count") <= CHECKED_PAGES
                        && !database.one("PRAGMA quick_check(1)", row -> row.getString(1))
                                .equals("ok"))) {
            throw database.faults().damaged("its pages do not fit together");
        }
        return found;
    }

    private static void makeTables(Database database, int found) {
        SCRIPTS.subList(found, Upgrade.FORMAT).forEach(database::script);
        database.script("PRAGMA user_version = " + Upgrade.FORMAT);
    }

    /** Checks again, as another program may have upgraded the file while this one waited. */
    private static boolean upgrade(Database database) {
        int found = check(database);
        if (found < Upgrade.FORMAT) {
            makeTables(database, found);
            FileUpgrade.rewrite(database, found);
            // Last, so that an upgrade which fails leaves no copy. Until the commit, the file is still the old one.
            Backups.beforeUpgrade(database, found);
        }
        return true;
    }
}
