package peril.app.cli.serve;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import peril.text.Refusal;
import peril.text.UserText;

/** Tells of what goes wrong while the table is served. */
final class FaultReport {
    private final PrintWriter out;
    private String last = "";

    FaultReport(PrintWriter out) {
        this.out = out;
    }

    /** A full disk or an unfit file is told in a line, and not again while it repeats. Anything else is a bug. */
    synchronized void tell(Throwable fault) {
        String message = String.valueOf(fault.getMessage());
        if (!isExpected(fault)) {
            fault.printStackTrace(out);
        } else if (!message.equals(last)) {
            out.println(UserText.printable(message));
        }
        last = message;
        out.flush();
    }

    static boolean isExpected(Throwable fault) {
        return fault instanceof UncheckedIOException || fault instanceof Refusal;
    }
}
