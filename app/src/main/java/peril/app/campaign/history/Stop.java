package peril.app.campaign.history;

import java.util.List;
import peril.play.StopReason;
import peril.units.Durations;
import peril.world.World;

/**
 * Why time stopped.
 *
 * @param causes the most urgent first; empty once none is true any more
 * @param left the seconds that {@code continue} would play; 0 if the stop fell on the last instant
 * @param toArrival whether it would play them only until every marching group has arrived
 */
public record Stop(List<StopReason> causes, long left, boolean toArrival) {
    public Stop(List<StopReason> causes, long left) {
        this(causes, left, false);
    }

    /** "3 hours", or "the way to arrival". */
    public String sayLeft() {
        return toArrival ? "the way to arrival" : Durations.say(left);
    }

    /** The causes in the GM's words. */
    public List<String> reasons() {
        return causes.stream().map(StopReason::text).toList();
    }

    /** With only the causes that still hold in this world. */
    public Stop in(World world) {
        return new Stop(StopReason.current(causes, world), left, toArrival);
    }
}
