package peril.journey;

import java.util.List;
import peril.hazard.AgendaPart;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposures;

/** "end radiation-sickness", "end poison". The player is told the same whether or not there was anything to end. */
public record EndPart(String what) implements AgendaPart {
    @Override
    public void play(CreatureStep step) {
        List<String> ended = step.agenda().entries().stream()
                .map(Entry::running)
                .filter(running -> running != null && running.is(what))
                .map(Course::cause)
                .distinct()
                .toList();
        if (ended.isEmpty()) {
            step.body().aside(voice -> "There is no " + what.replace('-', ' ') + " to end.");
        }
        ended.forEach(hazard -> Exposures.leaveUnseen(step, hazard));
    }

    @Override
    public String toString() {
        return "end " + what;
    }

    @Override
    public boolean canBeFelt() {
        return false;
    }
}
