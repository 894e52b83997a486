package peril.odds.result;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;

/**
 * The odds for one character or object. {@code status} sums to 1, less what is {@code unresolved}. For a character,
 * every other chance is that of being both alive and in that state. A chance is exactly 1 only if it is certain.
 *
 * @param sheet as the script leaves it
 * @param values for each condition that has a value, the chance of each value above 0
 * @param afflicted the chance that some hazard is still running
 * @param out the chance of being dead, down or helpless
 */
public record CreatureOdds(
        Sheet sheet,
        Map<Status, Double> status,
        SortedMap<Integer, Double> hp,
        Map<Ability, SortedMap<Integer, Double>> abilities,
        Map<Ability, SortedMap<Integer, Double>> drain,
        Map<String, Double> conditions,
        Map<String, SortedMap<Integer, Double>> values,
        Map<String, Double> hazards,
        SortedMap<Integer, Double> skillHandicap,
        SortedMap<Integer, Double> statHandicap,
        SortedMap<Integer, Double> hardness,
        double drained,
        double afflicted,
        double out,
        Ever ever,
        double unresolved,
        @Nullable Curves curves) {

    /** The chances of being dying, and of being helpless, at some moment, whatever came after. */
    public record Ever(double dying, double helpless) {}

    public String name() {
        return sheet.name();
    }

    public boolean isObject() {
        return sheet.isObject();
    }

    public double chance(Status of) {
        return status.getOrDefault(of, 0.0);
    }

    public double dead() {
        return chance(Status.DEAD);
    }

    /** Alive and helpless, which the dying are too. */
    public double helpless() {
        return conditions.getOrDefault(Condition.HELPLESS, 0.0);
    }

    /** Alive, with this condition at this value or more. */
    public double atLeast(String condition, int value) {
        SortedMap<Integer, Double> chances = values.getOrDefault(condition, Collections.emptySortedMap());
        return Math.min(
                1,
                chances.tailMap(value).values().stream()
                        .mapToDouble(chance -> chance)
                        .sum());
    }

    /** The mean hit points, with the dead and anyone below 0 as 0, as {@code mean-hp} has it. */
    public double meanHpOfAll() {
        return hp.tailMap(0).entrySet().stream()
                .mapToDouble(entry -> entry.getKey() * entry.getValue())
                .sum();
    }

    boolean isUnharmed() {
        return chance(Status.UP) == 1
                && hp.size() == 1
                && abilities.values().stream().allMatch(scores -> scores.size() == 1)
                && conditions.isEmpty()
                && afflicted == 0
                && ever.helpless() == 0;
    }

    /** The mean hit points of the living; 0 if there are none. */
    public double meanHp() {
        double alive = 0;
        double sum = 0;
        for (Map.Entry<Integer, Double> entry : hp.entrySet()) {
            alive += entry.getValue();
            sum += entry.getKey() * entry.getValue();
        }
        return alive == 0 ? 0 : sum / alive;
    }
}
