package peril.hazard.mechanism;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.effect.Effect;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.text.UserText;
import peril.units.Durations;

/**
 * Held breath, then saves that get harder, then harm every round. Progress: {@code count} is the saves passed, and
 * {@code stage} 1 means that one has failed.
 *
 * @param reprieve the seconds that each success buys
 */
public record Breath(long breath, Save save, int rise, long reprieve, Condition condition, Effect damage, long interval)
        implements Mechanism {
    @Override
    public Stream<Need> needs() {
        return save.needs(damage);
    }

    @Override
    public boolean isSurroundings() {
        return true;
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        if (!step.alter(exposure, until)) {
            step.body().aside(voice -> "Breath lasts " + Durations.say(breath) + ".");
            step.start(new Course.Running(exposure, Progress.FRESH), breath, until);
        }
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        if (progress.stage() > 0) {
            damage.land(body, save.delivery(false));
        } else if (save.harder((long) rise * progress.count()).passes(body)) {
            body.aside(voice -> "Holds on for " + Durations.say(reprieve) + ".");
            return new NextFiring(progress.withCount(progress.count() + 1), reprieve);
        }
        return new NextFiring(Progress.FRESH.withStage(1), interval);
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        return progress.stage() == 0
                ? Modifiers.NONE
                : Modifiers.of(List.of(condition)).plus(Modifiers.of(damage.lasting(sheet.game())));
    }

    @Override
    public long tellingStay() {
        return breath + reprieve + interval;
    }

    @Override
    public long longestInterval(int stage) {
        return interval;
    }

    @Override
    public int lastStage() {
        return 1;
    }

    @Override
    public String state(Progress progress, Body body) {
        return progress.stage() == 0 ? "holding breath" : damage + " every " + Durations.period(interval);
    }

    @Override
    public int mostCount(int stage) {
        return stage == 0 ? UserText.LARGEST : 0;
    }

    @Override
    public List<Condition> marks() {
        return List.of(condition);
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        return List.of(
                new Figure("Breath", Durations.say(breath)),
                new Figure(
                        "Save",
                        save.say(game) + "; each success buys " + Durations.say(reprieve) + " and adds " + rise
                                + " to the DC"),
                new Figure(
                        "Damage",
                        "after one failure, " + condition.id() + ": " + damage + " every "
                                + Durations.period(interval)));
    }
}
