package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.units.Clock;
import peril.units.Durations;

/**
 * Surroundings that also have one effect on a clock of its own, such as fatigue after four hours or a blackout when the
 * air runs out. That clock is a second entry, in one of the stages here.
 *
 * @param during conditions that last for the whole exposure
 */
public record WithDelayedEffect(Surroundings surroundings, Grace delay, Effect effect, List<Condition> during)
        implements Mechanism {
    private static final int WAITING = 10;
    private static final int LANDED = 11;

    private static boolean isOwn(Progress progress) {
        return progress.stage() >= WAITING;
    }

    @Override
    public Stream<Need> needs() {
        return Stream.of(surroundings.needs(), effect.needs(), delay.needs()).flatMap(needs -> needs);
    }

    @Override
    public boolean isSurroundings() {
        return true;
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        boolean fresh = step.agenda().find(exposure.id()) == null;
        surroundings.expose(step, exposure, until);
        if (fresh && !effect.isNothing() && step.agenda().find(exposure.id()) != null) {
            step.start(
                    new Course.Running(exposure, Progress.FRESH.withStage(WAITING)), delay.seconds(step.body()), until);
        }
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        if (!isOwn(progress)) {
            return surroundings.fire(progress, body);
        }
        Symptoms.nameCause(effect, body);
        return new NextFiring(
                surroundings
                        .hold()
                        .land(effect, body, Delivery.GRADUAL, progress)
                        .withStage(LANDED),
                Clock.NEVER);
    }

    @Override
    public void leave(CreatureStep step, Entry entry) {
        if (isOwn(entry.progress())) {
            surroundings.hold().release(step.body(), entry.progress());
        } else {
            surroundings.leave(step, entry);
        }
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        if (!isOwn(progress)) {
            return surroundings.modifiers(progress, sheet, reach).plus(Modifiers.of(during));
        }
        return progress.stage() == LANDED
                ? Modifiers.of(effect.lasting(sheet.game()))
                        .plus(surroundings.hold().modifiers(progress))
                : Modifiers.NONE;
    }

    @Override
    public boolean shows(Progress progress) {
        return isOwn(progress) ? progress.stage() == LANDED : surroundings.shows(progress) || !during.isEmpty();
    }

    @Override
    public long tellingStay() {
        return Math.max(surroundings.tellingStay(), delay.typical());
    }

    @Override
    public long longestInterval(int stage) {
        return surroundings.longestInterval(stage);
    }

    @Override
    public boolean counts(String what) {
        return surroundings.counts(what);
    }

    @Override
    public int lastStage() {
        return surroundings.lastStage();
    }

    @Override
    public String state(Progress progress, Body body) {
        return isOwn(progress) ? "" : surroundings.state(progress, body);
    }

    @Override
    public int mostStreak(int stage) {
        return surroundings.mostStreak(stage);
    }

    @Override
    public int mostCount(int stage) {
        return surroundings.mostCount(stage);
    }

    @Override
    public @Nullable Save save() {
        return surroundings.save();
    }

    @Override
    public List<Condition> marks() {
        return surroundings.schedule().interval() > Durations.ROUND
                ? List.of()
                : Stream.of(surroundings.marks(), effect.lasting(), during)
                        .flatMap(List::stream)
                        .toList();
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>();
        during.forEach(condition -> figures.add(new Figure("While it runs", condition.say())));
        if (!effect.isNothing()) {
            figures.add(new Figure("In time", effect + ", after " + delay));
        }
        figures.addAll(surroundings.figures(game));
        return figures;
    }
}
