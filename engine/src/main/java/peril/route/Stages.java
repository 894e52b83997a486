package peril.route;

import peril.creature.Narration;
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

/** The start and the end of a leg, and the end of a day's march. */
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
        Narration.Sentence reaches = voice -> subject(step, voice)
                + (route.hasArrived()
                        ? " arrives" + (ended.to().isEmpty() ? "" : " at " + ended.to())
                        : ended.to().isEmpty() ? " comes to the end of leg " + route.index() : " reaches " + ended.to())
                + ".";
        // Where a nameless leg ends would tell the players how far they have come.
        boolean seen = route.hasArrived() || !ended.to().isEmpty();
        step.announce(
                Route.CAUSE,
                voice -> (seen || voice.gm() ? reaches.in(voice) : "")
                        + (route.hasArrived() ? "" : voice.aside(" Next: " + route.leg() + ".")));
        if (!ended.to().isEmpty()) {
            step.reached(() -> reaches.in(new Narration.Voice(true, Route.CAUSE, true)));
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
            step.announce(
                    March.CAUSE,
                    voice -> subject(step, voice)
                            + (day.marched() == 0
                                    ? " has not marched today"
                                    : " ends the day's march after " + Durations.say(day.marched())
                                            + voice.aside(": " + Miles.say(day.covered())))
                            + voice.aside(route.hasArrived() ? "" : ", with " + route.sayLeft()) + ".");
        }
        if (forages) {
            Foraging.play(step, day, route.leg());
        }
    }

    /** A group's name may itself be a secret. */
    static String subject(GroupStep step, Narration.Voice voice) {
        return voice.gm() ? English.capital(step.group().name()) : "Your group";
    }
}
