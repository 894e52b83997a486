package peril.creature;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import peril.creature.stats.Ability;

/**
 * The limits that running hazards put on a creature's recovery.
 *
 * @param wasting abilities that do not heal naturally
 * @param held for each condition, how many levels only the GM can remove; under the key {@link #DAMAGE}, how many
 *     hit points
 * @param meal what they had to eat at the last dawn
 */
public record RecoveryLimits(Set<Limit> limits, Set<Ability> wasting, Map<String, Integer> held, Meal meal) {
    static final RecoveryLimits NONE = after(Meal.FULL);
    public static final String DAMAGE = "damage";

    /** The key in {@code held} for hit points that magic heals but rest does not. */
    public static final String DAMAGE_FROM_REST = "damage from rest";

    /**
     * The key in {@code held} for the part of a lowered hit point maximum that rest does not restore. It is also a
     * track's id.
     */
    public static final String MAXIMUM = "max-hp-lost";

    /** The limits that are simply on or off. */
    public enum Limit {
        /** Rest heals no hit points. */
        NO_HEALING,
        /** A nightly or a long rest mends nothing. */
        NO_REST,
        /** A rest is not bed rest, whatever their habit. */
        NO_BED,
        /** Hit Dice heal half as much. */
        HALF_HIT_DICE,
        /** Nothing at all heals hit points. */
        NO_HIT_POINTS,
        /** A short rest gives nothing. */
        NO_SHORT_REST,
        /** A nightly or a long rest gives nothing, not even Hit Dice. */
        NO_LONG_REST,
        /** Hunger or thirst is running. */
        GOING_WITHOUT,
        /** They hold their breath only while conscious. It spares everyone else from being checked for that. */
        WAKING_BREATH
    }

    /** How a day's food compares with what was wanted. */
    public enum Meal {
        FULL,
        HALF,
        SHORT_OF_TRIPLE
    }

    public static RecoveryLimits of(Limit limit) {
        return new RecoveryLimits(Set.of(limit), Set.of(), Map.of(), Meal.FULL);
    }

    public static RecoveryLimits wasting(Set<Ability> abilities) {
        return new RecoveryLimits(Set.of(), abilities, Map.of(), Meal.FULL);
    }

    public static RecoveryLimits after(Meal meal) {
        return new RecoveryLimits(Set.of(), Set.of(), Map.of(), meal);
    }

    public static RecoveryLimits holding(String what, int amount) {
        return new RecoveryLimits(Set.of(), Set.of(), Map.of(what, amount), Meal.FULL);
    }

    public boolean has(Limit limit) {
        return limits.contains(limit);
    }

    public int held(String what) {
        return held.getOrDefault(what, 0);
    }

    @SuppressWarnings("ReferenceEquality") // Most hazards limit nothing; this spares the copying.
    RecoveryLimits plus(RecoveryLimits other) {
        if (this == NONE || other == NONE) {
            return this == NONE ? other : this;
        }
        Map<String, Integer> amounts = new HashMap<>(held);
        other.held.forEach((what, amount) -> amounts.merge(what, amount, Integer::sum));

        return new RecoveryLimits(
                union(limits, other.limits),
                union(wasting, other.wasting),
                amounts,
                meal == Meal.FULL ? other.meal : meal);
    }

    private static <T> Set<T> union(Set<T> first, Set<T> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return first.isEmpty() ? second : first;
        }
        Set<T> both = new HashSet<>(first);
        both.addAll(second);
        return both;
    }
}
