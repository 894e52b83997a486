package peril;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import peril.odds.result.CreatureOdds;
import peril.text.UserText;

/**
 * The odds for one character or object. {@code status} sums to 1. A character's other chances are those of being alive and
 * so. A chance of 0 may be left out.
 *
 * @param status the chance of each
 * @param hp the chance of each number of hit points
 * @param abilities for each ability from {@code str} to {@code cha}, the chance of each score
 * @param drained the chance of some lasting ability drain
 * @param conditions the chance of each
 * @param hazards the chance that each is still running
 * @param values for each condition that has a value, the chance of each value above 0
 * @param everDying the chance of being dying at any moment, whatever came after
 * @param everHelpless the same for being helpless
 */
public record Chances(
        Map<Member.Status, Double> status,
        SortedMap<Integer, Double> hp,
        Map<String, SortedMap<Integer, Double>> abilities,
        double drained,
        Map<String, Double> conditions,
        Map<String, Double> hazards,
        Map<String, SortedMap<Integer, Double>> values,
        double everDying,
        double everHelpless) {
    static Chances of(CreatureOdds odds) {
        Map<Member.Status, Double> status = new EnumMap<>(Member.Status.class);
        odds.status().forEach((each, chance) -> status.put(Member.Status.of(each), chance));
        Map<String, SortedMap<Integer, Double>> abilities = new LinkedHashMap<>();
        odds.abilities()
                .forEach((ability, scores) ->
                        abilities.put(UserText.word(ability), Collections.unmodifiableSortedMap(scores)));
        Map<String, SortedMap<Integer, Double>> values = new LinkedHashMap<>();
        odds.values().forEach((id, chances) -> values.put(id, Collections.unmodifiableSortedMap(chances)));
        return new Chances(
                Collections.unmodifiableMap(status),
                Collections.unmodifiableSortedMap(odds.hp()),
                Collections.unmodifiableMap(abilities),
                odds.drained(),
                Collections.unmodifiableMap(odds.conditions()),
                Collections.unmodifiableMap(odds.hazards()),
                Collections.unmodifiableMap(values),
                odds.ever().dying(),
                odds.ever().helpless());
    }

    /** The chance of death. */
    public double dead() {
        return status.getOrDefault(Member.Status.DEAD, 0.0);
    }
}
