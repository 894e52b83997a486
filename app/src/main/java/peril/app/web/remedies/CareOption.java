package peril.app.web.remedies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.forms.RoadChoice;
import peril.creature.Routine;
import peril.creature.Treatment;
import peril.creature.stats.Stat;
import peril.group.Group;
import peril.group.Supply;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.journey.Sheltered;
import peril.odds.RoadAhead;
import peril.play.FirstAider;
import peril.script.StartingPoint;
import peril.script.syntax.Words;
import peril.text.English;
import peril.world.UntilArrival;
import peril.world.World;

/**
 * Something that could be done for a character now, and is not being done.
 *
 * @param note what it costs or needs; may be empty
 * @param line the command that does it
 */
record CareOption(String title, String note, String line) {
    static List<CareOption> all(Creature patient, World world) {
        Routine routine = patient.sheet().routine();
        Group group = world.journey().group(patient.sheet().group());
        List<Creature> helpers = world.members(group.name()).stream()
                .filter(other -> !other.id().equals(patient.id()) && FirstAider.isAble(other, world.scene()))
                .toList();
        String who = Words.quote(patient.name());
        List<CareOption> all = new ArrayList<>();
        // A day with a march is no day in bed.
        if (routine.rest() != Routine.Rest.BED && !UntilArrival.isOnItsWay(group)) {
            all.add(new CareOption("Bed rest", "", "rest " + who + " bed"));
        }
        for (Creature healer : healers(patient, helpers)) {
            all.add(new CareOption(
                    healer.name() + "'s care", "", "treat " + who + " --by " + Words.quote(healer.name())));
        }
        if (routine.aid() == null && !helpers.isEmpty()) {
            all.add(new CareOption("First aid", "From the most skilled, whenever they are dying", "aid " + who));
        }
        for (Supply supply : world.supplies(group)) {
            Item item = world.rulebook().items().get(supply.thing());
            if (item != null && (supply.plenty() || supply.count() >= 1)) {
                all.add(new CareOption(
                        English.capital(item.name()),
                        "In store: " + supply.say(),
                        "use " + who + " " + Words.quote(item.id())));
            }
        }
        boolean indoors = Sheltered.on(patient.agenda()).stream()
                .anyMatch(shelter -> shelter.warms().isEmpty() && !shelter.isDaily());
        if (isInTypedWeather(patient) || (group.climate() != null && !indoors && !UntilArrival.isOnItsWay(group))) {
            all.add(new CareOption("Shelter", "Out of the weather, day and night", "shelter " + who));
        }
        patient.agenda().entries().stream()
                .flatMap(entry -> endOf(entry, who).stream())
                .distinct()
                .forEach(all::add);
        if (UntilArrival.isOnItsWay(group)) {
            all.addAll(onTheRoad(new RoadAhead(StartingPoint.of(world), group.name())));
        }
        return all;
    }

    static List<CareOption> onTheRoad(RoadAhead road) {
        return RoadChoice.all(road).stream()
                .map(choice -> new CareOption(choice.title(), choice.note(), choice.line()))
                .toList();
    }

    /** Whether a typed cold or heat reaches them now, or will each day. */
    private static boolean isInTypedWeather(Creature patient) {
        return patient.agenda().entries().stream()
                .map(Entry::course)
                .map(course -> course instanceof Course.Daily daily
                        ? daily.exposure()
                        : course instanceof Course.Running running ? running.exposure() : null)
                .anyMatch(exposure -> exposure != null
                        && exposure.source().isEmpty()
                        && exposure.hazard().role().weather() != null);
    }

    /**
     * The option that would end this entry. An antidote is offered for any running hazard, and dropped later if it
     * has none.
     */
    private static Optional<CareOption> endOf(Entry entry, String who) {
        if (entry.course() instanceof Course.Daily daily) {
            return Optional.of(leaving(daily.exposure().hazard(), who));
        }
        Course.Running running = entry.running();
        // What the weather or an empty store brings would come straight back.
        if (running == null || !running.exposure().source().isEmpty()) {
            return Optional.empty();
        }
        Hazard hazard = running.exposure().hazard();
        if (hazard.isAction()) {
            return Optional.of(new CareOption(
                    "An end to " + hazard.card().name(),
                    "If they can be cured or freed",
                    "end " + who + " " + Words.quote(hazard.id())));
        }
        return Optional.of(
                running.mechanism().isSurroundings()
                        ? leaving(hazard, who)
                        : new CareOption(
                                "An antidote to " + hazard.card().name(),
                                "If you rule that they have one",
                                "antidote " + who + " " + Words.quote(hazard.id())));
    }

    private static CareOption leaving(Hazard hazard, String who) {
        return new CareOption(
                "An end to " + hazard.card().name(),
                "If they can get out of it",
                "end " + who + " " + Words.quote(hazard.id()));
    }

    /** The most skilled, and the one with the most ranks where ranks count. Nobody else could do much better. */
    private static List<Creature> healers(Creature patient, List<Creature> helpers) {
        Treatment rule = patient.sheet().game().rolls().treatment();
        if (rule == null) {
            return List.of();
        }
        List<Stat> stats =
                Stream.of(rule.skill(), rule.ranks()).filter(Objects::nonNull).toList();
        List<Creature> able = helpers.stream()
                .filter(helper -> stats.stream().allMatch(helper.sheet().stats()::has))
                .filter(helper -> rule.ranks() == null || helper.sheet().get(rule.ranks()) > 0)
                .toList();
        Routine.Care care = patient.sheet().routine().care();
        return stats.stream()
                .flatMap(
                        stat -> able.stream()
                                .max(Comparator.comparingInt(
                                        helper -> helper.sheet().get(stat)))
                                .stream())
                .distinct()
                .filter(healer -> care == null || !care.healer().equals(healer.name()))
                .toList();
    }
}
