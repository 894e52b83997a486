package peril.creature;

import org.jspecify.annotations.Nullable;
import peril.creature.stats.Stat;

/**
 * A game's rule for a healer's standing care.
 *
 * @param skill what the healer rolls
 * @param ranks what a success adds, if that is a number on the healer's sheet
 */
public record Treatment(Stat skill, @Nullable Stat ranks, Rule rule) {
    /** Rolls the healer's check before a save, and gives the bonus or penalty that it earns, if any. */
    @FunctionalInterface
    public interface Rule {
        @Nullable
        Bonus roll(Body patient, Routine.Care care, Target save, int dc);
    }
}
