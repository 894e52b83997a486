package peril.odds.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A group too large to list, with its epidemic curve.
 *
 * @param group the one that they set out in, wherever they go later
 */
public record Crowd(String group, List<CreatureOdds> members, List<Point> points) {
    /** The mean numbers of them at a time, in seconds from the start. The ill have some hazard running, shown or not. */
    public record Point(long after, double ill, double down, double dead) {}

    /** The mean number of them of whom something is true. */
    public double mean(ToDoubleFunction<CreatureOdds> chance) {
        return members.stream().mapToDouble(chance).sum();
    }

    /** Adds up the members' curves. They have the same times, except that some may end with one extra point. */
    public static Crowd of(String group, List<CreatureOdds> members, List<Curves> curves) {
        List<Point> points = new ArrayList<>();
        int most = curves.stream().mapToInt(each -> each.points().size()).max().orElse(0);
        for (int i = 0; i < most; i++) {
            int index = i;
            List<Curves.Point> all = curves.stream()
                    .map(each -> each.points().get(Math.min(index, each.points().size() - 1)))
                    .toList();
            points.add(new Point(
                    all.stream().mapToLong(Curves.Point::after).max().orElseThrow(),
                    all.stream().mapToDouble(Curves.Point::afflicted).sum(),
                    all.stream().mapToDouble(Curves.Point::fallen).sum(),
                    all.stream().mapToDouble(Curves.Point::dead).sum()));
        }
        return new Crowd(group, members, points);
    }
}
