package peril.journey;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.rules.Conditions;
import peril.creature.stats.Track;
import peril.hazard.AgendaPart;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposures;
import peril.hazard.HeldHarm;
import peril.units.Clock;

/** "remove poisoned", as a part of an effect. Of "remove poisoned or blinded", the first that they have is ended. */
public record RemovePart(List<Condition> choices) implements AgendaPart {
    @Override
    public void play(CreatureStep step) {
        Body body = step.body();
        choices.stream()
                .map(choice -> choice.in(body.sheet().game()))
                .filter(choice -> Conditions.value(body, choice.id()) > 0)
                .findFirst()
                .ifPresent(condition -> remove(step, condition));
    }

    private static void remove(CreatureStep step, Condition condition) {
        Body body = step.body();
        String id = condition.id();
        for (Entry entry : step.agenda().entries()) {
            Course.Running running = entry.running();
            if (running != null
                    && running.mechanism()
                            .restsOn(condition, running.progress(), body.sheet().game())) {
                Exposures.leave(step, running.cause());
            }
        }
        Set<Long> ends = step.agenda().entries().stream()
                .filter(entry -> isTimed(entry) && entry.course().cause().equals(id))
                .map(Entry::until)
                .filter(until -> until != Clock.NEVER && condition.definition().sustains())
                .collect(Collectors.toSet());
        step.set(step.agenda()
                .without(entry ->
                        isTimed(entry) && (entry.course().cause().equals(id) || ends.contains(entry.until()))));
        // Whatever hazard still holds it gives it again when it next lands.
        body.lift(id);
        Track track = body.sheet().game().conditionTrack(id);
        if (track != null) {
            Conditions.setLevel(body, track, 0);
        }
        HeldHarm.trim(step, id);
    }

    private static boolean isTimed(Entry entry) {
        return entry.course() instanceof Course.TimedCondition;
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return false;
    }

    @Override
    public String toString() {
        return choices.stream().map(Condition::id).collect(Collectors.joining(" or ", "remove ", ""));
    }
}
