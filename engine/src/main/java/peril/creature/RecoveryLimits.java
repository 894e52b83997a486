package peril.creature;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import peril.creature.stats.Ability;

/**
 * What running hazards keep from mending.
 *
 * @param stopsHealing whether dawn heals no hit points
 * @param stopsRest whether a night's rest does nothing at all
 * @param wasting abilities that do not heal naturally
 * @param held how many levels of each condition nothing but the GM removes; under {@link #DAMAGE}, how many hit points
 * @param meal what they had to eat at the last dawn
 */
public record RecoveryLimits(
        boolean stopsHealing, boolean stopsRest, Set<Ability> wasting, Map<String, Integer> held, Meal meal) {
    static final RecoveryLimits NONE = new RecoveryLimits(false, false, Set.of(), Map.of());
    public static final String DAMAGE = "damage";

    /** How a day's food compares with what was wanted. */
    public enum Meal {
        FULL,
        HALF,
        SHORT_OF_TRIPLE
    }

    public RecoveryLimits(boolean stopsHealing, boolean stopsRest, Set<Ability> wasting, Map<String, Integer> held) {
        this(stopsHealing, stopsRest, wasting, held, Meal.FULL);
    }

    public static RecoveryLimits after(Meal meal) {
        return new RecoveryLimits(false, false, Set.of(), Map.of(), meal);
    }

    public static RecoveryLimits holding(String what, int amount) {
        return new RecoveryLimits(false, false, Set.of(), Map.of(what, amount));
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
        Set<Ability> abilities = new HashSet<>(wasting);
        abilities.addAll(other.wasting);
        return new RecoveryLimits(
                stopsHealing || other.stopsHealing,
                stopsRest || other.stopsRest,
                abilities,
                amounts,
                meal == Meal.FULL ? other.meal : meal);
    }
}
