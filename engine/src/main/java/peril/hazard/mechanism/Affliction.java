package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Need;
import peril.creature.RecoveryLimits;
import peril.creature.Sheet;
import peril.creature.rules.Arithmetic;
import peril.creature.stats.Ability;
import peril.dice.Answer;
import peril.dice.Span;
import peril.effect.AbilityDamage;
import peril.effect.Damage;
import peril.effect.Effect;
import peril.effect.Part;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;

/**
 * A save to avoid it, any onset, and then a save at each frequency, with the effect on each failure. Progress: {@code stage} is one
 * of the constants here, {@code streak} the successes running, {@code count} the saves made, {@code given} the further doses, and
 * {@code left} the hit points that it has taken.
 *
 * @param later the save after the first, before any further dose
 * @param interval 0 if it has no frequency, and so lands once
 * @param limit the most saves that one dose calls for; 0 if there is no limit
 * @param cure the successes running that end it; 0 if none do
 */
public record Affliction(
        Transmission transmission,
        Save save,
        Save later,
        Span onset,
        Effect initial,
        Effect secondary,
        long interval,
        int limit,
        int cure,
        Set<Trait> traits)
        implements Mechanism {
    private static final int ONSET = 0;
    private static final int NOT_LANDED = 1;
    private static final int LANDED = 2;

    /** Only reached when the secondary effect brings a lasting condition. */
    private static final int WORSE = 3;

    private static final int DC_PER_DOSE = 2;

    /** Special rules that some afflictions have. */
    public enum Trait {
        SECRET,
        CONTAGIOUS,
        TREATABLE
    }

    @Override
    public Stream<Need> needs() {
        return save.needs(initial, secondary);
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        Entry had = step.agenda().find(exposure.id());
        if (had != null && !isPoison()) {
            body.tell(voice -> "Already has it, so there is no roll.");
        } else if (transmission.reaches(body)
                && transmission.takesHold(
                        body, had == null ? save : dosed(save, had.progress().given() + 1))) {
            if (had == null) {
                begin(step, exposure);
            } else {
                dose(step, had, (Course.Running) had.course());
            }
        }
    }

    private boolean isPoison() {
        return against().equals("poison");
    }

    private static Save dosed(Save base, int doses) {
        return base.harder((long) DC_PER_DOSE * doses);
    }

    private int limit(Progress progress) {
        return (int) Math.min(Integer.MAX_VALUE, limit + (long) limit * progress.given() / 2);
    }

    private void begin(CreatureStep step, Exposure exposure) {
        Body body = step.body();
        Answer answer = body.roll("onset", onset.dice());
        long wait = onset.seconds(answer.total());
        if (wait > 0) {
            body.aside(voice -> "Onset in " + Arithmetic.of(onset, answer) + ".");
            body.mark(narration -> narration.highlight("caught " + body.cause()));
            step.start(new Course.Running(exposure, Progress.FRESH), wait, Clock.NEVER);
        } else if (interval == 0) {
            initial.landAlone(body, later.delivery(false));
        } else {
            Progress progress = land(Progress.FRESH, body, exposure.isSecret());
            step.start(new Course.Running(exposure, progress), interval, Clock.NEVER);
        }
    }

    private void dose(CreatureStep step, Entry had, Course.Running running) {
        Body body = step.body();
        Progress dosed = running.progress().withGiven(running.progress().given() + 1);
        body.aside(voice -> "A further dose: DC " + dosed(later, dosed.given()).dc()
                + (limit == 0 ? "." : ", for " + English.counted(limit(dosed), "save") + " in all."));
        Progress next = dosed.stage() == ONSET
                ? dosed
                : land(dosed, body, running.exposure().isSecret());
        step.set(step.agenda().replace(had, List.of(had.with(running.with(next)))));
    }

    @Override
    public NextFiring fire(Progress before, Body body) {
        if (interval == 0) {
            Symptoms.await(initial, body, Symptoms::appear);
            initial.landAlone(body, later.delivery(false));
            boolean unused = body.feltNothing();
            return NextFiring.OVER;
        }
        Progress progress =
                before.stage() == ONSET ? before.withStage(NOT_LANDED).unfelt(true) : before;
        progress = limit == 0 ? progress : progress.withCount(progress.count() + 1);
        if (!dosed(later, progress.given())
                .rollTreated(body, traits.contains(Trait.TREATABLE))
                .passes()) {
            progress = land(progress.withStreak(0), body, true);
        } else if (cure > 0) {
            int streak = progress.streak() + 1;
            if (streak >= cure) {
                return Symptoms.pass(body);
            }
            body.aside(voice -> streak + " of " + cure + " in a row.");
            progress = progress.withStreak(streak);
        }
        if (body.isDead()) {
            return NextFiring.OVER;
        }
        if (limit > 0 && progress.count() >= limit(progress)) {
            return Symptoms.runOut(body);
        }
        if (traits.contains(Trait.CONTAGIOUS)) {
            Symptoms.remindOfContagion(body);
        }
        return new NextFiring(progress, interval);
    }

    /** Lands the initial effect the first time, and the secondary one after. */
    private Progress land(Progress progress, Body body, boolean announced) {
        boolean first = progress.stage() < LANDED;
        Effect effect = first ? initial : secondary;
        if (progress.stage() == ONSET || progress.isUnfelt()) {
            Symptoms.await(effect, body, announced ? Symptoms::appear : felt -> {});
        }
        // The odds keep fewer states where the wounds need not be read.
        boolean counted = outlastsARest() && effect.parts().stream().anyMatch(Damage.class::isInstance);
        int wounds = counted ? body.vitals().wounds() : 0;
        effect.land(body, dosed(later, progress.given()).delivery(false));
        long taken = Math.max(0, progress.left()) + (counted ? body.vitals().wounds() - wounds : 0);
        return progress.withStage(first ? LANDED : lastStage())
                .withClock(taken, false)
                .unfelt(Symptoms.stayAway(body));
    }

    private boolean outlastsARest() {
        return limit == 0 || interval * limit >= Durations.HOUR;
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        if (progress.stage() < LANDED) {
            return Modifiers.NONE;
        }
        Set<Ability> harmed = EnumSet.noneOf(Ability.class);
        for (Part part : initial.plus(secondary).parts()) {
            if (part instanceof AbilityDamage damage && !damage.drain()) {
                harmed.add(damage.ability());
            }
        }
        return Modifiers.of((progress.stage() == WORSE ? initial.plus(secondary) : initial).lasting(sheet.game()))
                .plus(harmed.isEmpty() ? Modifiers.NONE : Modifiers.of(RecoveryLimits.wasting(harmed)))
                .plus(
                        progress.left() > 0
                                ? Modifiers.of(
                                        RecoveryLimits.holding(RecoveryLimits.DAMAGE_FROM_REST, (int) progress.left()))
                                : Modifiers.NONE);
    }

    @Override
    public boolean isSecret() {
        return traits.contains(Trait.SECRET)
                || isIllness()
                || transmission.isSwallowed()
                || onset.longest() > 0
                || !initial.canBeFelt();
    }

    @Override
    public boolean isIllness() {
        return Symptoms.areOfIllness(save, traits.contains(Trait.SECRET), traits.contains(Trait.CONTAGIOUS));
    }

    @Override
    public boolean isContagious(Progress progress) {
        return traits.contains(Trait.CONTAGIOUS) && progress.stage() != ONSET;
    }

    @Override
    public boolean isDormant(Progress progress) {
        return !shows(progress);
    }

    @Override
    public boolean showsNext(Progress progress) {
        return interval == 0 && initial.canBeFelt();
    }

    @Override
    public Progress movedTo(int stage, Progress progress) {
        return progress.withStage(stage).unfelt(false);
    }

    @Override
    public String against() {
        return save.target().against();
    }

    @Override
    public int lastStage() {
        return secondary.equals(initial) || secondary.lasting().isEmpty() ? LANDED : WORSE;
    }

    @Override
    public long longestOnset() {
        return onset.longest();
    }

    @Override
    public long longestInterval(int stage) {
        return interval;
    }

    @Override
    public int mostStreak(int stage) {
        return stage == ONSET ? 0 : Math.max(0, cure - 1);
    }

    @Override
    public int mostCount(int stage) {
        return stage == ONSET ? 0 : Math.max(0, limit - 1);
    }

    @Override
    public List<String> unplayed() {
        return initial.reminders().stream().map(text -> "on a failure: " + text).toList();
    }

    @Override
    public String state(Progress progress, Body body) {
        return (progress.stage() == ONSET ? "before onset" : progress.isUnfelt() ? "no symptoms yet" : "at work")
                + (progress.given() == 0 ? "" : ", " + (progress.given() + 1) + " doses")
                + (limit == 0 || progress.stage() == ONSET
                        ? ""
                        : ", " + English.counted(limit(progress) - progress.count(), "save") + " left");
    }

    @Override
    public @Nullable Gauge gauge(Progress progress) {
        return progress.stage() == ONSET || cure == 0 ? null : new Gauge("recovery", progress.streak(), cure);
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>(transmission.figureIfAny());
        figures.add(new Figure("Save", save.say(game) + (later.equals(save) ? "" : ", and then DC " + later.dc())));
        if (onset.longest() > 0) {
            figures.add(new Figure("Onset", onset.toString()));
        }
        figures.add(new Figure(
                "Frequency",
                interval == 0
                        ? "once"
                        : "every " + Durations.period(interval)
                                + (limit == 0 ? "" : ", for " + English.counted(limit, "save"))));
        figures.add(new Figure(secondary.equals(initial) ? "Effect" : "Initial", initial.toString()));
        if (!secondary.equals(initial)) {
            figures.add(new Figure("Secondary", secondary.toString()));
        }
        if (interval > 0) {
            figures.add(new Figure(
                    "Cure",
                    cure == 0 ? "no save ends it" : English.counted(cure, "save") + (cure > 1 ? " in a row" : "")));
        }
        return figures;
    }
}
