package peril.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import peril.odds.model.CreatureScript;
import peril.odds.model.CurveSums;
import peril.odds.model.Segment;
import peril.odds.result.Curves;
import peril.odds.sample.Sampler;
import peril.units.Durations;

/** Chooses the times at which curves have points. */
final class Timeline {
    private static final double NEARLY_ALL = 0.995;
    private static final int MOST_EVEN_POINTS = 40;
    private static final int MOST_CROWD_POINTS = 20;
    private static final int MOST_EVENT_POINTS = 40;

    /** An event gets a point if the gap before or after it is this share of the time since the latest command. */
    private static final double LEAST_GAP = 0.1;

    private static final long[] SPACINGS = {
        Durations.ROUND,
        30,
        Durations.MINUTE,
        5 * Durations.MINUTE,
        10 * Durations.MINUTE,
        30 * Durations.MINUTE,
        Durations.HOUR,
        3 * Durations.HOUR,
        6 * Durations.HOUR,
        Durations.DAY,
        2 * Durations.DAY,
        5 * Durations.DAY,
        Durations.WEEK,
        30 * Durations.DAY,
        Durations.YEAR
    };

    private Timeline() {}

    /** How long the curves of a character must run: to the script's end, and until it is nearly always over. */
    static long length(CreatureScript script, CurveSums endings, double whole) {
        return Math.max(
                script.length(),
                Curves.of(List.of(), endings, endings, whole).toldBy(NEARLY_ALL).orElse(0));
    }

    /** Evenly spaced times, and more where things happen faster than those would show. */
    static List<Long> times(CreatureScript script, long length) {
        NavigableSet<Long> times = new TreeSet<>(evenTimes(length, MOST_EVEN_POINTS));
        times.addAll(eventTimes(script, length, spacing(length, MOST_EVEN_POINTS)));
        return List.copyOf(times);
    }

    /**
     * These times, and after them the time by which it has ended with this chance, if that is later than all of them.
     */
    static List<Long> closed(List<Long> times, CurveSums endings, double whole, double chance) {
        long end = Curves.of(List.of(), endings, endings, whole).endedBy(chance).orElse(0);
        return times.isEmpty() || end <= times.get(times.size() - 1)
                ? times
                : Stream.concat(times.stream(), Stream.of(end)).toList();
    }

    static List<Long> forCrowds(long length) {
        return evenTimes(length, MOST_CROWD_POINTS);
    }

    private static List<Long> evenTimes(long length, int most) {
        long spacing = spacing(length, most);
        return LongStream.concat(
                        LongStream.iterate(0, time -> time < length, time -> time + spacing), LongStream.of(length))
                .boxed()
                .toList();
    }

    private static long spacing(long length, int most) {
        return LongStream.of(SPACINGS)
                .filter(each -> length <= each * most)
                .findFirst()
                .orElse((length / most / Durations.YEAR + 1) * Durations.YEAR);
    }

    private static List<Long> eventTimes(CreatureScript script, long length, long spacing) {
        TreeSet<Long> commands = new TreeSet<>(List.of(0L));
        script.segments().stream()
                .filter(segment -> segment.kind() == Segment.Activity.ACT)
                .forEach(segment -> commands.add(segment.until() - segment.origin()));
        List<Long> kept = new ArrayList<>();
        TreeSet<Long> events = new TreeSet<>(Sampler.eventTimes(script).headSet(length, false));
        for (long time : events) {
            long sinceCommand = time - Objects.requireNonNull(commands.floor(time));
            long last = kept.isEmpty() ? 0 : kept.get(kept.size() - 1);
            long next = Objects.requireNonNullElse(events.higher(time), length);
            if (sinceCommand < spacing && Math.max(time - last, next - time) >= LEAST_GAP * sinceCommand) {
                kept.add(time);
            }
        }
        int every = kept.size() / MOST_EVENT_POINTS + 1;
        return IntStream.range(0, kept.size())
                .filter(i -> i % every == 0)
                .mapToObj(kept::get)
                .toList();
    }
}
