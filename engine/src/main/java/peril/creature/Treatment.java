package peril.creature;

import org.jspecify.annotations.Nullable;
import peril.creature.stats.Stat;

/**
 * A game's rule for a healer's standing care.
 *
 * @param skill what the healer rolls
 * @param ranks what a success adds, if that is a number on the healer's sheet
 * @param standsForSave whether a check that earns anything passes the save, in place of adding to it
 */
public record Treatment(Stat skill, @Nullable Stat ranks, Rule rule, boolean standsForSave) {
    public Treatment(Stat skill, @Nullable Stat ranks, Rule rule) {
        this(skill, ranks, rule, false);
    }

    /** Rolls the healer's check, and gives the bonus or penalty that it earns on the save to come, if any. */
    @FunctionalInterface
    public interface Rule {
        @Nullable
        Bonus roll(Body patient, Routine.Care care, Target save, int dc);
    }
}
