package peril;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import peril.odds.result.CreatureOdds;
import peril.text.UserText;

/**
 * The odds for one character or object. The chances in {@code status} add up to 1. For a character, each chance
 * about their state is the chance that they are both alive and in that state. A chance of 0 may be left out of a
 * map.
 *
 * @param status the chance of each status
 * @param hp the chance of each number of hit points
 * @param abilities for each ability from {@code str} to {@code cha}, the chance of each score
 * @param drained the chance of some lasting ability drain
 * @param conditions the chance of having each condition
 * @param hazards the chance that each hazard is still running
 * @param values for each condition that has a value, the chance of each value above 0
 * @param everDying the chance of being dying at some moment, whatever happened afterwards
 * @param everHelpless the chance of being helpless at some moment, whatever happened afterwards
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
