package peril.odds.result;

import java.util.OptionalLong;
import java.util.SortedMap;

/**
 * Whether a group's store of something lasts. It runs out when the last of it is used, or someone cannot have their share.
 *
 * @param when for each time, in seconds from the start, the chance that it first runs out then
 */
public record StoreOdds(String group, String thing, double runsOut, SortedMap<Long, Double> when) {
    /** Of the cases in which it runs out, the time by which this share of them have. */
    public OptionalLong by(double share) {
        return TimeChances.by(when, share * runsOut);
    }
}
