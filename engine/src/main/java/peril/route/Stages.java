package peril.route;

import java.util.List;
import java.util.function.Supplier;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupStep;
import peril.group.GroupWeather;
import peril.hazard.Climate;
import peril.hazard.EncounterTable;
import peril.hazard.Rulebook;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Miles;

/** The start and the end of a leg, and the end of a day's march. Only the GM is told, since the lines give distances. */
final class Stages {
    private Stages() {}

    /** The group as it enters the leg on which this travel stands. Any new weather is still to be rolled. */
    static Group enter(Group group, Travel travel, Rulebook rulebook) {
        if (travel.route().hasArrived()) {
            return group.with(travel.withEncounterAt(Clock.NEVER));
        }
        return withWeather(
                group.with(withEncounters(travel, rulebook)), travel.route().leg(), rulebook);
    }

    static Travel withEncounters(Travel travel, Rulebook rulebook) {
        EncounterTable table = rulebook.encounters().get(travel.route().leg().encounters());
        return travel.withEncounterAt(
                table == null ? Clock.NEVER : travel.motion().since() + table.every());
    }

    static Group withWeather(Group group, Leg leg, Rulebook rulebook) {
        Climate climate = rulebook.climates().get(leg.weather());
        return climate == null ? group : group.with(new GroupWeather(climate, null));
    }

    static void endLeg(GroupStep step, Travel travel) {
        Leg ended = travel.route().leg();
        Route route = travel.route().at(travel.route().index() + 1, 0);
        Group group = enter(step.group(), travel.with(route), step.rulebook());
        step.set(route.hasArrived() ? group.without(GroupCourse.Slot.MARCH) : group);
        Supplier<String> reaches = () -> subject(step)
                + (route.hasArrived()
                        ? " arrives" + (ended.to().isEmpty() ? "" : " at " + ended.to())
                        : ended.to().isEmpty() ? " comes to the end of leg " + route.index() : " reaches " + ended.to())
                + ".";
        step.tell(
                Route.CAUSE,
                List.of(),
                () -> reaches.get() + (route.hasArrived() ? "" : " Next: " + route.leg() + "."));
        if (!ended.to().isEmpty()) {
            step.reached(reaches);
        }
        if (route.hasArrived()) {
            step.arrived();
        }
    }

    static void endDay(GroupStep step, Travel travel) {
        MarchDay day = travel.today();
        Route route = travel.route();
        boolean forages =
                !day.has(MarchDay.Mark.FORAGED) && !day.march().foragers().isEmpty();
        step.set(step.group()
                .with(travel.with(day.endedAt(step.now())
                        .with(MarchDay.Mark.FORAGED, forages || day.has(MarchDay.Mark.FORAGED)))));
        if (day.march().seconds() > 0 && step.living().length > 0) {
            step.tell(
                    March.CAUSE,
                    List.of(),
                    () -> subject(step)
                            + (day.marched() == 0
                                    ? " has not marched today"
                                    : " ends the day's march after " + Durations.say(day.marched()) + ": "
                                            + Miles.say(day.covered()))
                            + (route.hasArrived() ? "" : ", with " + route.sayLeft()) + ".");
        }
        if (forages) {
            Foraging.play(step, day, route.leg());
        }
    }

    static String subject(GroupStep step) {
        return English.capital(step.group().name());
    }
}
