package peril.app.campaign;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.AbandonedBranch;
import peril.app.campaign.history.DiceMode;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.LogFilter;
import peril.app.campaign.history.PlayerLogLine;
import peril.app.campaign.history.State;
import peril.app.campaign.store.CampaignFile;
import peril.app.campaign.store.Export;
import peril.app.campaign.store.Identities;
import peril.app.campaign.store.Journal;
import peril.app.campaign.store.Moves;
import peril.app.campaign.store.PlayerActs;
import peril.hazard.Creature;
import peril.pack.Packs;
import peril.play.Event;
import peril.text.Refusal;
import peril.world.World;

/**
 * A saved campaign. Threads may share one, and other processes may have the same file open. Bad input, a stale request
 * and an unfit file throw {@link Refusal}, and a failing disk {@link UncheckedIOException}; either way nothing changes.
 */
public final class Campaign implements AutoCloseable {
    private final CampaignFile file;
    private @Nullable Snapshot latest;
    private @Nullable FileWatcher watcher;
    private boolean closed;

    private Campaign(CampaignFile file) {
        this.file = file;
    }

    /** Starts a campaign in a file that does not exist yet. */
    public static Campaign create(Path file) {
        return create(file, ThreadLocalRandom.current().nextLong());
    }

    /** The same seed and commands give the dice that a script has with that seed. */
    public static Campaign create(Path file, long seed) {
        return new Campaign(CampaignFile.create(file, journal -> journal.begin(State.fresh(seed))));
    }

    public static Campaign open(Path file) {
        // Loading SQLite and reading the packs are most of a short command's time, and need not wait for each other.
        CompletableFuture<?> packs =
                CompletableFuture.supplyAsync(Packs::builtIn, work -> new Thread(work, "packs").start());
        try {
            return new Campaign(CampaignFile.open(file));
        } finally {
            packs.join();
        }
    }

    /** Makes a campaign, in a file that does not exist yet, from the JSON that {@link #export} gave. */
    public static Campaign restore(Path export, Path file) {
        return new Campaign(CampaignFile.restore(export, file));
    }

    /** The world as a campaign has it now. */
    public static World world(Path file) {
        return snapshot(file).world();
    }

    public static Snapshot snapshot(Path file) {
        try (Campaign campaign = open(file)) {
            return campaign.snapshot();
        }
    }

    public Path file() {
        return file.path();
    }

    /**
     * For a program that keeps the campaign open. From now on, if the file is lost or replaced, what was played is saved
     * beside it.
     */
    public synchronized void watch() {
        if (watcher == null) {
            watcher = new FileWatcher(this::updateMirror);
        }
    }

    synchronized void updateMirror() {
        if (!closed) {
            try {
                file.updateMirror();
            } finally {
                if (Moves.OPEN_FILES_ARE_HELD) {
                    file.release();
                }
            }
        }
    }

    /** Reads the tags that tell this campaign and its characters from namesakes. */
    public synchronized <T> T identities(Function<Identities, T> reading) {
        return file.reading(journal -> reading.apply(journal.identities()));
    }

    public CommandResult execute(String line) {
        return execute(Request.of(line));
    }

    /** Plays a request. It is on disk when this returns. */
    public synchronized CommandResult execute(Request request) {
        CommandResult result;
        try {
            result = file.writing(journal -> {
                if (isStale(request)) {
                    throw stale();
                }
                return new RequestHandler(journal, request).carryOut(() -> look(journal));
            });
        } catch (RuntimeException | Error e) {
            latest = null;
            throw e;
        }
        file.clearNotice();
        return file.backUp().map(result::withWarning).orElse(result);
    }

    /**
     * Whether a request names a revision that has passed. Players' acts do not count, since the GM's command means the
     * same after them. They do for {@code recover}, which would drop them unseen.
     */
    public synchronized boolean isStale(Request request) {
        if (request.revision().isEmpty()) {
            return false;
        }
        long named = request.revision().getAsLong();
        return file.reading(journal -> named != file.revision()
                && (named > file.revision() || named < file.revisionBeforeActs() || request.gives("recover")));
    }

    /**
     * Plays a player's own act. No backup is made. One takes time, and secret commands affect when it is due, so
     * the delay would leak them.
     */
    public synchronized ActResult execute(PlayerRequest request) {
        return PlayerRequestHandler.carryOut(file, request);
    }

    /** What the player of the character with this id may do now; empty if nothing. */
    public synchronized Optional<AllowedActs> allowedActs(String id) {
        return file.reading(journal -> AllowedActs.of(journal, look(journal).world(), id));
    }

    public synchronized void letPlayersKeepHitPoints(boolean allowed) {
        file.writing(journal -> {
            journal.playerActs().allow(allowed);
            return true;
        });
    }

    /** The refusal of a request that names a revision which has passed. */
    public static Refusal stale() {
        return new Refusal(
                "The campaign has moved on since this was sent, so nothing was done.",
                "Look again, and repeat it if it is still wanted.");
    }

    /** Grows with every change, whoever made it. Secret changes count, so it is not for players. */
    public synchronized long revision() {
        return file.reading(journal -> file.revision());
    }

    /** For the GM: that another version has taken the file's place, and is now in play. It lasts until the next command. */
    public synchronized Optional<String> fileNotice() {
        return file.reading(journal -> file.notice());
    }

    public synchronized Snapshot snapshot() {
        return file.reading(this::look);
    }

    /** Makes several readings with no command between them, from any thread or program. Commands wait, so be brief. */
    public synchronized <T> T atOneMoment(Supplier<T> readings) {
        return file.reading(journal -> readings.get());
    }

    private Snapshot look(Journal journal) {
        long revision = file.revision();
        if (latest == null || latest.revision() != revision) {
            Journal.Move move = journal.present();
            State state = journal.state(move.step());
            Map<String, DiceMode> dice = new TreeMap<>();
            for (Creature creature : state.world().creatures()) {
                if (state.players().containsKey(creature.id())) {
                    dice.put(creature.name(), state.player(creature.id()).mode());
                }
            }
            PlayerActs acts = journal.playerActs();
            latest = new Snapshot(
                    revision,
                    state.world(),
                    state.asks(),
                    state.waiting() == null ? "" : state.waiting().line(),
                    state.rolled(),
                    state.stop(),
                    Collections.unmodifiableMap(dice),
                    move.label(),
                    move.next() == 0 ? "" : journal.move(move.next()).label(),
                    new Phones(
                            acts.areAllowed(), acts.latest(), acts.receipt(move).orElse(null)));
        }
        return latest;
    }

    /** The last chunks before the one with this id, enough to hold so many lines, oldest first. */
    public synchronized List<LogChunk> log(LogFilter filter, long before, int lines) {
        return file.reading(journal -> journal.log().page(byId(filter, journal), 0, before, true, lines));
    }

    /**
     * Walks back through the instants at which time stood still, for as long as the last world at each passes the
     * test. Returns the earliest world that passed.
     */
    public synchronized Optional<World> earliest(Predicate<World> test) {
        return file.reading(journal -> {
            Optional<World> found = Optional.empty();
            Optional<Long> step = journal.lastBefore(
                    journal.head().id(), look(journal).world().now());
            while (step.isPresent()) {
                World world = journal.state(step.get()).world();
                if (!test.test(world)) {
                    break;
                }
                found = Optional.of(world);
                step = journal.lastBefore(step.get(), world.now());
            }
            return found;
        });
    }

    /** As {@link #log}, but the first chunks after an id. */
    public synchronized List<LogChunk> logAfter(LogFilter filter, long after, int lines) {
        return file.reading(journal -> journal.log().page(byId(filter, journal), after, Long.MAX_VALUE, false, lines));
    }

    private LogFilter byId(LogFilter filter, Journal journal) {
        return filter.who().isEmpty()
                ? filter
                : new LogFilter(idOf(filter.who(), journal), filter.from(), filter.to(), filter.command());
    }

    /** The id of whoever has this name now, or else had it last. If nobody has had it, an unused id. */
    private String idOf(String name, Journal journal) {
        World world = look(journal).world();
        return world.find(name)
                .map(Creature::id)
                .or(() -> journal.log().lastCalled(name))
                .orElseGet(() -> world.newId(name));
    }

    /** Whether the log tells of anyone by this name, in the party still or not. */
    public synchronized boolean mentions(String name) {
        return file.reading(journal -> journal.log().lastCalled(name).isPresent());
    }

    /** The last lines that a character's player was told before the one with this number, oldest first. */
    public synchronized List<PlayerLogLine> told(String name, long before, int lines) {
        return file.reading(journal -> journal.log().told(idOf(name, journal), before, lines));
    }

    /** The lines that were told to the players of any of these ids, newest first, after skipping so many. */
    public synchronized List<Event> toldAny(Set<String> ids, int skipped, int lines) {
        return file.reading(journal -> journal.log().toldAny(ids, skipped, lines));
    }

    public synchronized List<AbandonedBranch> abandoned() {
        return file.reading(Journal::abandoned);
    }

    /** Gives the whole campaign, secrets and all, as lines of JSON. */
    public synchronized void export(Consumer<String> lines) {
        new Export(file, lines).write();
    }

    /** A value kept in the file, but outside undo, the revision and {@code export}. */
    public synchronized Optional<String> setting(String key) {
        return file.reading(journal -> journal.setting(key));
    }

    /** Keeps a value, or with null drops it. */
    public synchronized void setting(String key, @Nullable String value) {
        file.writing(journal -> {
            journal.setting(key, value);
            return true;
        });
    }

    /** The options of the most recent exposure to a hazard, by name and as they were typed. */
    public synchronized Map<String, String> lastOptions(String hazard) {
        return file.reading(journal -> new LastExposures(journal).options(hazard));
    }

    /** The hazards that anyone was last exposed to, the latest first. */
    public synchronized List<String> lastExposed() {
        return file.reading(journal -> new LastExposures(journal).hazards());
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (watcher != null) {
            watcher.close();
        }
        file.close();
    }
}
