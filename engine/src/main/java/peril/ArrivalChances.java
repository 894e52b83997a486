package peril;

import java.time.Duration;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import peril.odds.result.ArrivalOdds;

/**
 * Whether a group reaches the end of its route.
 *
 * @param withEveryone the chance that it arrives, and that none of it has died by then who is alive now
 * @param when for each time from now, rounded up to the hour, the chance that it arrives then
 */
public record ArrivalChances(String group, double chance, double withEveryone, SortedMap<Duration, Double> when) {
    static ArrivalChances of(ArrivalOdds odds) {
        SortedMap<Duration, Double> when = new TreeMap<>();
        odds.when().forEach((seconds, chance) -> when.put(Duration.ofSeconds(seconds), chance));
        return new ArrivalChances(
                odds.group(), odds.chance(), odds.withEveryone(), Collections.unmodifiableSortedMap(when));
    }
}
