package peril.journey;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.dice.Secrecy;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Hazard;
import peril.text.English;
import peril.text.Fault;
import peril.units.Clock;
import peril.units.Durations;

/**
 * The hunger or thirst that meals start and stop. If someone goes without again within three days of a meal, the
 * clock continues from where it stopped.
 */
public final class GoingWithout {
    private static final String SOURCE = "meals";
    private static final long REMEMBERED = 3 * Durations.DAY;

    /**
     * Hunger or thirst that a meal has stopped, with the seconds that were left on its clock.
     *
     * @param harmStays whether the meal was only half a share of water, so that the harm remains
     */
    public record Paused(Course.Running running, long left, boolean harmStays) implements Course {
        @Override
        public Modifiers modifiers(Sheet sheet, double reach) {
            return harmStays ? running.modifiers(sheet, reach) : Modifiers.NONE;
        }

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
        Optional<Fault> obstacle = exposure.obstacle(step.body().sheet());
        if (first && obstacle.isPresent()) {
            step.body().aside(voice -> "Skipped. " + obstacle.get());
        }
        if (step.agenda().find(hazard.id()) != null || obstacle.isPresent()) {
            return;
        }
        if (step.agenda().entries().stream().allMatch(entry -> paused(entry, hazard) == null)) {
            Exposures.begin(step, exposure, Clock.NEVER);
            return;
        }
        resume(step, hazard, past -> true);
        step.body().about(hazard.id(), Secrecy.NAMED);
        step.body().tell(voice -> English.capital(voice.cause()) + " takes up where it stood.");
    }

    private static @Nullable Paused paused(Entry entry, Hazard hazard) {
        return entry.course() instanceof Paused past && past.cause().equals(hazard.id()) ? past : null;
    }

    private static void resume(CreatureStep step, Hazard hazard, Predicate<Paused> which) {
        step.set(step.agenda().map(entry -> {
            Paused past = paused(entry, hazard);
            if (past == null || !which.test(past)) {
                return entry;
            }
            Course.Running running = past.running;
            return new Entry(
                    past.harmStays
                            ? running
                            : new Course.Running(
                                    running.exposure(), running.progress().withGiven(0)),
                    past.left == Clock.NEVER ? Clock.NEVER : step.now() + past.left,
                    Clock.NEVER);
        }));
    }

    /** Stops its clock and keeps its harm, unless the GM began it. */
    public static void pause(CreatureStep step, Hazard hazard) {
        if (step.agenda().entries().stream().anyMatch(entry -> isOwn(entry, hazard))) {
            step.set(step.agenda().map(entry -> isOwn(entry, hazard) ? memory(entry, step.now(), true) : entry));
            step.body().about(hazard.id(), Secrecy.NAMED);
            step.body()
                    .tell(voice -> English.capital(voice.cause()) + " is paused. Its harm stays until a whole share.");
        }
    }

    /** Ends it, unless the GM began it. */
    public static void end(CreatureStep step, Hazard hazard) {
        if (step.agenda().find(hazard.id()) == null) {
            resume(step, hazard, Paused::harmStays);
        } else {
            step.set(step.agenda().without(entry -> paused(entry, hazard) != null && entry.until() == Clock.NEVER));
        }
        List<Entry> memories = step.agenda().entries().stream()
                .filter(entry -> isOwn(entry, hazard))
                .map(entry -> memory(entry, step.now(), false))
                .toList();
        if (!memories.isEmpty()) {
            Exposures.leave(step, hazard.id());
            memories.forEach(memory -> step.set(step.agenda().plus(memory)));
        }
    }

    private static boolean isOwn(Entry entry, Hazard hazard) {
        return entry.runs(hazard.id())
                && ((Course.Running) entry.course()).exposure().source().equals(SOURCE);
    }

    private static Entry memory(Entry entry, long now, boolean harmStays) {
        long left = entry.due() == Clock.NEVER ? Clock.NEVER : entry.due() - now;
        // One second is added because things that run out at dawn do so before that dawn's meal.
        return new Entry(
                new Paused((Course.Running) entry.course(), left, harmStays),
                Clock.NEVER,
                harmStays ? Clock.NEVER : now + REMEMBERED + 1);
    }
}
