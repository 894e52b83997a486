package peril.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import peril.dice.Secrecy;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Hazard;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;

/** The hunger or thirst that meals begin and end. Going without again soon takes it up where it stood. */
public final class GoingWithout {
    private static final String SOURCE = "meals";
    private static final long REMEMBERED = 3 * Durations.DAY;

    /** An exposure that a share has ended, and the seconds that were left on its clock. */
    public record Paused(Course.Running running, long left) implements Course {
        @Override
        public String cause() {
            return running.cause();
        }

        @Override
        public boolean isListed() {
            return false;
        }
    }

    private GoingWithout() {}

    /** Does nothing if they are exposed already. If it cannot befall them, the GM is told why on the {@code first} day. */
    public static void begin(CreatureStep step, Hazard hazard, boolean first) {
        Exposure exposure = hazard.in(step.body().sheet().game()).with(Map.of(Hazard.SOURCE, SOURCE));
        String obstacle = exposure.obstacle(step.body().sheet());
        if (first && !obstacle.isEmpty()) {
            step.body().aside(voice -> "Skipped. " + obstacle);
        }
        if (step.agenda().find(hazard.id()) != null || !obstacle.isEmpty()) {
            return;
        }
        Predicate<Entry> paused =
                entry -> entry.course() instanceof Paused past && past.cause().equals(hazard.id());
        if (step.agenda().entries().stream().noneMatch(paused)) {
            Exposures.begin(step, exposure, Clock.NEVER);
            return;
        }
        step.set(step.agenda()
                .map(entry -> paused.test(entry) && entry.course() instanceof Paused past
                        ? new Entry(
                                new Course.Running(
                                        exposure, past.running.progress().withGiven(0)),
                                past.left == Clock.NEVER ? Clock.NEVER : step.now() + past.left,
                                Clock.NEVER)
                        : entry));
        step.body().about(hazard.id(), Secrecy.NAMED);
        step.body().tell(voice -> English.capital(voice.cause()) + " takes up where it stood.");
    }

    /** Ends it, unless the GM began it. */
    public static void end(CreatureStep step, Hazard hazard) {
        List<Entry> memories = new ArrayList<>();
        for (Entry entry : step.agenda().entries()) {
            Course.Running running = entry.running();
            if (running != null
                    && entry.runs(hazard.id())
                    && running.exposure().source().equals(SOURCE)) {
                long left = entry.due() == Clock.NEVER ? Clock.NEVER : entry.due() - step.now();
                // One second more, since what runs out at a dawn does so before that dawn's meal.
                memories.add(new Entry(new Paused(running, left), Clock.NEVER, step.now() + REMEMBERED + 1));
            }
        }
        if (!memories.isEmpty()) {
            Exposures.leave(step, hazard.id());
            memories.forEach(memory -> step.set(step.agenda().plus(memory)));
        }
    }
}
