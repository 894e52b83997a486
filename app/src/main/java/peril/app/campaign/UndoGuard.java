package peril.app.campaign;

import java.util.Optional;
import peril.app.campaign.history.Receipt;
import peril.app.campaign.line.OwnOptions;
import peril.app.campaign.store.Journal;
import peril.text.Mend;
import peril.text.Refusal;

/**
 * Stops the GM from undoing a player's act by accident. A player may act at any moment, so an undo takes back an
 * act only if it names it.
 *
 * @param ticket the ticket of the act that the undo names
 */
public record UndoGuard(Journal journal, Optional<String> ticket, boolean whole) {
    /** The line that takes back this act, and nothing else. */
    public static String line(Receipt act) {
        return "undo " + OwnOptions.ACT.typed() + " " + act.ticket();
    }

    /** The refusal of an undo that does not name the act. It holds only what that player knows. */
    public static Refusal ask(Receipt act, String label) {
        return ask(label, line(act));
    }

    private static Refusal ask(String label, String line) {
        return new Refusal(
                "Undo would take back an act of " + label + ".",
                Mend.syntax(
                        "To remove an earlier command of your own, use strike.",
                        "To remove an earlier command of your own, strike it in the log."),
                Mend.command("Take back their act", line));
    }

    /** An undo that names an act must not take back a command of the GM's instead. */
    void checkNamed(Journal.Move latest) {
        if (ticket.isPresent() && !whole && journal.playerActs().receipt(latest).isEmpty()) {
            throw new Refusal(
                    "That act is no longer the last thing that was done, so nothing was undone.", "Look again.");
        }
    }

    void check(Journal.Move move) {
        Receipt act = journal.playerActs().receipt(move).orElse(null);
        if (act != null && !ticket.equals(Optional.of(act.ticket()))) {
            throw ask(move.label(), line(act) + (whole ? " " + OwnOptions.WHOLE.typed() : ""));
        }
    }
}
