package peril.app.campaign.store;

import java.util.Optional;
import peril.app.campaign.history.Receipt;
import peril.save.JsonObject;

/** Whether players may keep their own hit points, and which undo steps are their acts. For use inside a transaction. */
public final class PlayerActs {
    private static final String ALLOWED = "players keep hit points";
    /** With a move's id, the key of its receipt. */
    private static final String RECEIPT = "receipt of move ";
    /**
     * The prefix of the key for a character's id and a phone's key. It survives an undo, so that a late retry does
     * not repeat the act.
     */
    private static final String TAKEN = "act ";
    /** The stored revisions before and after the latest unbroken run of acts. */
    private static final String RUN_FROM = "players' acts, from revision";

    private static final String RUN_TO = "players' acts, to revision";

    private final Database database;
    private final Journal journal;

    PlayerActs(Database database, Journal journal) {
        this.database = database;
        this.journal = journal;
    }

    public boolean areAllowed() {
        return journal.setting(ALLOWED).isPresent();
    }

    /** This changes the revision, so that pages update, but is not a step, so undo leaves it. */
    public void allow(boolean allowed) {
        if (allowed != areAllowed()) {
            journal.setting(ALLOWED, allowed ? "yes" : null);
            Revisions.add(database);
        }
    }

    public boolean wasTaken(Receipt receipt) {
        return journal.setting(taken(receipt)).isPresent();
    }

    private static String taken(Receipt receipt) {
        return TAKEN + receipt.id() + " " + receipt.key();
    }

    /** Closes an undo step at the head, as a player's. */
    public void record(String label, Receipt receipt) {
        if (latestRun() == 0) {
            journal.setting(RUN_FROM, Long.toString(Revisions.stored(database)));
        }
        journal.record(label);
        journal.setting(RUN_TO, Long.toString(Revisions.stored(database)));
        keep(journal.present(), receipt);
    }

    private void keep(Journal.Move move, Receipt receipt) {
        // A name has no line break in it.
        journal.setting(RECEIPT + move.id(), String.join("\n", receipt.name(), receipt.id(), receipt.key()));
        journal.setting(taken(receipt), "");
    }

    /** Empty if the move is the GM's. */
    public Optional<Receipt> receipt(Journal.Move move) {
        return journal.setting(RECEIPT + move.id())
                .map(stored -> database.checked(() -> {
                    String[] parts = stored.split("\n", -1);
                    StepFormat.require(parts.length == 3, "a receipt is misshapen");
                    return new Receipt(parts[0], parts[1], parts[2]);
                }));
    }

    /** A number that changes with each act. */
    public long latest() {
        return number(RUN_TO);
    }

    /** How many of the latest revisions are players' acts. */
    long latestRun() {
        return latest() == Revisions.stored(database) ? latest() - number(RUN_FROM) : 0;
    }

    /** How many acts came just before the latest revision, if that is the GM's. */
    long runBeforeLatest() {
        return latest() == Revisions.stored(database) - 1 ? latest() - number(RUN_FROM) : 0;
    }

    private long number(String key) {
        return database.checked(() -> journal.setting(key).map(Long::valueOf).orElse(0L));
    }

    /** As an export has it. Users' files depend on these keys. */
    static JsonObject write(Receipt receipt) {
        return new JsonObject()
                .put("name", receipt.name())
                .put("id", receipt.id())
                .put("key", receipt.key());
    }

    void read(Journal.Move move, JsonObject tree) {
        Receipt receipt = new Receipt(tree.text("name"), tree.text("id"), tree.text("key"));
        StepFormat.require(
                !(receipt.name() + receipt.id() + receipt.key()).contains("\n"), "a player's act is misshapen");
        keep(move, receipt);
    }
}
