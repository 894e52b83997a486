package peril.hazard.mechanism;

import static peril.hazard.mechanism.Aftermath.BESIDE;
import static peril.hazard.mechanism.Aftermath.FIRST;
import static peril.hazard.mechanism.Aftermath.SECOND;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Moment;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.effect.Part;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.hazard.TurnPoint;
import peril.units.Clock;

/**
 * What a monster or a trap does to one victim: a hit, a save, and whatever lasts. It lands in full each time that it is
 * used. Progress: the stage is the number of failures that count, {@code count} the repeats so far or the uses added, and {@code aided}
 * whether the first save failed badly.
 *
 * @param ends what ends it that only the GM can see, such as an escape; may be empty
 */
public record Action(
        Transmission transmission, Impact impact, Aftermath aftermath, GivenHarm hold, Immunity immunity, String ends)
        implements Mechanism {
    private static final int IMMUNE = Immunity.STAGE;

    @Override
    public Stream<Need> needs() {
        return Stream.concat(impact.needs(), aftermath.needs());
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        int before = hold.measure(body);
        if (aftermath.again() != Aftermath.Again.RESTARTS && running(step, exposure) != null) {
            useAgain(step, exposure);
            return;
        }
        Impact.Result result = impact.land(body, () -> roll(step, exposure));
        if (body.isDead() || result == Impact.Result.SPARED) {
            return;
        }
        if (result == Impact.Result.SAVED) {
            immunity.earn(step, exposure, Immunity.Earned.FIRST_SAVE);
            return;
        }
        boolean badly = result == Impact.Result.FAILED_BADLY;
        Entry had = running(step, exposure);
        Progress fresh = Progress.FRESH
                .withStage(badly && impact.badly().equals(aftermath.second()) ? SECOND : FIRST)
                .withClock(0, badly);
        // A second use restarts the count, but does not undo the stage reached or the harm done.
        Progress progress = hold.counted(
                impact.effect(badly),
                body,
                before,
                had == null
                        ? fresh
                        : fresh.withStage(Math.max(fresh.stage(), had.progress().stage()))
                                .withClock(0, badly || had.progress().aided())
                                .withGiven(had.progress().given()));
        if (impact.cannotTakeHold(body) || !goesOn(progress, body.sheet())) {
            return;
        }
        if (had != null && had.course() instanceof Course.Running running) {
            Entry next = had.with(running.with(progress));
            step.set(step.agenda()
                    .replace(had, List.of(aftermath.repeats(progress) == null ? next.dueAt(Clock.NEVER) : next)));
        } else {
            start(step, exposure, progress);
            Repeats beside = aftermath.beside();
            if (beside != null) {
                step.start(new Course.Running(exposure, Progress.FRESH.withStage(BESIDE)), beside.delay(), Clock.NEVER);
            }
        }
    }

    private static @Nullable Entry running(CreatureStep step, Exposure exposure) {
        return step.agenda().entries().stream()
                .filter(entry -> entry.runs(exposure.id()) && entry.progress().stage() != BESIDE)
                .findFirst()
                .orElse(null);
    }

    /** Its save is rolled again only if there is damage in it. */
    private void useAgain(CreatureStep step, Exposure exposure) {
        boolean harms = impact.effect().parts().stream().anyMatch(Part::isDamage);
        impact.land(step.body(), () -> harms ? roll(step, exposure) : Impact.Roll.IMMUNE);
        Entry had = running(step, exposure);
        if (had != null && !step.body().isDead() && had.course() instanceof Course.Running course) {
            Entry next = had.with(course.with(aftermath.usedAgain(had.progress(), step.body())));
            step.set(step.agenda().replace(had, List.of(next)));
        }
    }

    private Impact.Roll roll(CreatureStep step, Exposure exposure) {
        if (immunity.spares(step, exposure) || !transmission.reaches(step.body())) {
            return Impact.Roll.IMMUNE;
        }
        return transmission.noSave() ? Impact.Roll.RULED_OUT : Impact.Roll.AS_USUAL;
    }

    private void start(CreatureStep step, Exposure exposure, Progress progress) {
        Repeats next = aftermath.repeats(progress);
        step.start(new Course.Running(exposure, progress), aftermath.delay(progress), Clock.NEVER);
        if (next != null && next.nextTurn()) {
            step.set(step.agenda()
                    .map(entry ->
                            entry.runs(exposure.id()) ? entry.endingAt(Clock.NEVER, TurnPoint.NEXT_TURN) : entry));
        }
    }

    boolean goesOn(Progress progress, Sheet sheet) {
        List<Condition> held = held(progress, sheet.game());
        boolean holds = held.stream().anyMatch(condition -> !sheet.defenses().isImmune(condition.id()));
        // A save whose only work is to end conditions is of no use to someone who cannot have them.
        boolean repeated = held.isEmpty() ? !isSpent(progress) : aftermath.doesMoreThanCure(progress);
        return holds || repeated || progress.given() > 0;
    }

    List<Condition> held(Progress progress, GameSystem game) {
        return progress.stage() >= IMMUNE
                ? List.of()
                : Impact.held(progress.stage() == SECOND ? aftermath.second() : impact.effect(progress.aided()), game);
    }

    @Override
    public NextFiring fire(Progress before, Body body) {
        return new ActionFiring(this, aftermath, hold).fire(before, body);
    }

    @Override
    public void leave(CreatureStep step, Entry entry) {
        hold.release(step.body(), entry.progress());
        if (entry.progress().stage() != BESIDE) {
            immunity.earn(step, ((Course.Running) entry.course()).exposure(), Immunity.Earned.ENDING);
        }
    }

    /** If an effect repeats alongside the saves, the row's moment applies to that effect and not to the saves. */
    @Override
    public @Nullable Moment moment(Progress progress, @Nullable Moment ofRow) {
        return aftermath.beside() == null || progress.stage() == BESIDE ? ofRow : null;
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        return progress.stage() == IMMUNE
                ? Modifiers.NONE
                : Modifiers.of(held(progress, sheet.game())).plus(hold.modifiers(progress));
    }

    @Override
    public boolean restsOn(Condition condition, Progress progress, GameSystem game) {
        return isOverWithout(condition.id(), progress, game);
    }

    /** True of the condition on which its row says it depends, or of the only condition that it holds. */
    @Override
    public boolean isOverWithout(String condition, Progress progress, GameSystem game) {
        List<String> held =
                held(progress, game).stream().map(each -> each.in(game).id()).toList();
        return held.contains(condition) && (held.size() == 1 || impact.restsOn().equals(condition));
    }

    @Override
    public boolean isRunning(Progress progress) {
        return progress.stage() != IMMUNE;
    }

    @Override
    public boolean isSpent(Progress progress) {
        return aftermath.repeats(progress) == null;
    }

    @Override
    public boolean isListed(Progress progress) {
        return isRunning(progress);
    }

    @Override
    public OptionalLong timeOfDay(Progress progress) {
        return aftermath.timeOfDay(progress);
    }

    @Override
    public boolean followsRest(Progress progress) {
        return aftermath.followsRest(progress);
    }

    @Override
    public boolean counts(String what) {
        return hold.what().equals(what);
    }

    @Override
    public @Nullable Save save() {
        return impact.save();
    }

    @Override
    public String against() {
        Repeats repeats = aftermath.repeats();
        Save save = impact.save() == null && repeats != null ? repeats.save() : impact.save();
        return save == null ? "" : save.target().against();
    }

    @Override
    public int mostCount(int stage) {
        return aftermath.mostCount(stage);
    }

    @Override
    public String state(Progress progress, Body body) {
        return progress.stage() == BESIDE ? "" : ends;
    }

    @Override
    public List<String> unplayed() {
        String when = impact.save() == null ? "as it lands: " : "on a failure: ";
        return impact.effect().reminders().stream().map(text -> when + text).toList();
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = impact.figures(game);
        figures.addAll(aftermath.figures(game));
        hold.figures().forEach(figures::add);
        if (!ends.isEmpty()) {
            figures.add(new Figure("The GM ends it", ends));
        }
        immunity.figures().forEach(figures::add);
        return figures;
    }
}
