package peril.odds;

import peril.group.Group;
import peril.group.Stores;
import peril.hazard.Creature;
import peril.odds.model.Termination;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.World;

/** For how long an outlook follows harm that cannot end: a month, unless less would tell the GM more. */
final class OutlookLength {
    private static final int MOST_STEPS = 5000;

    private OutlookLength() {}

    /** In seconds; 0 if the query is no outlook. {@code who} is a name, or empty for the whole party. */
    static long of(Query query, String who) {
        World world = query.script().startingPoint().world();
        return query.horizon() != Query.Horizon.OUTLOOK
                ? 0
                : world.creatures().stream()
                        .filter(creature -> !creature.vitals().isDead())
                        .filter(creature -> who.isEmpty() || UserText.hasKey(creature.name(), UserText.key(who)))
                        .mapToLong(creature -> Math.min(byHarm(creature, world), byStores(creature, world)))
                        .min()
                        .orElse(Query.OUTLOOK_SECONDS);
    }

    /** Harm that comes every round and never kills would take hours to follow for a month. */
    private static long byHarm(Creature creature, World world) {
        boolean often = creature.agenda().entries().stream()
                .anyMatch(entry -> entry.running() != null
                        && entry.until() == Clock.NEVER
                        && entry.due() - world.now() < Durations.HOUR);
        long affordable =
                often ? Termination.timeOf(MOST_STEPS, creature, world.scene(), Query.OUTLOOK_SECONDS) : Clock.NEVER;
        return affordable >= Query.OUTLOOK_SECONDS
                ? Query.OUTLOOK_SECONDS
                : affordable >= Durations.DAY ? Durations.DAY : Durations.HOUR;
    }

    /**
     * For as long as the food and water last, but at least a week. Any longer would tell the GM nothing, since everyone
     * dies once the water is gone.
     */
    private static long byStores(Creature creature, World world) {
        Group group = world.journey().group(creature.sheet().group());
        long days = Stores.PROVISIONS.stream().noneMatch(group::counts)
                ? Long.MAX_VALUE
                : world.supplies(group).stream()
                        .flatMapToLong(supply -> supply.daysLeft().stream())
                        .min()
                        .orElse(Long.MAX_VALUE);
        return Math.max(Durations.WEEK, Math.min(days, Query.OUTLOOK_SECONDS / Durations.DAY) * Durations.DAY);
    }
}
