package peril.app.views;

import java.util.Optional;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupScene;
import peril.group.GroupStep;
import peril.group.Tie;
import peril.route.MarchDay;
import peril.route.Route;
import peril.route.Travel;
import peril.units.Clock;
import peril.units.Durations;

/**
 * What a group's players know of its route, which is never a distance. It stands for the route once secrets are gone.
 *
 * @param place the next stop, or where they have arrived; may be empty
 * @param marched the seconds on the move in today's march
 * @param midway whether today's march has begun, and has not ended
 */
public record KnownRoute(String place, boolean arrived, long marched, boolean midway) implements GroupCourse.Scheduled {
    /** Empty if the group has no route. */
    public static Optional<KnownRoute> of(Group group, long now) {
        Travel travel = Travel.of(group).upTo(now);
        Route route = travel.route();
        if (route.isEmpty()) {
            return Optional.ofNullable(group.agenda().find(KnownRoute.class));
        }
        MarchDay day = travel.day();
        boolean today = day != null && (day.isOpen() || Clock.day(day.ended()) == Clock.day(now));
        return Optional.of(new KnownRoute(
                route.hasArrived() ? route.destination() : route.nextStop(),
                route.hasArrived(),
                day != null && today ? day.marched() : 0,
                day != null && day.isOpen() && day.marched() > 0));
    }

    /** "Bound for Dry Well; 3 hours marched today". */
    public String say() {
        long minutes = marched - marched % Durations.MINUTE;
        return (arrived ? "Arrived" : place.isEmpty() ? "On the way" : "Bound")
                + (place.isEmpty() ? "" : (arrived ? " at " : " for ") + place)
                + (minutes == 0 ? "" : "; " + Durations.say(minutes) + " marched today");
    }

    @Override
    public Slot slot() {
        return Slot.TRAVEL;
    }

    @Override
    public long next(long now) {
        return Clock.NEVER;
    }

    @Override
    public Tie tie(GroupScene scene) {
        return Tie.NONE;
    }

    @Override
    public void fire(GroupStep step) {
        throw new IllegalStateException("It never falls due");
    }
}
