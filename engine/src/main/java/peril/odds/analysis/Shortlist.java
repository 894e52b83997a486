package peril.odds.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import peril.odds.result.Estimate;

/** The values of a tuning that a first, rough sample cannot rule out. */
final class Shortlist {
    private Shortlist() {}

    /** The indexes within {@code reach} of the nearest to the goal, of where the goal is crossed, or of one in doubt. */
    static List<Integer> of(List<Estimate> estimates, Goal goal, int reach) {
        int nearest = IntStream.range(0, estimates.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.abs(estimates.get(i).figure() - goal.figure())))
                .orElseThrow();
        NavigableSet<Integer> likely = new TreeSet<>(List.of(nearest));
        for (int i = 0; i < estimates.size(); i++) {
            Estimate estimate = estimates.get(i);
            boolean crosses = i > 0
                    && (estimate.figure() > goal.figure())
                            != (estimates.get(i - 1).figure() > goal.figure());
            // Values at which the outcome was never seen are all equally in doubt, so only the nearest is tried again.
            if (crosses || (estimate.figure() > 0 && goal.isInDoubt(estimate, estimate))) {
                likely.add(i);
            }
        }
        return IntStream.range(0, estimates.size())
                .filter(i -> estimates.get(i).isExact()
                        || !likely.subSet(i - reach, true, i + reach, true).isEmpty())
                .boxed()
                .toList();
    }
}
