package peril.app.web.http;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Roll;
import peril.dice.TooLarge;
import peril.odds.Odds;
import peril.odds.PartyOutlook;
import peril.odds.Precision;
import peril.odds.result.Forecast;
import peril.text.Refusal;
import peril.world.World;

/**
 * The chance of death, if nothing changes, of each character on screen, and their group's chance of arriving. They
 * are worked out in the background, so that no command waits for them.
 */
public final class Outlooks implements AutoCloseable {
    private static final int MOST_AT_ONCE = 50;
    private static final long PAUSE_MILLIS = 50;
    private static final long REDRAW_MILLIS = 150;

    /** {@code fresh} is false while a newer figure is on its way. */
    public record Figure(Odds.Outlook outlook, boolean fresh) {}

    /** The odds up to a group's arrival, whose times are counted {@code from} an instant. */
    public record Road(Forecast forecast, long from, boolean fresh) {}

    private record FoundRoad(long version, Forecast forecast, long from) {}

    /** All that the odds rest on. */
    private record Basis(World world, List<PendingRoll> waiting, String heldUp, List<Roll> rolled) {}

    /** {@code version} counts the changes of basis. */
    private record Found(long version, Odds.Outlook outlook) {}

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Map<String, Found> found = new ConcurrentHashMap<>();
    private final Set<String> asked = new HashSet<>();
    private final Map<String, FoundRoad> roads = new ConcurrentHashMap<>();
    private final Set<String> askedRoads = new HashSet<>();

    /** For the present basis. Only the one thread works with them. */
    private Map<Precision, PartyOutlook> parties = Map.of();

    private final List<Future<?>> work = new ArrayList<>();
    private final Runnable whenFound;
    private @Nullable Basis basis;
    private @Nullable Snapshot source;
    private long version;

    public Outlooks(Runnable whenFound) {
        this.whenFound = whenFound;
    }

    /**
     * What is known so far of those on screen, by name. The rest is begun after a pause, so a quick run of commands
     * starts no work.
     */
    public synchronized Map<String, Figure> of(Snapshot snapshot, List<String> onScreen) {
        follow(snapshot);
        List<String> shown = onScreen.stream().limit(MOST_AT_ONCE).toList();
        List<String> missing =
                shown.stream().filter(name -> !asked.contains(name)).toList();
        if (!missing.isEmpty()) {
            asked.addAll(missing);
            long current = version;
            begin(rough -> {
                List<String> sampled = find(current, rough, missing, true);
                if (!sampled.isEmpty()) {
                    sharpen(current, usual -> find(current, usual, sampled, false));
                }
            });
        }
        Map<String, Figure> figures = new HashMap<>();
        for (String name : shown) {
            Found last = found.get(name);
            if (last != null) {
                figures.put(name, new Figure(last.outlook(), last.version() == version));
            }
        }
        return figures;
    }

    /** What is known so far of a group's way to its arrival. A group that is halted is taken to set out now. */
    public synchronized Optional<Road> onTheRoad(Snapshot snapshot, String group) {
        follow(snapshot);
        if (askedRoads.add(group)) {
            long current = version;
            long now = snapshot.world().now();
            begin(rough -> {
                if (findRoad(current, rough, group, now)) {
                    sharpen(current, usual -> findRoad(current, usual, group, now));
                }
            });
        }
        return Optional.ofNullable(roads.get(group))
                .map(last -> new Road(last.forecast(), last.from(), last.version() == version));
    }

    /** Drops the work that a change has outdated. */
    private void follow(Snapshot snapshot) {
        Basis latest = new Basis(snapshot.world(), snapshot.waiting(), snapshot.heldUp(), snapshot.rolled());
        if (!latest.equals(basis)) {
            basis = latest;
            version++;
            work.forEach(outdated -> outdated.cancel(true));
            work.clear();
            found.keySet().retainAll(asked);
            asked.clear();
            roads.keySet().retainAll(askedRoads);
            askedRoads.clear();
            source = snapshot;
            parties = new EnumMap<>(Precision.class);
        }
    }

    private void begin(Consumer<PartyOutlook> job) {
        schedule(Precision.GLANCE, job, PAUSE_MILLIS);
    }

    /** Queues a more precise figure, behind all the rough ones that are waiting. */
    private synchronized void sharpen(long current, Consumer<PartyOutlook> job) {
        if (current == version) {
            schedule(Precision.USUAL, job, 0);
        }
    }

    private void schedule(Precision precision, Consumer<PartyOutlook> job, long millis) {
        if (thread.isShutdown()) {
            return; // A page may still be loading as the table closes.
        }
        Snapshot snapshot = Objects.requireNonNull(source);
        Map<Precision, PartyOutlook> shared = parties;
        work.add(thread.schedule(
                () -> job.accept(
                        shared.computeIfAbsent(precision, each -> new PartyOutlook(snapshot.startingPoint(), each))),
                millis,
                TimeUnit.MILLISECONDS));
    }

    /** Returns whether it was sampled. */
    private boolean findRoad(long current, PartyOutlook party, String group, long now) {
        try {
            Forecast forecast = party.onTheRoad(group);
            roads.put(group, new FoundRoad(current, forecast, now));
            return !forecast.isExact();
        } catch (TooLarge | Refusal unknowable) {
            roads.remove(group);
            return false;
        } finally {
            whenFound.run();
        }
    }

    /** Returns those whose figures were sampled. Quick figures are shown together, as each showing redraws the pages. */
    private List<String> find(long current, PartyOutlook party, List<String> names, boolean rough) {
        List<String> sampled = new ArrayList<>();
        long shown = System.nanoTime();
        for (String name : names) {
            try {
                Odds.Outlook outlook = party.of(name);
                // Steady a rough figure by the last one, or sampling noise would make it jump and then move back.
                Found last = rough ? found.get(name) : null;
                found.put(name, new Found(current, last == null ? outlook : outlook.steadiedBy(last.outlook())));
                if (!outlook.exact()) {
                    sampled.add(name);
                }
            } catch (TooLarge | Refusal unknowable) {
                found.remove(name);
            }
            if (System.nanoTime() - shown > TimeUnit.MILLISECONDS.toNanos(REDRAW_MILLIS)) {
                whenFound.run();
                shown = System.nanoTime();
            }
        }
        whenFound.run();
        return sampled;
    }

    @Override
    public synchronized void close() {
        thread.shutdownNow();
    }
}
