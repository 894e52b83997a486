package peril.app.web.journey;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import peril.app.web.http.Html;
import peril.app.web.layout.ShownGroup;
import peril.group.Census;
import peril.hazard.Creature;
import peril.units.Clock;

/**
 * How many of a crowd were ill, down and dead over time, as stacked areas in a box {@link #WIDTH} by {@link #HEIGHT}.
 *
 * @param away how many of those counted are now in another group
 */
record EpidemicCurve(List<Census> counts, int away) {
    static final int WIDTH = 600;
    static final int HEIGHT = 100;

    /** From the first dawn at which someone was unwell, until now. */
    static EpidemicCurve of(ShownGroup group) {
        List<Creature> counted = group.group().censusOf(group.world().creatures());
        Census now = Census.of(counted, group.world().scene());
        return new EpidemicCurve(
                Stream.concat(group.group().censuses().stream(), Stream.of(now)).toList(),
                counted.size() - group.members().size());
    }

    /** The top layer first, as each is drawn over the one before. */
    static List<Census.Health> layers() {
        return List.of(Census.Health.DEAD, Census.Health.DOWN, Census.Health.ILL);
    }

    private static int height(Census census, Census.Health top) {
        return layers().subList(layers().indexOf(top), layers().size()).stream()
                .mapToInt(census::count)
                .sum();
    }

    /** The number at the top of the box. */
    int most() {
        return counts.stream()
                .mapToInt(census -> height(census, Census.Health.DEAD))
                .max()
                .orElse(0);
    }

    long from() {
        return counts.get(0).at();
    }

    long to() {
        return counts.get(counts.size() - 1).at();
    }

    boolean isEmpty() {
        return most() == 0 || to() <= from();
    }

    /** An SVG path. A count holds until the next. */
    String area(Census.Health top) {
        StringBuilder path = new StringBuilder("M0 " + HEIGHT);
        int most = most();
        for (Census census : counts) {
            path.append('H').append(WIDTH * (census.at() - from()) / (to() - from()));
            path.append('V').append(HEIGHT - Html.filled(height(census, top), most));
        }
        return path.append('V').append(HEIGHT).append('Z').toString();
    }

    /** "Most ill or down: 85, on day 31. Dead: 40." */
    String summary() {
        Census worst = Collections.max(counts, Comparator.comparingInt(census -> height(census, Census.Health.DOWN)));
        // A day runs from dawn to dawn here, and the census at a dawn closes the day before it.
        long within = worst.at() - Clock.DAWN - (counts.indexOf(worst) < counts.size() - 1 ? 1 : 0);
        return "Most ill or down: " + height(worst, Census.Health.DOWN) + ", on day " + Clock.day(Math.max(0, within))
                + ". Dead: " + counts.get(counts.size() - 1).dead() + "."
                + (away == 0 ? "" : " This includes " + away + " who moved away.");
    }
}
