package peril.app.campaign.store;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteOpenMode;
import peril.save.JsonObject;
import peril.text.Refusal;
import tools.jackson.core.JacksonException;

/**
 * One connection to a campaign's file. It keeps the rollback journal, not a
 * write-ahead log, so that between commands the one file is the whole campaign and may be copied.
 */
final class Database implements AutoCloseable {
    private static final int BUSY_TIMEOUT_MILLIS = 60_000;

    /** Reads one row. */
    @FunctionalInterface
    interface Reading<T> {
        T from(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final String address;
    private final SQLiteConfig config = new SQLiteConfig();
    private final List<String> settings = new ArrayList<>();
    private @Nullable Connection open;
    private boolean closed;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private boolean begun;

    /** Opens a file that exists, and never makes one. */
    Database(Path file, boolean writable) {
        this(file, address(file.toAbsolutePath().toUri()), writable, BUSY_TIMEOUT_MILLIS);
    }

    private Database(Path file, String address, boolean writable, int busyTimeout) {
        this.file = file;
        this.address = address;
        config.setReadOnly(!writable);
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(busyTimeout);
        config.setGetGeneratedKeys(false);
        connection();
    }

    private Connection connection() {
        if (open != null) {
            return open;
        }
        Connection made;
        try {
            if (closed) {
                throw new SQLException("The campaign has been closed.");
            }
            made = config.createConnection("jdbc:sqlite:" + address);
        } catch (SQLException e) {
            throw faults().of(e);
        }
        open = made;
        try {
            settings.forEach(this::script);
        } catch (RuntimeException e) {
            release();
            throw e;
        }
        return made;
    }

    /** Runs a pragma, now and whenever the file is opened again. */
    void set(String pragma) {
        script(pragma);
        settings.add(pragma);
    }

    /** Closes the file until it is next used. For use between transactions. */
    void release() {
        Connection held = open;
        open = null;
        statements.clear();
        try {
            if (held != null) {
                held.close();
            }
        } catch (SQLException e) {
            throw faults().of(e);
        }
    }

    /** A database that is being built under a temporary name. Its faults are reported under the final name. */
    static Database unfinished(Path unfinished, Path file) {
        return new Database(file, address(unfinished.toAbsolutePath().toUri()), true, BUSY_TIMEOUT_MILLIS);
    }

    /**
     * A private database that SQLite deletes when it is closed. It waits for no lock, and its faults are reported
     * as this file's.
     */
    static Database temporary(Path file) {
        return new Database(file, "", true, 0);
    }

    static Path journalOf(Path file) {
        return Path.of(file + "-journal");
    }

    static String readOnlyAddress(Path file) {
        return address(file.toAbsolutePath().toUri()) + "?mode=ro";
    }

    /** SQLite refuses a host in a URI, so the server of a Windows network path goes in the path: file:////server/share. */
    static String address(URI file) {
        return file.toASCIIString().replaceFirst("^file://(?!/)", "file:////");
    }

    Path file() {
        return file;
    }

    /** Inside another transaction, it is part of that one. */
    <T> T reading(Supplier<T> work) {
        return begun ? work.get() : transaction("BEGIN", work);
    }

    /** Waits for any other writer. When this returns, the work is on disk; if it throws, none of it is. */
    <T> T writing(Supplier<T> work) {
        return transaction("BEGIN IMMEDIATE", work);
    }

    private <T> T transaction(String begin, Supplier<T> work) {
        script(begin);
        begun = true;
        boolean done = false;
        try {
            T result = work.get();
            script("COMMIT");
            done = true;
            return result;
        } finally {
            begun = false;
            if (!done) {
                rollBack();
            }
        }
    }

    private void rollBack() {
        try (Statement statement = connection().createStatement()) {
            // The driver leaves a failed statement unusable.
            for (PreparedStatement used : List.copyOf(statements.values())) {
                statements.values().remove(used);
                used.close();
            }
            statement.executeUpdate("ROLLBACK");
        } catch (SQLException rolledBackAlready) {
            // SQLite rolls back by itself when the disk is full. Failing that, whoever opens the file next does.
        }
    }

    /** Runs statements that take no values. */
    void script(String sql) {
        try (Statement statement = connection().createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw faults().of(e);
        }
    }

    void run(String sql, Object... values) {
        try {
            prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw faults().of(e);
        }
    }

    /** Reads rows for as long as {@code reader} says true. */
    void scan(String sql, Reading<Boolean> reader, Object... values) {
        try (ResultSet rows = prepare(sql, values).executeQuery()) {
            for (boolean more = true; more && rows.next(); ) {
                more = reader.from(rows);
            }
        } catch (SQLException e) {
            throw faults().of(e);
        }
    }

    <T> List<T> all(String sql, Reading<T> reading, Object... values) {
        List<T> found = new ArrayList<>();
        scan(sql, row -> found.add(reading.from(row)), values);
        return found;
    }

    <T> Optional<T> first(String sql, Reading<T> reading, Object... values) {
        return all(sql, reading, values).stream().findFirst();
    }

    /** Reads a row that any undamaged file has. */
    <T> T one(String sql, Reading<T> reading, Object... values) {
        return first(sql, reading, values).orElseThrow(() -> faults().damaged("a record is missing"));
    }

    long number(String sql, Object... values) {
        return one(sql, row -> row.getLong(1), values);
    }

    /** Reads a stored record, any fault in which means damage. */
    <T> T decode(byte[] compressed, Function<JsonObject, T> format) {
        return checked(() -> format.apply(JsonObject.decompress(compressed)));
    }

    <T> T checked(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException | ArithmeticException | JacksonException | Refusal e) {

            // Reading one record may read another, whose damage has already been reported.
            throw faults().owns(e) ? e : faults().damaged(JsonObject.fault(e));
        }
    }

    private PreparedStatement prepare(String sql, Object... values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection().prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    FileFaults faults() {
        return new FileFaults(file);
    }

    @Override
    public void close() {
        closed = true;
        release();
    }

    boolean isInTransaction() {
        return begun;
    }

    /** Writes a compact copy of what has been committed. It reads every record, and so fails on a damaged file. */
    void copyTo(Path target) {
        // A connection of its own, as SQLite copies only outside a transaction.
        try (Database reader = new Database(file, false)) {
            reader.vacuumInto(target);
        }
    }

    void vacuumInto(Path target) {
        run("VACUUM INTO ?", target.toAbsolutePath().toString());
    }

    /** Copies in a file's pages. The driver does not report every failure, so the caller must check the result. */
    void fillFrom(Path source) {
        try {
            connection().unwrap(SQLiteConnection.class).getDatabase().restore("main", readOnlyAddress(source), null);
        } catch (SQLException e) {
            throw faults().of(e);
        }
    }
}
