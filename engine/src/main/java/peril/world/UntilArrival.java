package peril.world;

import java.util.List;
import peril.group.Group;
import peril.hazard.Creature;
import peril.route.Itinerary;
import peril.route.March;
import peril.route.Travel;
import peril.text.English;
import peril.units.Durations;

/**
 * The goal of {@code advance to arrival}: every marching group has arrived, or has come no nearer for a week.
 *
 * @param since when the advance began, from which that week is counted at the earliest
 */
public record UntilArrival(long since) {
    /** No such advance takes longer. */
    public static final long LONGEST = Durations.YEAR;

    public long latest() {
        return since + LONGEST;
    }

    /** When the goal will be met if no group gets any nearer. That is no later than now if it is met already. */
    public long end(Journey journey, List<Creature> everyone, long now) {
        long end = now;
        for (Group group : journey.groups()) {
            if (isOnItsWay(group) && hasLiving(group, everyone)) {
                end = Math.max(end, stalls(group, now));
            }
        }
        return end;
    }

    public boolean isMetIn(World world) {
        return end(world.journey(), world.creatures(), world.now()) <= world.now();
    }

    /** Whether any group with someone alive in it is on its way. */
    public static boolean isAhead(World world) {
        return world.journey().groups().stream()
                .anyMatch(group -> isOnItsWay(group) && hasLiving(group, world.creatures()));
    }

    /** Whether a group has an order to march, and somewhere to go. */
    public static boolean isOnItsWay(Group group) {
        return March.of(group) != null && !Travel.of(group).route().hasArrived();
    }

    private static boolean hasLiving(Group group, List<Creature> everyone) {
        for (Creature creature : everyone) {
            if (!creature.vitals().isDead() && creature.sheet().group().equals(group.name()) && !creature.isObject()) {
                return true;
            }
        }
        return false;
    }

    private long stalls(Group group, long now) {
        Travel travel = Travel.of(group);
        long known = Math.max(since, travel.motion().gained()) + Durations.WEEK;
        return known > now ? known : Math.max(since, travel.upTo(now).motion().gained()) + Durations.WEEK;
    }

    /** As the advance ends, a sentence for each group that has not arrived. One that everyone has left has none. */
    public List<String> shortfalls(World world) {
        return world.journey().groups().stream()
                .filter(group ->
                        isOnItsWay(group) && !world.members(group.name()).isEmpty())
                .map(group -> English.capital(group.name()) + shortfall(group, world))
                .toList();
    }

    private String shortfall(Group group, World world) {
        Itinerary itinerary = world.itinerary(group);
        String left = itinerary.route().sayLeft();
        if (!hasLiving(group, world.creatures())) {
            return " will never arrive: all are dead, with " + left + ".";
        }
        return stalls(group, world.now()) > world.now()
                ? " has not arrived after a year, with " + left + "."
                : " has come no nearer for a week, because " + itinerary.sayWhyStill() + ". It has " + left + ".";
    }
}
