package peril.creature;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Check;

/** How a game rolls and grades saves and checks. {@link Saves} adds them up, asks for the dice and tells the result. */
public interface RollRules {
    /** The dice, and how they are judged. {@code modifier} is the stat and the counting {@code bonuses} added up. */
    Check check(Body body, Attempt attempt, Check.Role role, int modifier, List<Bonus> bonuses);

    /** What the stat itself adds to a roll. */
    default int base(Body body, Stat stat) {
        int total = body.vitals().total(body.sheet(), stat);
        return stat.kind() == Stat.Category.SCORE ? Ability.modifier(total) : total;
    }

    /** The bonuses and penalties that the game's own conditions give. */
    default List<Bonus> fromConditions(Body body) {
        return List.of();
    }

    /** The penalties that a handicap gives. */
    default List<Bonus> fromHandicap(Handicap handicap) {
        return List.of();
    }

    /** Of the bonuses to one roll, those that count. */
    default List<Bonus> counting(List<Bonus> bonuses) {
        return Bonus.bestOfEachType(bonuses);
    }

    /** Why this save fails without a roll, such as "helpless"; empty if it is rolled. */
    default String failsUnrolled(Body body, Stat stat) {
        return "";
    }

    /** Whether the game's rules look at this condition, beyond what its row in a pack says. */
    default boolean reads(Condition condition) {
        return false;
    }

    /** Whether its saves and checks have four degrees of success. */
    default boolean hasDegrees() {
        return false;
    }

    default boolean hasAdvantage() {
        return false;
    }

    /** How a healer's standing care helps a save; null in a game that has no rule for it. */
    default @Nullable Treatment treatment() {
        return null;
    }

    /** How a dosed poison is met; null in a game that has no rule for it. */
    default @Nullable DoseResistance doseResistance() {
        return null;
    }
}
