package peril.hazard;

import java.util.List;
import java.util.function.Supplier;
import peril.effect.Effect;
import peril.units.Durations;
import peril.units.Hours;

/**
 * What may be met on a leg of a route.
 *
 * @param every the seconds between rolls
 * @param chance something is met if a die of {@code sides} shows at most this
 * @param entries read only when they are wanted, since they may name any hazard
 */
public record EncounterTable(String id, String text, long every, int chance, int sides, Supplier<List<Entry>> entries) {
    /** The weights of one table add up to no more than this, so that one die draws an entry. */
    public static final int MOST_WEIGHT = 1000;

    /**
     * One thing that may be met.
     *
     * @param all whether its effect lands on every living member, and not on one
     * @param effect nothing, if the GM is to play it
     */
    public record Entry(int weight, String text, Hours when, boolean all, Effect effect) {}

    /** "1 in 6 every 6 hours". */
    public String terms() {
        return chance + " in " + sides + " every " + Durations.period(every);
    }
}
