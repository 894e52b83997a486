package peril.odds;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.stats.Status;
import peril.dice.Chance;
import peril.dice.SeededDice;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.odds.work.Workers;
import peril.play.Play;
import peril.play.Stepper;
import peril.script.StartingPoint;
import peril.units.Durations;
import peril.world.Command;
import peril.world.UntilArrival;

/** What brings each of a party down if nothing changes, from a few trials of plain play. */
final class Threats implements Stepper {
    private static final int MOST_TRIALS = 60;
    private static final int MOST_STEPS = 40_000;
    private static final int MOST_NAMED = 2;

    /** A cause is named if it is at least this share of the commonest. */
    private static final double COMMON = 0.5;

    /** By id, how many trials each cause ended. */
    private final Map<String, Map<String, Integer>> falls = new HashMap<>();

    /** By id, the hazard that last harmed them in this trial. */
    private final Map<String, String> lastHarm = new HashMap<>();

    private int steps;

    /** A march is followed to its end. Otherwise harm that cannot end is followed as by the query, and the rest for up to a year. */
    Threats(Query query) {
        StartingPoint start = query.script().startingPoint();
        long outlook = OutlookLength.of(query, "");
        long begins = start.world().now();
        for (int trial = 0; trial < MOST_TRIALS && steps < MOST_STEPS; trial++) {
            lastHarm.clear();
            Play play = new Play(start.world(), start.thrown().apply(new SeededDice(trial)), null, this);
            start.unfinished().forEach(play::run);
            if (query.horizon() == Query.Horizon.ARRIVAL) {
                play.run(Command.Advance.of(play.now() + UntilArrival.LONGEST, true, true));
                continue;
            }
            for (long after = 0; after < outlook || (after < Durations.YEAR && isAnyoneIll(play)); ) {
                Workers.stopIfCancelled();
                after = after < outlook ? Math.min(outlook, after + Durations.DAY) : after + Durations.DAY;
                play.run(new Command.Advance(begins + after, true));
            }
        }
    }

    private static boolean isAnyoneIll(Play play) {
        return play.world().creatures().stream()
                .flatMap(creature -> creature.agenda().entries().stream())
                .anyMatch(entry ->
                        entry.running() != null && !entry.running().mechanism().isSurroundings());
    }

    /** The causes that most often bring this creature down, commonest first; none if they never fell. */
    List<String> to(Creature creature) {
        Map<String, Integer> causes = falls.getOrDefault(creature.id(), Map.of());
        int most = causes.values().stream().max(Comparator.naturalOrder()).orElse(0);
        return causes.entrySet().stream()
                .filter(cause -> cause.getValue() >= COMMON * most)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_NAMED)
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    public Creature fire(Creature creature, Due due, Scene scene, Chance chance, @Nullable Narration narration) {
        if (++steps > 2 * MOST_STEPS) {
            // Give up, since a month of harm that comes every round would delay the figure too long.
            return creature.with(Agenda.EMPTY);
        }
        Creature after = Stepper.super.fire(creature, due, scene, chance, narration);
        Course course = due.entry().course();
        if (course instanceof Course.Running && !after.vitals().equals(creature.vitals())) {
            lastHarm.put(creature.id(), course.cause());
        }
        if (!after.vitals().isDead() && after.vitals().status() != Status.DOWN) {
            return after;
        }
        // Whoever bleeds to death died of what struck them down.
        String cause = lastHarm.getOrDefault(creature.id(), course.cause());
        if (after.vitals().status() != creature.vitals().status()) {
            falls.computeIfAbsent(creature.id(), id -> new TreeMap<>()).merge(cause, 1, Integer::sum);
        }
        return after.with(Agenda.EMPTY);
    }

    @Override
    public boolean takesCensus() {
        return false;
    }
}
