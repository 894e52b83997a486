package peril.odds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import peril.odds.model.PartyScript;
import peril.odds.party.GroupEvents;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.TimeChances;
import peril.units.Durations;

/** Counts the trials in which each group arrives, and when. */
final class ArrivalSums {
    private final PartyScript party;
    private final Map<String, Map<Long, Integer>> counts = new TreeMap<>();
    private final Map<String, Integer> withEveryone = new HashMap<>();
    private long encountersLeftOut;

    ArrivalSums(PartyScript party) {
        this.party = party;
    }

    synchronized void add(GroupEvents trial) {
        encountersLeftOut += trial.encountersLeftOut;
        trial.arrivals.forEach((group, arrived) -> {
            long hour = -Math.floorDiv(-arrived.at(), Durations.HOUR) * Durations.HOUR;
            counts.computeIfAbsent(group, missing -> new HashMap<>()).merge(hour, 1, Integer::sum);
            withEveryone.merge(group, arrived.withEveryone() ? 1 : 0, Integer::sum);
        });
    }

    /** For each group that the script gives a route, and any other that has arrived. */
    List<ArrivalOdds> odds(int trials) {
        return Stream.concat(party.destinations().keySet().stream(), counts.keySet().stream())
                .distinct()
                .map(group -> {
                    Map<Long, Integer> seen = counts.getOrDefault(group, Map.of());
                    return new ArrivalOdds(
                            group,
                            party.destinations().getOrDefault(group, ""),
                            (double) seen.values().stream()
                                            .mapToInt(Integer::intValue)
                                            .sum()
                                    / trials,
                            (double) withEveryone.getOrDefault(group, 0) / trials,
                            TimeChances.of(seen, trials));
                })
                .toList();
    }

    double meanEncountersLeftOut(int trials) {
        return (double) encountersLeftOut / trials;
    }
}
