package peril.app.campaign.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.AbandonedBranch;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Step;
import peril.text.UserText;

/**
 * The steps of a campaign, and the moves that undo and redo walk along. Nothing is ever deleted: the table
 * {@code live} lists the steps that lead to the present. For use inside a transaction.
 */
public final class Journal {
    /** With a step's id, the key of the setting that says whose player gave it. Few steps have one. */
    private static final String PLAYER = "player of step ";

    static final String STEP =
            "step.id, step.parent, step.command, step.answer, step.line, step.mark, step.pack, step.at,"
                    + " coalesce((SELECT value FROM setting WHERE key = '" + PLAYER + "' || step.id), '')";
    private static final String MOVE = "SELECT id, parent, next, step, label FROM move ";

    /** One undo step, which left the campaign at {@code step}. {@code next} is the move that redo goes to, or 0. */
    public record Move(long id, long parent, long next, long step, String label) {}

    private final Database database;
    private final TextStore textStore;
    private final Log log;
    private final States states;

    Journal(Database database) {
        this.database = database;
        this.textStore = new TextStore(database);
        this.log = new Log(database);
        this.states = new States(database, textStore);
    }

    /** A new journal on this database, with nothing cached from the file. */
    Journal afresh(Database next) {
        Journal fresh = new Journal(next);
        fresh.textStore.reuseRulebookOf(textStore);
        return fresh;
    }

    public TextStore textStore() {
        return textStore;
    }

    public Log log() {
        return log;
    }

    public Identities identities() {
        return new Identities(database, this);
    }

    public PlayerActs playerActs() {
        return new PlayerActs(database, this);
    }

    /** A value kept in the file, but outside undo, the revision and {@code export}. */
    public Optional<String> setting(String key) {
        return database.first("SELECT value FROM setting WHERE key = ?", row -> row.getString(1), key);
    }

    /** Keeps a value, or with null drops it. */
    public void setting(String key, @Nullable String value) {
        if (value == null) {
            database.run("DELETE FROM setting WHERE key = ?", key);
        } else {
            database.run("INSERT OR REPLACE INTO setting VALUES (?, ?)", key, value);
        }
    }

    /** Gives a new campaign its first step. */
    public void begin(State state) {
        append(Step.ROOT, state, List.of());
        store(new Move(1, 0, 0, Step.ROOT.id(), ""));
    }

    /** The move that led to the present state. */
    public Move present() {
        return move(database.number("SELECT move FROM campaign"));
    }

    public Move move(long id) {
        return database.one(MOVE + "WHERE id = ?", Journal::readMove, id);
    }

    void eachMove(Consumer<Move> reader) {
        database.scan(MOVE + "ORDER BY id", row -> {
            reader.accept(readMove(row));
            return true;
        });
    }

    private static Move readMove(ResultSet row) throws SQLException {
        return new Move(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getString(5));
    }

    /** The last step that leads to the present. */
    public Step head() {
        return step(database.number("SELECT max(step) FROM live"));
    }

    public Step step(long id) {
        return database.one("SELECT " + STEP + " FROM step WHERE id = ?", Journal::readStep, id);
    }

    static Step readStep(ResultSet row) throws SQLException {
        return new Step(
                row.getLong(1),
                row.getLong(2),
                row.getInt(3),
                row.getBoolean(4),
                row.getString(5),
                UserText.choice(row.getString(6), "mark", LogChunk.Mark.values()),
                row.getLong(7),
                row.getLong(8),
                row.getString(9));
    }

    States states() {
        return states;
    }

    public State state(long step) {
        return states.after(step);
    }

    /** The latest step up to this one that left the clock at some other instant; empty if there is none. */
    public Optional<Long> lastBefore(long step, long instant) {
        return database.first(
                "SELECT step.parent FROM live CROSS JOIN step ON step.id = live.step"
                        + " WHERE live.step <= ? AND step.at <> ? AND step.parent <> 0 ORDER BY live.step DESC LIMIT 1",
                row -> row.getLong(1),
                step,
                instant);
    }

    public long nextStepId() {
        return database.number("SELECT coalesce(max(id), 0) + 1 FROM step");
    }

    /** Stores a step whose parent is the head, and makes it the head. */
    public List<LogChunk> append(Step step, State state, List<LogChunk.Line> lines) {
        database.run(
                "INSERT INTO step VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                step.id(),
                step.parent(),
                step.command(),
                step.answer(),
                step.line(),
                UserText.word(step.mark()),
                step.pack(),
                step.at());
        if (!step.player().isEmpty()) {
            setting(PLAYER + step.id(), step.player());
        }
        states.store(step.id(), state);
        database.run("INSERT INTO live VALUES (?, ?)", step.id(), step.command());

        return step.parent() == 0 ? List.of() : log.append(step, lines);
    }

    /** Makes any step the head. A parent's id is always lower than its child's. */
    public void goTo(long id) {
        List<Step> path = new ArrayList<>();
        long shared = id;
        while (!isLive(shared)) {
            Step step = step(shared);
            path.add(step);
            if (step.parent() >= shared) {
                throw database.faults().damaged("its history runs in a circle");
            }
            shared = step.parent();
        }
        database.run("DELETE FROM live WHERE step > ?", shared);
        path.forEach(step -> database.run("INSERT INTO live VALUES (?, ?)", step.id(), step.command()));
    }

    /** Whether this step leads to the present. */
    boolean isLive(long step) {
        return database.number("SELECT count(*) FROM live WHERE step = ?", step) > 0;
    }

    /** Closes an undo step at the head. */
    public void record(String label) {
        long parent = present().id();
        Move move = new Move(database.number("SELECT max(id) + 1 FROM move"), parent, 0, head().id(), label);
        store(move);
        database.run("UPDATE move SET next = ? WHERE id = ?", move.id(), parent);
        makePresent(move);
    }

    void store(Move move) {
        database.run(
                "INSERT INTO move VALUES (?, ?, ?, ?, ?)",
                move.id(),
                move.parent(),
                move.next(),
                move.step(),
                move.label());
    }

    /** Makes the present what this move left. */
    public void makePresent(Move move) {
        goTo(move.step());
        database.run("UPDATE campaign SET move = ?", move.id());
        Revisions.add(database);
    }

    /** The branches that were written over, oldest first. */
    public List<AbandonedBranch> abandoned() {
        return new Branches(this).abandoned();
    }
}
