package peril.app.campaign.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;
import peril.text.Mend;
import peril.text.Place;
import peril.text.Refusal;
import peril.text.UserText;

/** What is wrong with a campaign's file, in a GM's words. */
record FileFaults(Path file) {
    private static final String DAMAGED = "The campaign is damaged";

    Refusal refuse(String cause, Mend... mends) {
        return new Refusal(cause, mends).at(place());
    }

    Refusal refuse(String cause, String mend) {
        return refuse(cause, Mend.advice(mend));
    }

    /** Whether it is about this file, and so has been put into words already. */
    boolean owns(RuntimeException thrown) {
        return thrown instanceof Refusal refusal && refusal.first().places().contains(place());
    }

    private Place place() {
        return Place.of(UserText.printable(file.toString()));
    }

    Refusal foreign() {
        return Backups.advice(file)
                .map(advice -> refuse(DAMAGED + " (it is no longer a campaign's file), and is left untouched.", advice))
                .orElseGet(() -> refuse(
                        "This is not a Peril campaign, and is left untouched.",
                        "Check the name, or start one with peril new FILE."));
    }

    Refusal damaged(String how) {
        return refuse(
                DAMAGED + " (" + how + "), and is left untouched.",
                Backups.advice(file).orElse("Go back to a copy, or restore an export."));
    }

    RuntimeException of(SQLException e) {
        return switch (SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff)) {
            case SQLITE_NOTADB -> foreign();
            case SQLITE_CORRUPT, SQLITE_ERROR, SQLITE_CONSTRAINT ->
                damaged(
                        e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                                ? "its pages do not fit together"
                                : String.valueOf(e.getMessage()));
            case SQLITE_FULL ->
                failure("The disk is full, so nothing was changed. Free some space, then try again.", e);
            case SQLITE_BUSY ->
                failure(
                        "Another program has held the campaign for a minute, so nothing was changed. Close it, then try again.",
                        e);
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM ->
                failure(
                        "The campaign cannot be opened or written, so nothing was changed. Check that it has not moved, and that you may write to it and its folder.",
                        e);
            default -> failure("The disk failed or is full, so nothing was changed: " + e.getMessage(), e);
        };
    }

    private UncheckedIOException failure(String message, SQLException cause) {
        return new UncheckedIOException(file + ": " + message, new IOException(cause));
    }
}
