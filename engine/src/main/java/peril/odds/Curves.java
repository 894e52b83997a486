package peril.odds;

import java.util.List;
import java.util.OptionalLong;

/**
 * One character over time. Times are seconds from the start.
 *
 * @param endings how long it lasts: when they are first clear or dead, once no command for them is left
 */
public record Curves(List<Point> points, List<Ending> endings) {
    /** The chances at one time, and the mean hit points of the living. */
    public record Point(long after, double dead, double helpless, double afflicted, double meanHp) {}

    /** The chances that it ends at exactly this time. */
    public record Ending(long after, double clear, double dead) {}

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
