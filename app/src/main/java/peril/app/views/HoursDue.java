package peril.app.views;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Hazard;
import peril.hazard.Role;
import peril.journey.Shelter;
import peril.journey.Sheltered;
import peril.journey.Weather;
import peril.units.Clock;
import peril.units.Hours;
import peril.units.Measure;
import peril.world.World;

/** What begins or ends for a group by the hour of day: the weather's hours of heat, and daily shelters. */
final class HoursDue {
    private static final int MOST_NAMED = 3;

    private HoursDue() {}

    static List<DueEvent> of(Group group, List<Creature> living, World world) {
        List<DueEvent> due = new ArrayList<>(weather(group, living, world));
        due.addAll(shelters(group, living, world));
        return due;
    }

    /** It looks no further than dawn, when the weather may be rolled anew. */
    private static List<DueEvent> weather(Group group, List<Creature> living, World world) {
        Map<String, DueEvent> due = new LinkedHashMap<>();
        for (Creature member : living) {
            Weather weather = Weather.on(member.agenda());
            if (weather == null) {
                continue;
            }
            for (Hazard hazard : weather.hazards()) {
                Hours hours = hazard.role().weather();
                long at = hours == null ? Clock.NEVER : hours.nextChange(world.now());
                if (hours == null || at >= Clock.next(Clock.DAWN, world.now()) || due.containsKey(hazard.id())) {
                    continue;
                }
                boolean begins = hours.contains(at);
                double degrees = weather.today().at(begins ? at : at - 1);
                if (Weather.inItsHours(hazard, degrees, member.sheet(), member.agenda()) != null) {
                    String what = "The hours of " + hazard.id().replace('-', ' ') + (begins ? " begin" : " end")
                            + " for " + group.name() + (begins ? ": " + Measure.TEMPERATURE.say(degrees) : "");
                    due.put(hazard.id(), DueEvent.forParty(at, world, Role.WEATHER, what));
                }
            }
        }
        return List.copyOf(due.values());
    }

    /** One line for each shelter, however many share it. */
    private static List<DueEvent> shelters(Group group, List<Creature> living, World world) {
        Map<Hours, Set<String>> sharing = new LinkedHashMap<>();
        for (Creature member : living) {
            for (Entry entry : member.agenda().entries()) {
                if (entry.course() instanceof Sheltered own
                        && own.shelter().hours().nextChange(world.now()) < entry.until()) {
                    sharing.computeIfAbsent(own.shelter().hours(), hours -> new LinkedHashSet<>())
                            .add(member.name());
                }
            }
        }
        List<DueEvent> due = new ArrayList<>();
        sharing.forEach((hours, names) -> {
            long at = hours.nextChange(world.now());
            String whom = names.size() == living.size()
                    ? group.name()
                    : names.size() > MOST_NAMED ? names.size() + " of " + group.name() : String.join(", ", names);
            due.add(DueEvent.forParty(
                    at,
                    world,
                    Shelter.CAUSE,
                    "Daily shelter " + (hours.contains(at) ? "begins" : "ends") + " for " + whom));
        });
        return due;
    }
}
