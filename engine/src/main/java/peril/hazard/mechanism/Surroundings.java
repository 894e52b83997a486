package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.dice.Grade;
import peril.dice.Secrecy;
import peril.effect.Delivery;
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
import peril.text.UserText;
import peril.units.Durations;

/**
 * Harm at a steady interval for as long as the creature stays. Progress: {@code stage} is one of the constants here,
 * {@code streak} the failures in a row or the intervals since a roll, and {@code count} the rolls made, or the intervals that protection has kept off.
 */
public record Surroundings(
        RollSchedule schedule,
        @Nullable Test test,
        @Nullable SurvivalCheck survival,
        Penalty penalty,
        Protection protection,
        GivenHarm hold)
        implements Mechanism {
    private static final int UNDER_WAY = 1;
    private static final int WORN_DOWN = 2;
    private static final int TELLING_INTERVALS = 10;
    private static final int MOST_RISE = 200;

    /**
     * The roll against the surroundings. Its DC goes up by {@code rise} for each earlier roll. It is made only once
     * in {@code every} intervals; if {@code everyWith} names a protection, that applies only to those who have it.
     */
    public record Test(Save save, int rise, boolean successEnds, int every, String everyWith) {
        /** The DC stops rising once it is out of reach, so that the odds of a long stay can reuse the same roll. */
        int countAfter(int count) {
            return rise == 0 ? 0 : (long) rise * count >= MOST_RISE ? count : count + 1;
        }

        boolean waits(Progress progress, Body body) {
            return every > 1
                    && progress.streak() + 1 < every
                    && (everyWith.isEmpty() || !body.protection(everyWith).isEmpty());
        }
    }

    @Override
    public Stream<Need> needs() {
        Effect effects = penalty.effect()
                .plus(penalty.critical())
                .plus(penalty.unconscious())
                .plus(penalty.always());
        return Stream.concat(
                test == null ? effects.needs() : test.save().needs(effects),
                schedule.grace().needs());
    }

    @Override
    public boolean isSurroundings() {
        return true;
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        if (!step.alter(exposure, until)) {
            long first = schedule.first(step.body());
            if (first > schedule.interval()) {
                boolean rolls =
                        test != null || penalty.effect().parts().stream().anyMatch(Part::isDamage);
                step.body()
                        .aside(voice -> (rolls ? "The first roll" : "The first harm") + " comes in "
                                + Durations.say(first) + ".");
            }
            step.start(new Course.Running(exposure, Progress.FRESH), first, until);
        }
    }

    @Override
    public NextFiring fire(Progress before, Body body) {
        long delay = schedule.interval() - (before.stage() == 0 ? schedule.late() : 0);
        Progress progress = before.withStage(Math.max(before.stage(), UNDER_WAY));
        String protector = protection.of(body);
        if (protector.isEmpty() && !penalty.always().isNothing()) {
            penalty.always().landAlone(body, Delivery.GRADUAL);
            if (body.isDead()) {
                return NextFiring.OVER;
            }
        }
        if (!protector.isEmpty() && protection.interval() == 0) {
            body.tell(voice -> "The " + protector + " keeps out " + voice.cause() + ".");
            progress = progress.withStreak(0);
        } else if (!protector.isEmpty() && (progress.count() + 1) * schedule.interval() < protection.interval()) {
            progress = progress.withCount(progress.count() + 1);
        } else if (test == null) {
            Symptoms.nameCause(penalty.effect(), body);
            progress = fail(progress, body, penalty.hit() ? Delivery.HIT : Delivery.GRADUAL, Grade.FAILURE);
            progress = progress.withCount(
                    penalty.grows() ? before.count() + 1 : protection.interval() == 0 ? before.count() : 0);
        } else if (test.waits(progress, body)) {
            progress = progress.withStreak(progress.streak() + 1);
        } else {
            progress = survival == null ? progress : survival.rollIfDue(progress, body);
            Save save = test.save().harder((long) test.rise() * progress.count());
            Grade grade = save.roll(body, survival == null ? null : survival.earned(progress, save.target()));
            if (grade.passes() && test.successEnds()) {
                body.tell(voice -> "No longer exposed to " + voice.cause() + ".");
                hold.release(body, progress);
                return NextFiring.OVER;
            }
            progress =
                    grade.passes() ? progress.withStreak(0) : fail(progress, body, save.delivery(penalty.hit()), grade);
            progress = progress.withCount(penalty.grows() ? progress.count() + 1 : test.countAfter(progress.count()));
        }
        long left = Math.max(0, progress.left() - delay);
        return new NextFiring(progress.withClock(left, left > 0 && progress.aided()), delay);
    }

    @Override
    public long carriedOver(Progress progress) {
        return Math.max(0, progress.left() - schedule.interval() - 1);
    }

    private Progress fail(Progress progress, Body body, Delivery delivery, Grade grade) {
        // The streak wraps round, so that a long run of failures adds no states for the solver.
        int streak = progress.streak() % penalty.every() + 1;
        Progress next = progress.withStreak(
                penalty.every() > 1 || !penalty.untilSuccess().isEmpty() ? streak : 0);
        if (streak < penalty.every()) {
            return next;
        }
        next = hold.land(penalty.after(grade, progress.count(), body), body, delivery.after(grade), next);
        // That stage would reveal a secret hazard, so it waits until something is felt, unless a rule needs it.
        boolean unfelt = body.secrecy() == Secrecy.HIDDEN
                && !penalty.stopsHealing()
                && penalty.effect().lasting().isEmpty();
        return unfelt ? next : next.withStage(WORN_DOWN);
    }

    @Override
    public void leave(CreatureStep step, Entry entry) {
        boolean owed = schedule.atLeastOnce() && entry.progress().stage() < UNDER_WAY;
        hold.release(step.body(), owed ? fire(entry.progress(), step.body()).progress() : entry.progress());
    }

    @Override
    public Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        Modifiers modifiers = progress.streak() > 0 ? Modifiers.of(penalty.untilSuccess()) : Modifiers.NONE;
        if (progress.stage() < WORN_DOWN) {
            return modifiers;
        }
        return modifiers
                .plus(Modifiers.of(penalty.effect().lasting(sheet.game())))
                .plus(penalty.stopsHealing() ? Modifiers.NO_HEALING : Modifiers.NONE)
                .plus(hold.modifiers(progress));
    }

    @Override
    public long tellingStay() {
        return schedule.grace().typical() + TELLING_INTERVALS * schedule.interval();
    }

    @Override
    public long longestInterval(int stage) {
        return schedule.interval();
    }

    @Override
    public boolean counts(String what) {
        return hold.what().equals(what);
    }

    @Override
    public boolean shows(Progress progress) {
        return progress.stage() == WORN_DOWN && !penalty.effect().isNothing();
    }

    @Override
    public int lastStage() {
        return WORN_DOWN;
    }

    @Override
    public String state(Progress progress, Body body) {
        StringJoiner state = new StringJoiner(", ");
        if (progress.stage() == WORN_DOWN && penalty.stopsHealing()) {
            state.add("no healing");
        }
        if (survival != null && progress.aided()) {
            state.add("Survival " + English.signed(survival.bonus()));
        }
        if (hold.holds() && progress.given() > 0) {
            state.add("holds " + progress.given() + " " + hold.what());
        }
        return state.toString();
    }

    @Override
    public int mostStreak(int stage) {
        return penalty.untilSuccess().isEmpty() ? penalty.every() - 1 : penalty.every();
    }

    @Override
    public int mostCount(int stage) {
        return penalty.grows() || (test != null && test.rise() != 0) ? UserText.LARGEST : 0;
    }

    @Override
    public @Nullable Save save() {
        return test == null ? null : test.save();
    }

    @Override
    public List<Condition> marks() {
        return schedule.interval() > Durations.ROUND
                ? List.of()
                : penalty.effect().lasting();
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>();
        figures.add(new Figure("When", schedule.say()));
        figures.add(new Figure(
                "Save",
                test == null
                        ? "none"
                        : test.save().say(game)
                                + (test.rise() == 0 ? "" : ", " + English.signed(test.rise()) + " for each earlier one")
                                + (test.every() == 1
                                        ? ""
                                        : "; only every " + Durations.period(test.every() * schedule.interval())
                                                + (test.everyWith().isEmpty() ? "" : " with " + test.everyWith()))
                                + (test.successEnds() ? "; success ends it" : "")));
        if (survival != null) {
            figures.add(survival.figure());
        }
        Stream.concat(penalty.figures(), hold.figures()).forEach(figures::add);
        return figures;
    }
}
