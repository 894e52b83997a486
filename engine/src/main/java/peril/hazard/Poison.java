package peril.hazard;

import java.util.List;
import java.util.stream.Stream;
import peril.character.Body;
import peril.character.Effect;
import peril.character.Stat;
import peril.units.Clock;
import peril.units.Durations;

/** One save at once and another after a delay, whatever the first showed. Each dose runs by itself. */
public record Poison(Catching catching, Save save, Effect initial, Effect secondary, long delay) implements Mechanism {
    @Override
    public Stream<Stat> needs() {
        return save.needs(initial, secondary);
    }

    @Override
    public void expose(Ordeal ordeal, Exposure exposure, long until) {
        Body body = ordeal.body();
        if (!catching.reaches(body)) {
            return;
        }
        if (catching.takesHold(body, save)) {
            initial.landAlone(body, save.blow(false));
        }
        if (!secondary.isNothing()) {
            ordeal.start(new Course.Running(exposure, Progress.FRESH), delay, Clock.NEVER);
        }
    }

    @Override
    public Next fire(Progress progress, Body body) {
        if (!save.passes(body, true)) {
            secondary.landAlone(body, save.blow(false));
        }
        return Next.OVER;
    }

    @Override
    public String state(Progress progress, Body body) {
        return "second save to come";
    }

    @Override
    public List<Figure> figures() {
        return List.of(
                catching.figure(),
                new Figure(
                        "Save",
                        save + (secondary.isNothing() ? "" : ", at once and again after " + Durations.say(delay))),
                new Figure("Initial", initial.toString()),
                new Figure("Secondary", secondary.toString()));
    }
}
