package peril;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.odds.result.Forecast;
import peril.text.Spelling;
import peril.text.UserText;

/**
 * The odds for a whole party.
 *
 * @param members each member's odds by name, in the order they were added
 * @param anyoneDies the chance that at least one character who is alive now dies
 * @param deaths the chance of each number of deaths, from 0 up
 * @param leftOut for each character whom a command for {@code all} skipped, the reasons why
 * @param leftAside for each character, the hazards that cannot end, and so were not followed to an end
 * @param arrivals the chances of arriving, for each group that has somewhere to go
 */
public record PartyOdds(
        Map<String, Chances> members,
        double anyoneDies,
        List<Double> deaths,
        Map<String, List<String>> leftOut,
        Map<String, List<String>> leftAside,
        List<ArrivalChances> arrivals) {
    static PartyOdds of(Forecast forecast) {
        Map<String, Chances> members = new LinkedHashMap<>();
        forecast.members().forEach(odds -> members.put(odds.name(), Chances.of(odds)));
        return new PartyOdds(
                Collections.unmodifiableMap(members),
                forecast.anyoneDies(),
                forecast.deaths(),
                Map.copyOf(forecast.caveats().whyLeftOut()),
                Map.copyOf(forecast.caveats().leftAside()),
                forecast.arrivals().stream().map(ArrivalChances::of).toList());
    }

    /** The odds for the character or object of this name, in any letter case. */
    public Chances member(String name) {
        return members.entrySet().stream()
                .filter(member -> UserText.key(member.getKey()).equals(UserText.key(name)))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        Spelling.unknown("person", name, members.keySet()).getMessage()));
    }
}
