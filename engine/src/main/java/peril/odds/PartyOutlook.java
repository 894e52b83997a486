package peril.odds;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.hazard.Creature;
import peril.odds.model.PartyScript;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Caveats;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.odds.work.Effort;
import peril.script.Script;
import peril.script.StartingPoint;

/** How each of a party fares if nothing changes. Those whose fates are tied share one sample. For one thread at a time. */
public final class PartyOutlook {
    /** From this chance up, a figure also names its likeliest cause. */
    private static final double HIGH = 0.1;

    private final StartingPoint start;
    private final Precision precision;
    private final Set<String> tied;

    // One shared forecast for each horizon. Those who march are followed to their arrival, and the rest as an outlook.
    private final Map<Query.Horizon, Forecast> together = new EnumMap<>(Query.Horizon.class);
    private final Map<Query.Horizon, Threats> threats = new EnumMap<>(Query.Horizon.class);

    public PartyOutlook(StartingPoint start, Precision precision) {
        this.start = start;
        this.precision = precision;
        this.tied = PartyScript.of(new Script(start, List.of())).tied().keySet();
    }

    public Odds.Outlook of(String name) {
        Creature creature = start.world().creature(name);
        String group = creature.sheet().group();
        Query query = Query.ifNothingChanges(start, group);
        boolean goesDown = Outcome.goesDown(creature.sheet());
        if (tied.contains(creature.id())) {
            Forecast forecast = together.computeIfAbsent(
                    query.horizon(), horizon -> Odds.of(query, precision, effort(), Odds.UNWATCHED));
            CreatureOdds odds = forecast.of(name);
            ArrivalOdds arrival = forecast.arrivals().stream()
                    .filter(each -> query.horizon() == Query.Horizon.ARRIVAL
                            && each.group().equals(group))
                    .findFirst()
                    .orElse(null);
            return outlook(
                    query,
                    creature,
                    odds.dead(),
                    goesDown ? odds.out() : odds.dead(),
                    forecast.caveats(),
                    arrival,
                    forecast.isExact() ? 0 : forecast.trials());
        }
        Estimate dead = Odds.estimate(query, new Outcome(Outcome.DEAD, creature.name()), precision, effort());
        Estimate out =
                goesDown ? Odds.estimate(query, new Outcome(Outcome.OUT, creature.name()), precision, effort()) : dead;
        return outlook(
                query,
                creature,
                dead.figure(),
                out.figure(),
                dead.caveats(),
                null,
                Math.max(dead.trials(), out.trials()));
    }

    /** Up to this group's arrival. If it is marching, this is the sample that its members' figures come from. */
    public Forecast onTheRoad(String group) {
        RoadAhead road = new RoadAhead(start, group);
        Supplier<Forecast> sample = () -> Odds.of(road.after(""), precision, effort(), Odds.UNWATCHED);
        return road.isUnderWay()
                ? together.computeIfAbsent(Query.Horizon.ARRIVAL, horizon -> sample.get())
                : sample.get();
    }

    /** Uses one core, since it runs in the background during a game. */
    private static Effort effort() {
        return Effort.full().on(1);
    }

    private Odds.Outlook outlook(
            Query query,
            Creature creature,
            double dead,
            double out,
            Caveats caveats,
            @Nullable ArrivalOdds arrival,
            int trials) {
        List<String> leftAside = caveats.leftAside().getOrDefault(creature.name(), List.of());
        long within = leftAside.isEmpty() ? 0 : caveats.followedFor();
        return new Odds.Outlook(
                dead,
                out,
                within == 0 ? OptionalLong.empty() : OptionalLong.of(within),
                leftAside,
                arrival,
                out < HIGH
                        ? List.of()
                        : threats.computeIfAbsent(query.horizon(), horizon -> new Threats(query))
                                .to(creature),
                trials);
    }
}
