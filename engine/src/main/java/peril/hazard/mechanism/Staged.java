package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Narration;
import peril.creature.Need;
import peril.creature.RecoveryLimits;
import peril.creature.Sheet;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Grade;
import peril.dice.Secrecy;
import peril.dice.Span;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.hazard.Adjustment;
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
 * A ladder: after an onset the creature is in stage 1, and each stage's save moves them up or down it, twice as far if it
 * is critical. The effect of the stage reached lands each time. Progress: during the onset the stage is 0,
 * {@code count} how far past the first the stage to come is, and {@code aided} whether a critical failure brings it at
 * once; later, {@code streak} is 1 after a first success against a virulent one.
 *
 * @param longest how long it can last after the onset, or {@link Clock#NEVER}
 */
public record Staged(
        Transmission transmission,
        Save save,
        Span onset,
        List<Stage> stages,
        long longest,
        AnotherDose anotherDose,
        Set<Trait> traits)
        implements Mechanism {
    private static final GivenHarm HELD = new GivenHarm(RecoveryLimits.DAMAGE, true, false, null);
    /** Special rules that some staged hazards have. */
    public enum Trait {
        TREATABLE,
        SECRET,
        CONTAGIOUS,
        /** It takes two successes running to fall a stage, and a critical success falls only one. */
        VIRULENT,
        /** A save that falls due as the longest duration ends is still rolled. */
        LAST_SAVE
    }

    @Override
    public Stream<Need> needs() {
        return save.needs(stages.stream().map(Stage::effect).toArray(Effect[]::new));
    }

    @Override
    public boolean isSecret() {
        return traits.contains(Trait.SECRET)
                || transmission.isSwallowed()
                || onset.longest() > 0
                // This is also called for a row with no stages, before that row is refused.
                || stages.stream().limit(1).noneMatch(stage -> stage.effect().canBeFelt());
    }

    @Override
    public boolean isIllness() {
        return Symptoms.areOfIllness(save, traits.contains(Trait.SECRET), traits.contains(Trait.CONTAGIOUS));
    }

    @Override
    public boolean showsNext(Progress progress) {
        return progress.stage() == 0
                && stages.get(pending(progress) - 1).effect().canBeFelt();
    }

    @Override
    public Progress movedTo(int stage, Progress progress) {
        if (stage == progress.stage()) {
            return progress;
        }
        return inStage(stage, progress)
                .unfelt(stage > 0
                        && isDormant(progress)
                        && !stages.get(stage - 1).effect().canBeFelt());
    }

    /** Only the damage that it holds is carried from one stage to the next. */
    private static Progress inStage(int stage, Progress before) {
        return Progress.FRESH.withStage(stage).withGiven(before.given());
    }

    /** The conditions of a stage that the GM sets come with it, and its damage does not. */
    @Override
    public boolean adjust(CreatureStep step, Exposure exposure, Adjustment adjustment) {
        Integer stage = adjustment.stage();
        boolean done = Mechanism.super.adjust(step, exposure, adjustment);
        Entry entry = step.agenda().find(exposure.id());
        Course.Running running = entry == null ? null : entry.running();
        if (running != null && stage != null && stage > 0) {
            running.introduce(step.body());
            stages.get(stage - 1).effect().conditions().land(step.body(), save.delivery(false));
            step.body().about(exposure.id(), Secrecy.HIDDEN);
        }
        return done;
    }

    @Override
    public boolean counts(String what) {
        return what.equals(HELD.what()) && stages.stream().anyMatch(Stage::holdsDamage);
    }

    @Override
    public boolean isContagious(Progress progress) {
        return traits.contains(Trait.CONTAGIOUS) && progress.stage() > 0;
    }

    @Override
    public boolean firesAsItEnds() {
        return traits.contains(Trait.LAST_SAVE);
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        Entry had = step.agenda().find(exposure.id());
        if (had != null
                && (anotherDose == AnotherDose.NOTHING
                        || (had.progress().stage() == 0 && anotherDose != AnotherDose.ADDS))) {
            body.tell(voice -> "Already has it, so there is no roll.");
        } else if (transmission.reaches(body)) {
            Grade grade = transmission.noSave() ? Grade.FAILURE : save.roll(body);
            if (!grade.passes() && had == null) {
                begin(step, exposure, grade);
            } else if (!grade.passes() && had != null) {
                dose(step, had, (Course.Running) had.course(), grade);
            }
        }
    }

    private void begin(CreatureStep step, Exposure exposure, Grade grade) {
        Answer answer = step.body().roll("onset", onset.dice());
        long wait = onset.seconds(answer.total());
        step.body()
                .aside(voice ->
                        wait == 0 ? "It takes hold at once." : "Onset in " + Arithmetic.of(onset, answer) + ".");
        Progress progress = Progress.FRESH
                .withCount(Math.min(stages.size(), grade.degrees()) - 1)
                .withClock(0, wait == 0 && grade == Grade.CRITICAL_FAILURE);
        step.start(new Course.Running(exposure, progress), wait, endFrom(step.now() + wait));
    }

    private void dose(CreatureStep step, Entry had, Course.Running running, Grade grade) {
        Body body = step.body();
        Progress progress = running.progress();
        if (anotherDose == AnotherDose.EXTENDS) {
            body.aside(voice -> "Its longest duration starts again.");
            step.set(step.agenda().replace(had, List.of(new Entry(running, had.due(), endFrom(step.now())))));
        } else if (progress.stage() == 0) {
            int stage = worse(pending(progress), grade);
            body.aside(voice -> "It will begin at stage " + stage + ".");
            step.set(step.agenda().replace(had, List.of(had.with(running.with(progress.withCount(stage - 1))))));
        } else {
            int stage = worse(Math.min(progress.stage(), stages.size()), grade);
            Progress next = inStage(stage, progress);
            Entry raised = had.with(running.with(next));
            step.set(step.agenda().replace(had, List.of(raised)));
            running.introduce(body);
            Progress entered = enter(next.unfelt(progress.isUnfelt()), body, grade, Symptoms::appear);
            if (!entered.equals(next)) {
                step.set(step.agenda().replace(raised, List.of(had.with(running.with(entered)))));
            }
        }
    }

    private long endFrom(long start) {
        return longest == Clock.NEVER ? Clock.NEVER : start + longest;
    }

    private int pending(Progress progress) {
        return Math.min(stages.size(), progress.count() + 1);
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        int stage = progress.stage();
        if (stage == 0) {
            return reach(
                    inStage(pending(progress), progress).unfelt(true),
                    body,
                    progress.aided() ? Grade.CRITICAL_FAILURE : Grade.FAILURE,
                    onset.longest() > 0 || body.secrecy() != Secrecy.NAMED ? Symptoms::appear : Symptoms::mark);
        }
        if (stages.get(stage - 1).interval() == null) {
            return new NextFiring(progress, Clock.NEVER);
        }
        Grade grade = save.rollTreated(body, traits.contains(Trait.TREATABLE));
        boolean virulent = traits.contains(Trait.VIRULENT);
        if (virulent && grade == Grade.SUCCESS && progress.streak() == 0) {
            body.aside(voice -> "It is virulent, so that takes a second success.");
            return reach(progress.withStreak(1), body, grade, Symptoms::appear);
        }
        int reached = grade.passes()
                ? stage - stages.get(stage - 1).down() * (virulent ? 1 : grade.degrees())
                : worse(stage, grade);
        return reached < 1
                ? Symptoms.pass(body)
                : reach(inStage(reached, progress).unfelt(progress.isUnfelt()), body, grade, Symptoms::appear);
    }

    private NextFiring reach(Progress reached, Body body, Grade grade, Consumer<Body> onFirstFeeling) {
        Progress progress = enter(reached, body, grade, onFirstFeeling);
        Span interval = stages.get(progress.stage() - 1).interval();
        if (body.isDead() || interval == null) {
            return body.isDead() ? NextFiring.OVER : new NextFiring(progress, Clock.NEVER);
        }
        Answer answer = body.roll("interval", interval.dice());
        body.aside(voice -> "Next save in " + Arithmetic.of(interval, answer) + ".");
        return new NextFiring(progress, interval.seconds(Math.max(1, answer.total())));
    }

    private int worse(int stage, Grade grade) {
        return Math.min(stages.size(), stage + stages.get(stage - 1).up() * grade.degrees());
    }

    /** Lands a stage's effect, and gives the progress with any first feeling noted. */
    private Progress enter(Progress progress, Body body, Grade grade, Consumer<Body> onFirstFeeling) {
        int stage = progress.stage();
        Effect effect = stages.get(stage - 1).effect();
        if (progress.isUnfelt()) {
            Symptoms.await(effect, body, onFirstFeeling);
        }
        Narration.Sentence words = voice -> "Stage " + stage + voice.aside(" of " + stages.size()) + ".";
        if (body.secrecy() == Secrecy.NAMED && body.sheet().game().showsStages()) {
            body.tell(words);
        } else {
            body.aside(words);
        }
        Delivery delivery = save.delivery(false).after(grade);
        Progress landed = progress;
        if (stages.get(stage - 1).holdsDamage()) {
            landed = HELD.land(effect, body, delivery, progress);
        } else {
            effect.land(body, delivery);
        }
        return landed.unfelt(Symptoms.stayAway(body));
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        return progress.stage() == 0
                ? HELD.modifiers(progress)
                : Modifiers.of(stages.get(progress.stage() - 1).effect().lasting(sheet.game()))
                        .plus(HELD.modifiers(progress));
    }

    @Override
    public List<String> unplayed() {
        return IntStream.range(0, stages.size())
                .boxed()
                .flatMap(i -> stages.get(i).effect().reminders().stream().map(text -> "stage " + (i + 1) + ": " + text))
                .toList();
    }

    @Override
    public boolean isDormant(Progress progress) {
        return !shows(progress);
    }

    @Override
    public long longestOnset() {
        return onset.longest();
    }

    @Override
    public long longestInterval(int stage) {
        Span interval = stages.get(stage - 1).interval();
        return interval == null ? Clock.NEVER : interval.longest();
    }

    @Override
    public String against() {
        return save.target().against();
    }

    @Override
    public int lastStage() {
        return stages.size();
    }

    @Override
    public String state(Progress progress, Body body) {
        if (progress.stage() == 0) {
            return "before onset";
        }
        return (progress.isUnfelt() ? "no symptoms yet" : "at work")
                + (progress.streak() > 0 ? ", 1 of 2 successes" : "");
    }

    @Override
    public @Nullable Gauge gauge(Progress progress) {
        return new Gauge("stage", progress.stage(), stages.size());
    }

    @Override
    public int mostStreak(int stage) {
        return stage > 0 && traits.contains(Trait.VIRULENT) ? 1 : 0;
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>(transmission.figureIfAny());
        figures.add(new Figure("Save", save.say(game) + (traits.contains(Trait.VIRULENT) ? ", virulent" : "")));
        if (onset.longest() > 0) {
            figures.add(new Figure("Onset", onset.toString()));
        }
        if (longest != Clock.NEVER) {
            figures.add(new Figure("Maximum duration", Durations.say(longest)));
        }
        for (int i = 0; i < stages.size(); i++) {
            figures.add(new Figure("Stage " + (i + 1), stages.get(i).say()));
        }
        figures.add(new Figure("Another dose", anotherDose.say()));
        return figures;
    }
}
