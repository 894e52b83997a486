package peril.odds;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import peril.hazard.Creature;
import peril.odds.model.PartyScript;
import peril.odds.result.Caveats;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.odds.work.Effort;
import peril.script.StartingPoint;

/** How each of a party fares if nothing changes. Those whose fates are tied share one sample. For one thread at a time. */
public final class PartyOutlook {
    /** From this chance up, a figure says what it fears. */
    private static final double HIGH = 0.1;

    private final Query query;
    private final Precision precision;
    private final Set<String> tied;
    private @Nullable Forecast together;
    private @Nullable Threats threats;

    public PartyOutlook(StartingPoint startingPoint, Precision precision) {
        this.query = Query.ifNothingChanges(startingPoint);
        this.precision = precision;
        this.tied = PartyScript.of(query.script()).tied().keySet();
    }

    public Odds.Outlook of(String name) {
        Creature creature = query.script().startingPoint().world().creature(name);
        boolean goesDown = Outcome.goesDown(creature.sheet());
        if (tied.contains(creature.id())) {
            together = together != null ? together : Odds.of(query, precision, effort(), Odds.UNWATCHED);
            CreatureOdds odds = together.of(name);
            return outlook(creature, odds.dead(), goesDown ? odds.out() : odds.dead(), together.caveats(), false);
        }
        Estimate dead = estimate(Outcome.DEAD, creature);
        Estimate out = goesDown ? estimate(Outcome.OUT, creature) : dead;
        return outlook(creature, dead.figure(), out.figure(), dead.caveats(), dead.isExact() && out.isExact());
    }

    private Estimate estimate(String outcome, Creature creature) {
        return Odds.estimate(query, new Outcome(outcome, creature.name()), precision, effort());
    }

    /** One core, since it is worked out behind a game. */
    private static Effort effort() {
        return Effort.full().on(1);
    }

    private Threats threats() {
        threats = threats != null ? threats : new Threats(query.script().startingPoint(), OutlookLength.of(query, ""));
        return threats;
    }

    private Odds.Outlook outlook(Creature creature, double dead, double out, Caveats caveats, boolean exact) {
        List<String> leftAside = caveats.leftAside().getOrDefault(creature.name(), List.of());
        long within = leftAside.isEmpty() ? 0 : caveats.followedFor();
        return new Odds.Outlook(
                dead,
                out,
                within == 0 ? OptionalLong.empty() : OptionalLong.of(within),
                leftAside,
                out < HIGH ? List.of() : threats().to(creature),
                exact);
    }
}
