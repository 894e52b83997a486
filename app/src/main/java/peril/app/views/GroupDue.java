package peril.app.views;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import peril.group.Group;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Climate;
import peril.hazard.Creature;
import peril.route.March;
import peril.route.Travel;
import peril.text.English;
import peril.units.Clock;
import peril.units.Measure;
import peril.world.World;

/** What falls due for a whole group: its road, its weather and camp, its meal and its mingling. */
final class GroupDue {
    private GroupDue() {}

    /** Those of one instant are in the order of play. A group with nobody alive has none. */
    static List<DueEvent> of(Group group, World world) {
        List<Creature> living = world.members(group.name()).stream()
                .filter(member -> !member.vitals().isDead())
                .toList();
        if (living.isEmpty()) {
            return List.of();
        }
        List<DueEvent> due = new ArrayList<>();
        String whom = " for " + group.name();
        Travel.of(group)
                .upcoming()
                .forEach(
                        coming -> due.add(DueEvent.forParty(coming.at(), world, coming.cause(), coming.what() + whom)));
        Climate climate = group.climate();
        Climate today = group.today();
        if (today != null) {
            due.add(daily(
                    Climate.DUSK,
                    world,
                    "weather",
                    "Night falls" + whom + ": " + Measure.TEMPERATURE.say(today.night())));
        }
        if (climate != null) {
            String day = Measure.TEMPERATURE.say(climate.day())
                    + (climate.varies() == null ? "" : ", varying by " + climate.varies());
            due.add(daily(Clock.DAWN, world, "weather", "Day breaks" + whom + ": " + day));
        }
        due.addAll(HoursDue.of(group, living, world));
        if (living.stream().anyMatch(member -> world.mayGoWithout(member.sheet()))) {
            due.add(daily(Clock.DAWN, world, "meals", "A meal" + whom + ": " + shares(group, world)));
        }
        if (group.meets() > 0) {
            due.add(daily(Clock.DAWN, world, "mingling", "Mingling in " + group.name()));
        }
        March march = March.of(group);
        if (march != null && march.seconds() > 0) {
            due.add(daily(march.from(), world, March.CAUSE, "A day's march begins" + whom));
        }
        return due;
    }

    /** "2 food, 2 water (1 short)". */
    private static String shares(Group group, World world) {
        String counted = Stores.PROVISIONS.stream()
                .filter(group::counts)
                .map(thing -> Supply.of(world.scene(group), thing))
                .filter(supply -> supply.eachDay() > 0)
                .map(supply -> English.decimal(supply.eachDay()) + " " + supply.thing()
                        + (supply.count() < supply.eachDay()
                                ? " (" + English.decimal(supply.eachDay() - supply.count()) + " short)"
                                : ""))
                .collect(Collectors.joining(", "));
        return counted.isEmpty() ? "someone goes without" : counted;
    }

    private static DueEvent daily(long time, World world, String cause, String what) {
        long at = Clock.next(time, world.now());
        return DueEvent.forParty(at, world, cause, what);
    }
}
