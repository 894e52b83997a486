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
import peril.creature.Statuses;
import peril.creature.rules.Conditions;
import peril.creature.stats.Status;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.text.English;
import peril.text.UserText;
import peril.units.Durations;

/**
 * Held breath, then checks that get harder; and after a failure 0 hit points, then -1, then death, a round apart. Progress:
 * {@code count} is the checks passed, and {@code stage} the steps taken toward death.
 *
 * @param wakingOnly whether the unconscious hold no breath, and skip the first step
 */
public record HeldBreath(Grace breath, Save save, int rise, List<Condition> conditions, boolean wakingOnly)
        implements Mechanism {
    private static final int AT_ZERO = 1;
    private static final int DYING = 2;

    @Override
    public Stream<Need> needs() {
        return Stream.of(
                        save.needs(),
                        breath.needs(),
                        Stream.of(Need.rule(
                                "hit points below 0", game -> game.statuses().contains(Status.DISABLED))))
                .flatMap(needs -> needs);
    }

    @Override
    public boolean isSurroundings() {
        return true;
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        if (!step.alter(exposure, until)) {
            long seconds = isOut(step.body()) ? 0 : breath.seconds(step.body());
            step.body()
                    .aside(voice -> seconds == 0 ? "Holds no breath." : "Breath lasts " + Durations.say(seconds) + ".");
            step.start(new Course.Running(exposure, Progress.FRESH), seconds, until);
        }
    }

    private boolean isOut(Body body) {
        return wakingOnly && Conditions.value(body, Condition.UNCONSCIOUS) > 0;
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        if (progress.stage() == DYING) {
            body.tell(voice -> "Has no air left.");
            Statuses.declare(body, Status.DEAD);
            return NextFiring.OVER;
        }
        if (progress.stage() == 0 && save.harder((long) rise * progress.count()).passes(body)) {
            return new NextFiring(progress.withCount(progress.count() + 1), Durations.ROUND);
        }
        int stage = progress.stage() == 0 && !isOut(body) ? AT_ZERO : DYING;
        int hp = stage == AT_ZERO ? Math.min(0, body.hp()) : Math.min(0, body.hp()) - 1;
        String said = hp == body.hp() ? "Has no air left, and will soon die." : "Drops to " + hp + ".";
        body.feel();
        Statuses.change(body, body.vitals().withTemporaryHp(0).withHp(body.sheet(), hp));
        body.tell(voice -> said);
        return new NextFiring(Progress.FRESH.withStage(stage), Durations.ROUND);
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        return progress.stage() > 0 ? Modifiers.of(conditions) : wakingOnly ? Modifiers.WAKING_BREATH : Modifiers.NONE;
    }

    @Override
    public boolean needsWaking() {
        return wakingOnly;
    }

    @Override
    public long tellingStay() {
        return breath.typical() + Durations.MINUTE;
    }

    @Override
    public long longestInterval(int stage) {
        return Durations.ROUND;
    }

    @Override
    public int lastStage() {
        return DYING;
    }

    @Override
    public int mostCount(int stage) {
        return stage == 0 ? UserText.LARGEST : 0;
    }

    @Override
    public String state(Progress progress, Body body) {
        return progress.stage() == 0
                ? "holding breath"
                : progress.stage() == AT_ZERO ? "dead in 2 rounds" : "dead in 1 round";
    }

    @Override
    public List<Condition> marks() {
        return conditions;
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        return List.of(
                new Figure("Breath", breath.toString()),
                new Figure("Save", save.say(game) + " each round, " + English.signed(rise) + " for each earlier one"),
                new Figure(
                        "Damage", "after one failure, 0 hit points; a round later -1; and a round after that, death"));
    }
}
