package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.HazardRules;
import peril.creature.Modifiers;
import peril.creature.Need;
import peril.creature.RecoveryLimits;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.rules.Arithmetic;
import peril.creature.stats.Ability;
import peril.dice.Answer;
import peril.dice.Grade;
import peril.dice.Span;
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
 * A save on exposure, a secret incubation, the initial damage, then a save each interval until enough succeed in a row.
 * Progress: {@code stage} is one of the constants here, and {@code streak} the successes in a row. While it
 * incubates, {@code aided} means that it has replaced a milder course that was felt.
 *
 * @param cure the successes in a row that end it; 0 if none do
 * @param severity someone already sick rolls only against a higher one
 * @param wasting abilities that do not heal once it shows
 */
public record Disease(
        Transmission transmission,
        Save save,
        Span incubation,
        Effect initial,
        Effect secondary,
        long interval,
        int cure,
        int severity,
        Set<Ability> wasting,
        Set<Trait> traits)
        implements Mechanism {

    private static final int INCUBATING = 0;
    private static final int SICK = 1;
    /** Only reached when the secondary effect brings a lasting condition. */
    private static final int WORSE = 2;

    /** Special rules that some diseases have. */
    public enum Trait {
        /** An infection, and not an injury that runs like one. Only the wording differs. */
        INFECTION,
        CONTAGIOUS,
        TREATABLE,
        /** Triple rations pass the day's save. */
        GORGING
    }

    @Override
    public Stream<Need> needs() {
        return save.needs(initial, secondary);
    }

    @Override
    public boolean isSecret() {
        return true;
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        Entry had = step.agenda().find(exposure.id());
        Course.Running old = had == null ? null : had.running();
        if (old != null && !(old.mechanism() instanceof Disease milder && milder.severity < severity)) {
            body.tell(voice -> "Already has it, so there is no roll.");
        } else if (transmission.reaches(body) && transmission.takesHold(body, save)) {
            Answer days = body.roll("incubation", incubation.dice());
            body.tell(voice ->
                    (traits.contains(Trait.INFECTION) ? "Infected; incubates for " : "Sickened; symptoms begin in ")
                            + Arithmetic.of(incubation, days) + ".");
            body.mark(narration -> narration.highlight("caught " + exposure.id()));
            step.set(step.agenda().without(entry -> entry.runs(exposure.id())));
            step.start(
                    new Course.Running(
                            exposure,
                            Progress.FRESH.withClock(0, old != null && shows(old.progress())),
                            old != null && old.named()),
                    incubation.seconds(days.total()),
                    Clock.NEVER);
        }
    }

    @Override
    public NextFiring fire(Progress progress, Body body) {
        NextFiring next = progress.stage() == INCUBATING ? show(progress, body) : struggle(progress, body);
        if (traits.contains(Trait.CONTAGIOUS) && !next.isOver() && !body.isDead()) {
            Symptoms.remindOfContagion(body);
        }
        return next;
    }

    private NextFiring show(Progress progress, Body body) {
        Symptoms.await(initial, body, Symptoms::appear);
        initial.land(body, save.delivery(false));
        return new NextFiring(
                Progress.FRESH.withStage(SICK).unfelt(Symptoms.stayAway(body) && !progress.aided()), interval);
    }

    private NextFiring struggle(Progress progress, Body body) {
        boolean treatable = traits.contains(Trait.TREATABLE);
        if (traits.contains(Trait.GORGING)
                && body.sheet().routine().rations() == Routine.Rations.TRIPLE
                && body.modifiers().limits().meal() == RecoveryLimits.Meal.FULL) {
            body.tell(voice -> "Triple rations hold off " + voice.cause() + " today, with no roll.");
            return body.rules().has(HazardRules.GORGING_CURES)
                    ? succeed(progress, body)
                    : new NextFiring(progress, interval);
        }
        if (!treatable && body.sheet().routine().care() != null) {
            body.aside(voice -> "No healer can help with " + voice.cause() + ".");
        }
        Grade grade = save.rollTreated(body, treatable);
        if (grade.passes()) {
            return succeed(progress, body);
        }
        if (progress.isUnfelt()) {
            Symptoms.await(secondary, body, Symptoms::appear);
        }
        secondary.land(body, save.delivery(false).after(grade));
        return new NextFiring(Progress.FRESH.withStage(lastStage()).unfelt(Symptoms.stayAway(body)), interval);
    }

    private NextFiring succeed(Progress progress, Body body) {
        if (cure == 0) {
            return new NextFiring(progress, interval);
        }
        int streak = progress.streak() + 1;
        if (streak >= cure) {
            return Symptoms.pass(body);
        }
        body.aside(voice -> streak + " of " + cure + " in a row.");
        return new NextFiring(progress.withStreak(streak), interval);
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        if (progress.stage() == INCUBATING) {
            return Modifiers.NONE;
        }
        Modifiers sick = Modifiers.of(initial.lasting(sheet.game()))
                .plus(wasting.isEmpty() ? Modifiers.NONE : Modifiers.of(RecoveryLimits.wasting(wasting)));
        return progress.stage() == WORSE ? sick.plus(Modifiers.of(secondary.lasting(sheet.game()))) : sick;
    }

    @Override
    public boolean isDormant(Progress progress) {
        return !shows(progress);
    }

    @Override
    public boolean shows(Progress progress) {
        return progress.stage() == INCUBATING ? progress.aided() : !progress.isUnfelt();
    }

    @Override
    public boolean showsNext(Progress progress) {
        return progress.stage() == INCUBATING && initial.canBeFelt();
    }

    @Override
    public boolean isIllness() {
        return true;
    }

    /** If the GM sets a stage, the character is taken to have felt the disease. */
    @Override
    public Progress movedTo(int stage, Progress progress) {
        return progress.withStage(stage).withClock(0, false);
    }

    @Override
    public long longestOnset() {
        return incubation.longest();
    }

    @Override
    public long longestInterval(int stage) {
        return interval;
    }

    @Override
    public int lastStage() {
        return secondary.lasting().isEmpty() ? SICK : WORSE;
    }

    @Override
    public boolean isContagious(Progress progress) {
        return traits.contains(Trait.CONTAGIOUS) && progress.stage() != INCUBATING;
    }

    @Override
    public String state(Progress progress, Body body) {
        if (progress.stage() == INCUBATING) {
            return traits.contains(Trait.INFECTION) ? "incubating" : "no symptoms yet";
        }
        return (progress.isUnfelt() ? "no symptoms yet" : "sick") + (isContagious(progress) ? ", contagious" : "");
    }

    @Override
    public @Nullable Gauge gauge(Progress progress) {
        return progress.stage() == INCUBATING || cure == 0 ? null : new Gauge("recovery", progress.streak(), cure);
    }

    @Override
    public int mostStreak(int stage) {
        return stage == INCUBATING ? 0 : Math.max(0, cure - 1);
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>(List.of(
                transmission.figure(),
                new Figure("Save", save.say(game)),
                new Figure("Incubation", incubation.toString()),
                new Figure("Initial", initial.toString()),
                new Figure("Secondary", secondary + ", on a failed save every " + Durations.period(interval)),
                new Figure("Ends", cure == 0 ? "only when it is cured" : "after " + cure + " successes in a row"),
                new Figure("Treatable", traits.contains(Trait.TREATABLE) ? "yes" : "no"),
                new Figure("Contagious", traits.contains(Trait.CONTAGIOUS) ? "yes" : "no")));
        wasting.forEach(
                ability -> figures.add(new Figure("Wasting", ability.label() + " does not heal until it ends")));
        return figures;
    }
}
