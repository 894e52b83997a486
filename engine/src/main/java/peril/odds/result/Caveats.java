package peril.odds.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.text.Fault;

/**
 * The caveats that a reader needs to understand some odds.
 *
 * @param deadAtStart those who do not count toward anyone's dying
 * @param leftOut for each name that {@code all} skipped, the reasons
 * @param leftAside for each name, the hazards that cannot end, and so were not followed to an end
 * @param unplayed for each hazard, the words in it that are only reminders, and so have no part in the odds
 * @param followedFor the least time for which hazards that cannot end were followed, in seconds; 0 if there is none
 * @param encountersLeftOut the mean number of encounters that have no effect, and so have no part in the odds
 */
public record Caveats(
        List<String> deadAtStart,
        Map<String, List<Fault>> leftOut,
        Map<String, List<String>> leftAside,
        Map<String, List<String>> unplayed,
        long followedFor,
        double encountersLeftOut) {
    public static final Caveats NONE = new Caveats(List.of(), Map.of(), Map.of(), Map.of(), 0, 0);

    /** Those of two questions together. */
    Caveats plus(Caveats other) {
        return equals(other)
                ? this
                : new Caveats(
                        union(deadAtStart, other.deadAtStart),
                        union(leftOut, other.leftOut),
                        union(leftAside, other.leftAside),
                        union(unplayed, other.unplayed),
                        Math.max(followedFor, other.followedFor),
                        Math.max(encountersLeftOut, other.encountersLeftOut));
    }

    public static <T> List<T> union(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    /** The reasons of {@link #leftOut}, as sentences. */
    public Map<String, List<String>> whyLeftOut() {
        Map<String, List<String>> said = new LinkedHashMap<>();
        leftOut.forEach((name, faults) ->
                said.put(name, faults.stream().map(Fault::toString).toList()));
        return said;
    }

    private static <T> Map<String, List<T>> union(Map<String, List<T>> first, Map<String, List<T>> second) {
        Map<String, List<T>> both = new LinkedHashMap<>(first);
        second.forEach((name, more) -> both.merge(name, more, Caveats::union));
        return both;
    }
}
