package peril.odds.result;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import peril.odds.model.CurveSums;

/**
 * One character over time. Times are seconds from the start.
 *
 * @param endings how long it lasts: when they are first clear or dead, once no command for them is left
 */
public record Curves(List<Point> points, List<Ending> endings) {
    /** The chances at one time, and the mean hit points of the living. The {@code fallen} are helpless, down or both. */
    public record Point(
            long after, double dead, double helpless, double down, double fallen, double afflicted, double meanHp) {}

    /** The chances that it ends at exactly this time. */
    public record Ending(long after, double clear, double dead) {}

    /** From weights that add up to {@code whole}: the points from one set of sums, and the endings from another. */
    public static Curves of(List<Long> times, CurveSums atPoints, CurveSums atEndings, double whole) {
        return new Curves(
                IntStream.range(0, times.size())
                        .mapToObj(i -> point(times.get(i), atPoints.point(i)))
                        .toList(),
                atEndings.endings().entrySet().stream()
                        .map(at -> new Ending(at.getKey(), at.getValue().clear / whole, at.getValue().dead / whole))
                        .toList());
    }

    private static Point point(long after, CurveSums.Point seen) {
        double all = seen.dead + seen.alive;
        return new Point(
                after,
                share(seen.dead, all, seen.alive > 0),
                share(seen.helpless, all, seen.dead > 0),
                share(seen.down, all, seen.dead > 0),
                share(seen.fallen, all, seen.dead > 0),
                share(seen.afflicted, all, seen.dead > 0),
                seen.alive == 0 ? 0 : seen.hp / seen.alive);
    }

    private static double share(double weight, double all, boolean inDoubt) {
        return Math.min(weight / all, inDoubt ? Math.nextDown(1.0) : 1);
    }

    /**
     * How long a curve must run to show the whole story. It runs until it has ended with this chance, and until the
     * deaths so far round to the same printed figure as all the deaths do.
     */
    public OptionalLong toldBy(double chance) {
        double all = endings.stream().mapToDouble(Ending::dead).sum();
        double dead = 0;
        for (Ending ending : endings) {
            dead += ending.dead();
            if (Math.round(1e3 * dead) == Math.round(1e3 * all) && Math.round(1e4 * dead) == Math.round(1e4 * all)) {
                return endedBy(chance).stream()
                        .map(ended -> Math.max(ended, ending.after()))
                        .findFirst();
            }
        }
        return OptionalLong.empty();
    }

    /** The time by which it has ended with at least this chance, if it ever has. */
    public OptionalLong endedBy(double chance) {
        double ended = 0;
        for (Ending ending : endings) {
            ended += ending.clear() + ending.dead();
            if (ended >= chance - 1e-12) {
                return OptionalLong.of(ending.after());
            }
        }
        return OptionalLong.empty();
    }
}
