package peril.route;

import java.util.ArrayList;
import java.util.List;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.hazard.Rulebook;
import peril.text.English;
import peril.text.Refusal;
import peril.units.Clock;
import peril.units.Miles;

/** What the GM's commands do to a group's route and march. Each gives the group as it is afterwards, or refuses. */
public record RouteEdits(Group group, long now, Rulebook rulebook) {
    private Travel travel() {
        return Travel.of(group).upTo(now);
    }

    /** The route as it stands now. */
    public Route route() {
        return travel().route();
    }

    public Group add(Leg leg) {
        Route route = route();
        if (route.legs().size() >= Route.MOST_LEGS) {
            throw new Refusal("A route holds at most 1,000 legs.", "Drop some, or clear it and begin another.");
        }
        List<Leg> legs = new ArrayList<>(route.legs());
        legs.add(leg);
        return route.hasArrived() ? enter(route.withLegs(legs)) : group.with(travel().with(route.withLegs(legs)));
    }

    /** The leg of this number, counted from 1, which must not lie behind them. */
    public Leg ahead(int number) {
        Route route = route();
        if (number > route.legs().size()) {
            throw new Refusal(
                    "There is no leg " + number + ": the route has "
                            + English.counted(route.legs().size(), "leg") + ".",
                    "Name one that it has.");
        }
        if (number <= route.index()) {
            throw new Refusal("Leg " + number + " is behind them.", "Name a leg ahead, or turn round.");
        }
        return route.legs().get(number - 1);
    }

    public Group change(int number, Leg leg) {
        Leg old = ahead(number);
        Route route = route();
        boolean onIt = number - 1 == route.index();
        if (onIt && leg.length() < route.into()) {
            throw new Refusal(
                    "They are " + Miles.say(route.into()) + " into leg " + number + " already.",
                    "Give at least that distance.");
        }
        List<Leg> legs = new ArrayList<>(route.legs());
        legs.set(number - 1, leg);
        Travel travel = travel().with(route.withLegs(legs));
        Group changed = group.with(
                onIt && !leg.encounters().equals(old.encounters()) ? Stages.withEncounters(travel, rulebook) : travel);
        return onIt && !leg.weather().equals(old.weather()) ? Stages.withWeather(changed, leg, rulebook) : changed;
    }

    public Group drop(int number) {
        Leg unused = ahead(number);
        Route route = route();
        boolean onIt = number - 1 == route.index();
        if (onIt && route.into() > 0) {
            throw new Refusal(
                    "They are " + Miles.say(route.into()) + " into leg " + number + ", so it cannot be dropped.",
                    "Shorten it, or turn round.");
        }
        List<Leg> legs = new ArrayList<>(route.legs());
        legs.remove(number - 1);
        Route next = route.withLegs(legs);
        if (next.isEmpty()) {
            return clear();
        }
        if (next.hasArrived()) {
            return group.with(travel().with(next.after(next.length())).withEncounterAt(Clock.NEVER));
        }
        return onIt ? enter(next) : group.with(travel().with(next));
    }

    /** Puts them so far from the route's start. */
    public Group place(long done) {
        Route route = route();
        // A length in kilometres is shown rounded, and that figure must reach its end.
        if (done > route.length() + Miles.MILE / 200) {
            throw new Refusal("The route is only " + Miles.say(route.length()) + " long.", "Give at most that.");
        }
        Route next = route.after(Math.min(done, route.length()));
        if (route.hasArrived() && next.left() == 0) {
            return group;
        }
        return next.index() == route.index() ? group.with(travel().with(next)) : enter(next);
    }

    public Group back() {
        Route back = route().back();
        if (back.isEmpty()) {
            throw new Refusal(
                    "They are at the start of their route, so there is no way back.",
                    "If they have just turned round, undo that. Otherwise clear the route, or say how far along it they are.");
        }
        return enter(back);
    }

    /** The day's hours are kept, since they still count on any new route. */
    public Group clear() {
        Group halted = halt();
        return halted.with(Travel.of(halted).with(Route.NONE).withEncounterAt(Clock.NEVER));
    }

    public Group march(March march) {
        Travel travel = travel();
        return group.with(march).with(travel.with(MarchDay.ordered(march, now, travel.day())));
    }

    public Group halt() {
        Travel travel = travel();
        MarchDay day = travel.day();
        return group.without(GroupCourse.Slot.MARCH).with(travel.with(day == null ? null : day.endedAt(now)));
    }

    /** A group that has just been made from this one: on the same route, at the same place, and halted. */
    public Group handedTo(Group made) {
        return made.without(GroupCourse.Slot.MARCH).with(Travel.of(halt()));
    }

    private Group enter(Route route) {
        return Stages.enter(group, travel().with(route), rulebook);
    }
}
