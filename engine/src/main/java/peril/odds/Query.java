package peril.odds;

import java.util.List;
import peril.odds.model.PartyScript;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.units.Durations;
import peril.world.Command;
import peril.world.UntilArrival;

/**
 * What odds are wanted.
 *
 * @param curves whether to follow each character over time too
 */
public record Query(Script script, Horizon horizon, boolean curves) {
    /** How far each character is followed. */
    public enum Horizon {
        /** To the script's end. */
        END,
        /** Past it, until they are not dying and no hazard that can end is left. If none can end, it is refused. */
        CLEAR,
        /** As {@link #CLEAR}, but harm that cannot end is followed for {@link Query#OUTLOOK_SECONDS}, or less: see {@link Caveats#followedFor}. */
        OUTLOOK,
        /** Past it, until each group that is marching then has arrived, or can get no further. */
        ARRIVAL
    }

    public static final long OUTLOOK_SECONDS = 30 * Durations.DAY;

    public Query(Script script, boolean untilClear, boolean curves) {
        this(script, untilClear ? Horizon.CLEAR : Horizon.END, curves);
    }

    /** What comes of it if no further command is given. While a group marches, that is up to its arrival. */
    public static Query ifNothingChanges(StartingPoint startingPoint) {
        return new Query(
                new Script(startingPoint, List.of()),
                UntilArrival.isAhead(startingPoint.world()) ? Horizon.ARRIVAL : Horizon.OUTLOOK,
                false);
    }

    /** The same, for someone in this group. Another group's arrival does not matter to them. */
    public static Query ifNothingChanges(StartingPoint startingPoint, String group) {
        boolean marching =
                UntilArrival.isOnItsWay(startingPoint.world().journey().group(group));
        return new Query(new Script(startingPoint, List.of()), marching ? Horizon.ARRIVAL : Horizon.OUTLOOK, false);
    }

    /** The same question, with any wait for an arrival as the script's last line. */
    Query withoutArrival() {
        return horizon != Horizon.ARRIVAL
                ? this
                : new Query(
                        script.then(
                                "the march to arrival",
                                PartyScript.of(script).end(),
                                world -> Command.Advance.of(world.now() + UntilArrival.LONGEST, true, true)),
                        Horizon.END,
                        curves);
    }

    /**
     * If the query runs until all is over, and its script leaves a group marching, it runs until they arrive
     * instead.
     */
    public Query toAnyArrival() {
        return untilClear() && UntilArrival.isAhead(PartyScript.of(script).end())
                ? new Query(script, Horizon.ARRIVAL, curves)
                : this;
    }

    public boolean untilClear() {
        return horizon != Horizon.END;
    }

    public Query withCurves(boolean wanted) {
        return new Query(script, horizon, wanted);
    }
}
