package peril.app.views.redaction;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import peril.app.views.KnownHazard;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.stats.Stat;
import peril.dice.Secrecy;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Scene;
import peril.journey.Sheltered;
import peril.units.Clock;

/** A character as the players know them: their sheet, their wounds and what shows, with nothing that is to come. */
final class RedactedCreature {
    /** The combined effect of everything that is under way, without its causes. */
    private record Effects(Modifiers felt, boolean looksIll) implements Course {
        @Override
        public String cause() {
            return "";
        }

        @Override
        public Modifiers modifiers(Sheet sheet, double reach) {
            return felt;
        }
    }

    private RedactedCreature() {}

    static Creature of(Creature creature, Scene scene) {
        List<Entry> entries = creature.agenda().entries();
        Stream<Course> courses = Stream.of(
                        Stream.of(effects(creature, scene)),
                        knownHazards(entries),
                        entries.stream()
                                .filter(RedactedCreature::isInPlainSight)
                                .map(Entry::course)
                                .map(course -> course instanceof Sheltered own
                                        ? new Sheltered(own.shelter(), own.shared())
                                        : course))
                .flatMap(some -> some);
        return new Creature(
                creature.sheet(),
                creature.vitals(),
                Agenda.of(courses.map(course -> new Entry(course, Clock.NEVER, Clock.NEVER))
                        .toList()));
    }

    /** The courses that are kept as they are, but for their clocks. */
    private static boolean isInPlainSight(Entry entry) {
        return entry.course() instanceof Sheltered
                || (entry.course() instanceof Course.TimedCondition && entry.until() == Clock.NEVER);
    }

    private static Effects effects(Creature creature, Scene scene) {
        Modifiers all = scene.modifiers(creature);
        return new Effects(
                new Modifiers(
                        all.conditions(),
                        all.bonuses().stream().map(Bonus::asKnown).toList(),
                        Modifiers.NONE.limits(),
                        all.handicap(),
                        List.of()),
                creature.looksIll());
    }

    /** Sorted, since the order of play would tell one nameless hazard from another. */
    private static Stream<KnownHazard> knownHazards(List<Entry> entries) {
        return entries.stream()
                .map(Entry::running)
                .filter(Objects::nonNull)
                .filter(running -> running.secrecy() != Secrecy.HIDDEN)
                .map(running ->
                        new KnownHazard(running.secrecy() == Secrecy.NAMED ? running.cause() : "", running.secrecy()))
                .distinct()
                .sorted(Comparator.comparing(KnownHazard::secrecy).reversed());
    }

    /** Someone of whom the players know only the name. */
    static Creature stranger(String name, GameSystem game) {
        return Creature.fresh(Sheet.of(name, game, Map.of(Stat.HP, 1)).withGroup(RedactedWorld.ELSEWHERE));
    }
}
