package peril.hazard.mechanism;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.dice.Grade;
import peril.dice.Secrecy;
import peril.effect.Effect;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.units.Clock;
import peril.units.Durations;

/** One save at once and another after a delay, whatever the first showed. Each dose runs by itself.
 * Progress: {@code stage} 1 means that a secret dose has been felt. */
public record Poison(Transmission transmission, Save save, Effect initial, Effect secondary, long delay, boolean secret)
        implements Mechanism {
    @Override
    public boolean isSecret() {
        return secret || transmission.isSwallowed() || !initial.canBeFelt();
    }

    @Override
    public Stream<Need> needs() {
        return save.needs(initial, secondary);
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        if (!transmission.reaches(body)) {
            return;
        }
        Grade grade = transmission.noSave() ? Grade.FAILURE : save.roll(body);
        if (!grade.passes()) {
            initial.landAlone(body, save.delivery(false).after(grade));
        }
        if (!secondary.isNothing()) {
            boolean felt = exposure.isSecret() && body.secrecy() != Secrecy.HIDDEN;
            step.start(new Course.Running(exposure, Progress.FRESH.withStage(felt ? 1 : 0)), delay, Clock.NEVER);
        }
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        Grade grade = save.rollTreated(body, true);
        if (!grade.passes()) {
            secondary.landAlone(body, save.delivery(false).after(grade));
        }
        return NextFiring.OVER;
    }

    @Override
    public String state(Progress progress, Body body) {
        return "second save to come";
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        return List.of(
                transmission.figure(),
                new Figure(
                        "Save",
                        save.say(game)
                                + (secondary.isNothing() ? "" : ", at once and again after " + Durations.say(delay))),
                new Figure("Initial", initial.toString()),
                new Figure("Secondary", secondary.toString()));
    }
}
