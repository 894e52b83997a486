package peril.odds.result;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.SortedMap;
import peril.units.Durations;

/**
 * Whether a group reaches the end of its route, and when.
 *
 * @param place the name of that end; may be empty
 * @param withEveryone the chance that it arrives, and that none of it has died by then who was alive at the start
 * @param when for each time, in seconds from the start and rounded up to the hour, the chance that it arrives then
 */
public record ArrivalOdds(
        String group, String place, double chance, double withEveryone, SortedMap<Long, Double> when) {
    /** Of the cases in which it arrives, the time by which this share of them have. */
    public OptionalLong by(double share) {
        return TimeChances.by(when, share * chance);
    }

    /** Of the cases in which it arrives; empty if there is none. */
    public OptionalDouble meanDays() {
        double seconds = when.entrySet().stream()
                .mapToDouble(at -> at.getKey() * at.getValue())
                .sum();
        return when.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(seconds / chance / Durations.DAY);
    }
}
