package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Grade;
import peril.dice.Span;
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
 * A save, and on a failure an effect that may go on, with further saves until enough succeed or a limit is reached.
 * Progress: in stage 0, {@code aided} means that the first save is still to come and {@code streak} 1 that it failed
 * badly; once it shows, {@code streak} is the successes and {@code count} the saves.
 *
 * @param hour the time of day at which the first save falls, if it waits for one
 * @param immunity the seconds for which a cure keeps it from being caught again
 * @param onDamage what the GM is reminded of when the creature takes damage; may be empty
 */
public record Ongoing(
        Transmission transmission,
        FirstSave first,
        OptionalLong hour,
        Span onset,
        @Nullable LaterSaves later,
        GivenHarm hold,
        long immunity,
        String onDamage,
        Set<Trait> traits)
        implements Mechanism {
    private static final int SHOWING = 1;
    private static final int IMMUNE = 2;

    /** Special rules that some ongoing hazards have. */
    public enum Trait {
        SECRET,
        CONTAGIOUS,
        TREATABLE,
        /** A night's rest does nothing while it shows. */
        STOPS_REST,
        /** Hit Dice heal half as much while it shows. */
        HALVES_HIT_DICE
    }

    @Override
    public Stream<Need> needs() {
        return Stream.concat(first.needs(), later == null ? Stream.empty() : later.needs());
    }

    @Override
    public boolean isSecret() {
        return traits.contains(Trait.SECRET)
                || transmission.isSwallowed()
                || longestOnset() > 0
                || !first.failure().canBeFelt();
    }

    @Override
    public boolean isIllness() {
        return Symptoms.areOfIllness(first.save(), traits.contains(Trait.SECRET), traits.contains(Trait.CONTAGIOUS));
    }

    @Override
    public boolean showsNext(Progress progress) {
        return progress.stage() == 0 && first.failure().canBeFelt();
    }

    /** The fields of the progress mean different things in each stage, so a new stage keeps only the harm given. */
    @Override
    public Progress movedTo(int stage, Progress progress) {
        return stage == progress.stage()
                ? progress.unfelt(false)
                : Progress.FRESH.withStage(stage).withGiven(progress.given());
    }

    @Override
    public boolean isRunning(Progress progress) {
        return progress.stage() != IMMUNE;
    }

    @Override
    public boolean isContagious(Progress progress) {
        return traits.contains(Trait.CONTAGIOUS) && progress.stage() == SHOWING;
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        if (step.agenda().find(exposure.id()) != null && (goesOn(body.sheet()) || traits.contains(Trait.SECRET))) {
            body.tell(voice -> "Already has it, so there is no roll.");
        } else if (step.agenda().remembers(exposure.id())) {
            body.tell(voice -> "Is immune since the last time, so there is no roll.");
        } else if (transmission.reaches(body)) {
            hour.ifPresent(time -> body.aside(voice -> "Nothing happens until " + Clock.time(time) + "."));
            NextFiring next = hour.isPresent()
                    ? new NextFiring(Progress.FRESH.withClock(0, true), NextFiring.BY_THE_CLOCK)
                    : firstSave(body);
            if (!next.isOver()) {
                step.start(new Course.Running(exposure, next.progress()), next.delay(), Clock.NEVER);
            }
        }
    }

    /** Whether it is still a running hazard once its first effect has landed. */
    private boolean goesOn(Sheet sheet) {
        return later != null || !first.effect(true).lasting(sheet.game()).isEmpty();
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        if (progress.stage() == 0) {
            return progress.aided() ? firstSave(body) : show(body, progress.streak() > 0, false);
        }
        if (later == null || progress.stage() == IMMUNE) {
            return progress.stage() == IMMUNE ? NextFiring.OVER : new NextFiring(progress, Clock.NEVER);
        }
        if (progress.isUnfelt()) {
            body.awaitFeeling(Symptoms::appear);
        }
        Progress next = later.roll(body, progress, hold, traits.contains(Trait.TREATABLE));
        // The mark for "unfelt" shares a field with a lasting condition, which replaces it.
        next = body.feltNothing() ? next : next.unfelt(false);
        if (body.isDead()) {
            return NextFiring.OVER;
        }
        if (!later.isOver(next, body)) {
            remindIfContagious(body);
            return new NextFiring(next, later.delay());
        }
        NextFiring over = later.isCured(next, body) ? Symptoms.pass(body) : Symptoms.runOut(body);
        hold.release(body, next);
        return immunity == 0 ? over : new NextFiring(Progress.FRESH.withStage(IMMUNE), immunity);
    }

    private NextFiring firstSave(Body body) {
        Grade grade = transmission.noSave() ? Grade.FAILURE : first.save().roll(body);
        if (grade.passes()) {
            first.landSuccess(body, grade);
            return NextFiring.OVER;
        }
        boolean badly = grade == Grade.CRITICAL_FAILURE;
        Answer answer = body.roll("onset", onset.dice());
        long wait = onset.seconds(answer.total());
        if (wait == 0) {
            return show(body, badly, true);
        }
        body.aside(voice -> "It will show in " + Arithmetic.of(onset, answer) + ".");
        body.mark(narration -> narration.highlight("caught " + body.cause()));
        return new NextFiring(Progress.FRESH.withStreak(badly ? 1 : 0), wait);
    }

    private NextFiring show(Body body, boolean badly, boolean atOnce) {
        Symptoms.await(
                first.effect(badly), body, !atOnce || traits.contains(Trait.SECRET) ? Symptoms::appear : felt -> {});
        Progress progress = hold.land(
                first.effect(badly), body, first.delivery(badly && atOnce), Progress.FRESH.withStage(SHOWING));
        boolean unfelt = goesOn(body.sheet()) ? Symptoms.stayAway(body) : body.feltNothing();
        if (body.isDead() || !goesOn(body.sheet())) {
            return NextFiring.OVER;
        }
        remindIfContagious(body);
        return new NextFiring(
                progress.withClock(0, badly && !first.critical().isNothing()).unfelt(unfelt),
                later == null ? Clock.NEVER : later.delay());
    }

    private void remindIfContagious(Body body) {
        if (traits.contains(Trait.CONTAGIOUS)) {
            Symptoms.remindOfContagion(body);
        }
    }

    @Override
    public void leave(CreatureStep step, Entry entry) {
        hold.release(step.body(), entry.progress());
    }

    @Override
    public OptionalLong timeOfDay(Progress progress) {
        if (progress.stage() == 0) {
            return progress.aided() ? hour : OptionalLong.empty();
        }
        return progress.stage() == SHOWING && later != null ? later.timeOfDay() : OptionalLong.empty();
    }

    @Override
    public boolean followsRest(Progress progress) {
        return progress.stage() == SHOWING && later != null && later.when() == LaterSaves.When.AFTER_REST;
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        if (progress.stage() != SHOWING) {
            return Modifiers.NONE;
        }
        return Modifiers.of(first.effect(progress.aided()).lasting(sheet.game()))
                .plus(
                        later != null && progress.left() > 0
                                ? Modifiers.of(later.failure().lasting(sheet.game()))
                                : Modifiers.NONE)
                .plus(hold.modifiers(progress))
                .plus(traits.contains(Trait.STOPS_REST) ? Modifiers.NO_REST : Modifiers.NONE)
                .plus(traits.contains(Trait.HALVES_HIT_DICE) ? Modifiers.HALF_HIT_DICE : Modifiers.NONE)
                .plus(onDamage.isEmpty() ? Modifiers.NONE : Modifiers.remindingOnDamage(onDamage));
    }

    @Override
    public boolean counts(String what) {
        return hold.what().equals(what);
    }

    @Override
    public boolean endsWithout(String condition, Progress progress) {
        return progress.stage() == SHOWING
                && later != null
                && later.endsWithout().equals(condition);
    }

    /** True of a condition that sustains the hazard, and of any that it holds if later saves can do no more harm. */
    @Override
    public boolean restsOn(Condition condition, Progress progress, GameSystem game) {
        return progress.stage() == SHOWING
                && first.effect(progress.aided()).lasting(game).stream()
                        .anyMatch(held -> held.in(game).id().equals(condition.id()))
                && (condition.definition().sustains()
                        || later == null
                        || later.failure().isNothing());
    }

    @Override
    public String against() {
        return first.save().target().against();
    }

    @Override
    public int lastStage() {
        return SHOWING;
    }

    @Override
    public boolean isDormant(Progress progress) {
        return !shows(progress);
    }

    @Override
    public long longestOnset() {
        return onset.longest() + (hour.isPresent() ? Durations.DAY : 0);
    }

    @Override
    public long longestInterval(int stage) {
        return later == null ? Clock.NEVER : later.interval();
    }

    @Override
    public String state(Progress progress, Body body) {
        if (progress.stage() == 0) {
            return progress.aided() ? "save to come" : "not yet showing";
        }
        return isContagious(progress) ? "at work, contagious" : "at work";
    }

    @Override
    public @Nullable Gauge gauge(Progress progress) {
        return progress.stage() == SHOWING && later != null && later.cure() > 0
                ? new Gauge("recovery", progress.streak(), later.cure())
                : null;
    }

    @Override
    public int mostStreak(int stage) {
        return stage == SHOWING && later != null ? Math.max(0, later.cure() - 1) : 0;
    }

    @Override
    public int mostCount(int stage) {
        return stage == SHOWING && later != null ? Math.max(0, later.limit() - 1) : 0;
    }

    @Override
    public Save save() {
        return first.save();
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>(transmission.figureIfAny());
        hour.ifPresent(time -> figures.add(new Figure("When", "at the next " + Clock.time(time))));
        figures.addAll(first.figures(game));
        if (onset.unit() > 0) {
            figures.add(new Figure("Shows after", onset.toString()));
        }
        figures.addAll(later == null ? List.of() : later.figures(game));
        hold.figures().forEach(figures::add);
        if (traits.contains(Trait.STOPS_REST)) {
            figures.add(new Figure("Recovery", "a night's rest does nothing while it shows"));
        }
        if (traits.contains(Trait.HALVES_HIT_DICE)) {
            figures.add(new Figure("Hit Dice", "heal half as much while it shows"));
        }
        if (immunity > 0) {
            figures.add(new Figure("Immunity", Durations.say(immunity) + " after a cure"));
        }
        if (!onDamage.isEmpty()) {
            figures.add(new Figure("On damage", onDamage));
        }
        return figures;
    }
}
