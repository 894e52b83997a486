package peril;

import java.time.Duration;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import peril.odds.result.ArrivalOdds;

/**
 * The chances that a group reaches the end of its route.
 *
 * @param withEveryone the chance that it arrives with every member who is alive now still alive
 * @param when the chance of arriving at each time, counted from now and rounded up to the hour
 */
public record ArrivalChances(String group, double chance, double withEveryone, SortedMap<Duration, Double> when) {
    static ArrivalChances of(ArrivalOdds odds) {
        SortedMap<Duration, Double> when = new TreeMap<>();
        odds.when().forEach((seconds, chance) -> when.put(Duration.ofSeconds(seconds), chance));
        return new ArrivalChances(
                odds.group(), odds.chance(), odds.withEveryone(), Collections.unmodifiableSortedMap(when));
    }
}
