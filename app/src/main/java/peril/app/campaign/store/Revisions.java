package peril.app.campaign.store;

import java.util.concurrent.ThreadLocalRandom;

/**
 * Distinguishes commands from another program from a swap to another version of the file. Each change leaves a row
 * with a random token and the file in which it was made, so two copies that were played apart differ even at the
 * same revision.
 */
final class Revisions {
    private long number = -1;
    private long token;

    /** Added to the stored number, so that the revision grows even when an older version takes the file's place. */
    private long offset;

    /** The revision at which another version last took the file's place. */
    private long replacedAt;

    long replacedAt() {
        return replacedAt;
    }

    /** The revision as last seen. */
    long current() {
        return number + offset;
    }

    /** Records a change, inside its transaction. */
    static void add(Database database) {
        database.run(
                "INSERT INTO revision (token, file) VALUES (?, ?)",
                ThreadLocalRandom.current().nextLong(),
                FileStamp.of(database.file()).identity().hashCode());
    }

    static long stored(Database database) {
        return database.number("SELECT max(number) FROM revision");
    }

    long of(Database database) {
        return stored(database) + offset;
    }

    /** Whether it holds all that was last seen. */
    boolean isIn(Database database) {
        return database.number("SELECT count(*) FROM revision WHERE number = ? AND token = ?", number, token) == 1;
    }

    /** Whether the file holds everything that was last seen, and any later changes were made in this same file. */
    boolean continues(Database database, FileStamp stamp) {
        return number < 0
                || (isIn(database)
                        && database.number(
                                        "SELECT count(*) FROM revision WHERE number > ? AND file <> ?",
                                        number,
                                        stamp.identity().hashCode())
                                == 0);
    }

    /** Takes the file's latest change as the last seen. */
    void follow(Database database, boolean replaced) {
        long before = current();
        number = stored(database);
        token = database.number("SELECT token FROM revision WHERE number = ?", number);
        offset = replaced ? Math.max(0, before + 1 - number) : offset;
        replacedAt = replaced ? current() : replacedAt;
    }
}
