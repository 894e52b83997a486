package peril.hazard.mechanism;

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
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.effect.Landing;
import peril.hazard.AgendaPart;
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
 * used. Progress: the stage is the number of failures that count, {@code count} the repeats so far, and {@code aided}
 * whether the first save failed badly.
 *
 * @param beside what lands with no save while a save repeats too; it has an entry of its own
 * @param second what takes the effect's place once a repeated save fails
 * @param secondRepeats what repeats after that
 * @param ends what ends it that only the GM can see, such as an escape; may be empty
 */
public record Action(
        Transmission transmission,
        Impact impact,
        @Nullable Repeats repeats,
        @Nullable Repeats beside,
        Effect second,
        @Nullable Repeats secondRepeats,
        GivenHarm hold,
        Immunity immunity,
        String ends)
        implements Mechanism {
    private static final int FIRST = 1;
    private static final int SECOND = 2;
    private static final int IMMUNE = Immunity.STAGE;
    private static final int BESIDE = 4;

    /** Takes off the entry that has run beside the saves, once they are over. */
    public record EndBeside() implements AgendaPart {
        @Override
        public void play(CreatureStep step) {
            step.set(step.agenda()
                    .without(entry ->
                            entry.runs(step.body().cause()) && entry.progress().stage() == BESIDE));
        }
    }

    @Override
    public Stream<Need> needs() {
        return Stream.of(
                        impact.needs(),
                        second.needs(),
                        Stream.concat(Stream.ofNullable(repeats), Stream.ofNullable(beside))
                                .flatMap(each -> each.save() == null
                                        ? each.effect().needs()
                                        : each.save().needs(each.effect())))
                .flatMap(needs -> needs);
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        int before = hold.measure(body);
        Impact.Result result = impact.land(body, () -> roll(step, exposure));
        if (body.isDead() || result == Impact.Result.SPARED) {
            return;
        }
        if (result == Impact.Result.SAVED) {
            immunity.earn(step, exposure, Immunity.Earned.FIRST_SAVE);
            return;
        }
        boolean badly = result == Impact.Result.FAILED_BADLY;
        Entry had = step.agenda().entries().stream()
                .filter(entry -> entry.runs(exposure.id()) && entry.progress().stage() != BESIDE)
                .findFirst()
                .orElse(null);
        Progress fresh = Progress.FRESH
                .withStage(badly && impact.badly().equals(second) ? SECOND : FIRST)
                .withClock(0, badly);
        // A second use starts the count afresh, and takes nothing back.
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
            step.set(step.agenda().replace(had, List.of(repeats(progress) == null ? next.dueAt(Clock.NEVER) : next)));
        } else {
            start(step, exposure, progress);
            if (beside != null) {
                step.start(new Course.Running(exposure, Progress.FRESH.withStage(BESIDE)), beside.delay(), Clock.NEVER);
            }
        }
    }

    private Impact.Roll roll(CreatureStep step, Exposure exposure) {
        if (immunity.spares(step, exposure) || !transmission.reaches(step.body())) {
            return Impact.Roll.IMMUNE;
        }
        return transmission.noSave() ? Impact.Roll.RULED_OUT : Impact.Roll.AS_USUAL;
    }

    private void start(CreatureStep step, Exposure exposure, Progress progress) {
        Repeats next = repeats(progress);
        step.start(new Course.Running(exposure, progress), next == null ? Clock.NEVER : next.delay(), Clock.NEVER);
        if (next != null && next.nextTurn()) {
            step.set(step.agenda()
                    .map(entry ->
                            entry.runs(exposure.id()) ? entry.endingAt(Clock.NEVER, TurnPoint.NEXT_TURN) : entry));
        }
    }

    private boolean goesOn(Progress progress, Sheet sheet) {
        List<Condition> held = held(progress, sheet.game());
        boolean holds = held.stream().anyMatch(condition -> !sheet.defenses().isImmune(condition.id()));
        Repeats again = repeats(progress);
        // A save whose only work is to end conditions is of no use to someone who cannot have them.
        boolean repeated = again != null
                && (held.isEmpty()
                        || !again.effect().isNothing()
                        || (progress.stage() == FIRST && !second.isNothing()));
        return holds || repeated || progress.given() > 0;
    }

    private @Nullable Repeats repeats(Progress progress) {
        return switch (progress.stage()) {
            case FIRST -> repeats;
            case SECOND -> secondRepeats;
            case BESIDE -> beside;
            default -> null;
        };
    }

    private List<Condition> held(Progress progress, GameSystem game) {
        return progress.stage() >= IMMUNE
                ? List.of()
                : Impact.held(progress.stage() == SECOND ? second : impact.effect(progress.aided()), game);
    }

    @Override
    public NextFiring fire(Progress before, Body body) {
        Repeats now = repeats(before);
        if (now == null) {
            return before.stage() == IMMUNE ? NextFiring.OVER : new NextFiring(before, Clock.NEVER);
        }
        if (followsRest(before) && body.vitals().status().isUnconscious()) {
            return new NextFiring(before, now.delay());
        }
        Progress progress = now.limit() == 0 ? before : before.withCount(before.count() + 1);
        Save save = now.save();
        boolean saved = save != null && save.passes(body);
        if (saved && now.cures()) {
            Symptoms.pass(body);
            return over(progress, body, Immunity.Earned.ANY_SAVE);
        }
        if (!saved && save != null && before.stage() == FIRST && !second.isNothing()) {
            return worsen(progress.withStage(SECOND).withCount(0), body);
        }
        if (!saved) {
            int measured = hold.measure(body);
            now.effect().landAlone(body, Delivery.GRADUAL);
            progress = hold.counted(now.effect(), body, measured, progress);
        }
        if (body.isDead()) {
            return NextFiring.OVER;
        }
        if (now.limit() > 0 && progress.count() >= now.limit()) {
            Symptoms.runOut(body);
            return over(progress, body, Immunity.Earned.ENDING);
        }
        return new NextFiring(progress, now.delay());
    }

    private NextFiring worsen(Progress progress, Body body) {
        Landing landing = new Landing(Delivery.GRADUAL);
        impact.landHeld(second, body, landing);
        landing.finish(body);
        return body.isDead() || !goesOn(progress, body.sheet())
                ? NextFiring.OVER
                : new NextFiring(progress, secondRepeats == null ? Clock.NEVER : secondRepeats.delay());
    }

    private NextFiring over(Progress progress, Body body, Immunity.Earned event) {
        List<String> gone = held(progress, body.sheet().game()).stream()
                .map(condition -> condition.in(body.sheet().game()))
                .filter(condition -> !condition.definition().stops().isEmpty())
                .map(Condition::id)
                .toList();
        if (!gone.isEmpty()) {
            // The timers that it kept off, such as waking, are set going in this same step.
            body.set(body.modifiers()
                    .withConditions(body.modifiers().conditions().stream()
                            .filter(condition -> !gone.contains(condition.id()))
                            .toList()));
        }
        hold.release(body, progress);
        if (beside != null && progress.stage() != BESIDE) {
            body.defer(new EndBeside());
        }
        return immunity.after(event, body);
    }

    @Override
    public void leave(CreatureStep step, Entry entry) {
        hold.release(step.body(), entry.progress());
        if (entry.progress().stage() != BESIDE) {
            immunity.earn(step, ((Course.Running) entry.course()).exposure(), Immunity.Earned.ENDING);
        }
    }

    /** With two clocks, the row's moment is that of the one with no save. */
    @Override
    public @Nullable Moment moment(Progress progress, @Nullable Moment ofRow) {
        return beside == null || progress.stage() == BESIDE ? ofRow : null;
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

    /** It rests on the condition that its row names, or on the only one that it holds. */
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
        return repeats(progress) == null;
    }

    @Override
    public boolean isListed(Progress progress) {
        return isRunning(progress);
    }

    @Override
    public OptionalLong timeOfDay(Progress progress) {
        Repeats now = repeats(progress);
        return now == null ? OptionalLong.empty() : now.timeOfDay();
    }

    @Override
    public boolean followsRest(Progress progress) {
        Repeats now = repeats(progress);
        return now != null && now.when() == LaterSaves.When.AFTER_REST;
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
        Save save = impact.save() == null && repeats != null ? repeats.save() : impact.save();
        return save == null ? "" : save.target().against();
    }

    @Override
    public int mostCount(int stage) {
        Repeats now = repeats(Progress.FRESH.withStage(stage));
        return now == null ? 0 : Math.max(0, now.limit() - 1);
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
        if (beside != null) {
            figures.add(new Figure("Meanwhile", beside.say(game)));
        }
        if (repeats != null) {
            figures.add(new Figure("Then", repeats.say(game)));
        }
        Impact.add(figures, "Second failure", second);
        if (secondRepeats != null) {
            figures.add(new Figure("After that", secondRepeats.say(game)));
        }
        hold.figures().forEach(figures::add);
        if (!ends.isEmpty()) {
            figures.add(new Figure("The GM ends it", ends));
        }
        immunity.figures().forEach(figures::add);
        return figures;
    }
}
