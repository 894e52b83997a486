package peril.hazard;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Modifiers;
import peril.creature.Moment;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.dice.Secrecy;
import peril.units.Clock;

/**
 * Something under way on a character's agenda, such as a hazard or a timer. Its times are kept by its {@link
 * Entry}.
 */
public interface Course {
    /** What the log and its rolls call it. */
    String cause();

    /** What it does to its creature while it is there. {@code reach} is as in {@link Mechanism#modifiers}. */
    default Modifiers modifiers(Sheet sheet, double reach) {
        return Modifiers.NONE;
    }

    /** The id of a hazard whose modifiers it suppresses; may be empty. */
    default String suppresses() {
        return "";
    }

    /** The part of an instant in which it falls due. */
    default Due.Phase phase() {
        return Due.Phase.FIRE;
    }

    /** Whether it fires without reading the agenda, so that the odds can reuse its outcomes. */
    default boolean isSelfContained() {
        return false;
    }

    /** A copy without the details that firing ignores, so that the odds can reuse its outcomes in more situations. */
    default Course asFired() {
        return this;
    }

    /**
     * Whether a nightly or a long rest ends it. {@code until} is when it would otherwise run out, or {@link
     * Clock#NEVER}.
     */
    default boolean endsWithRest(long until) {
        return false;
    }

    /** Plays it as it falls due, if it is not self-contained. It must move its entry on, or remove it. */
    default void fire(CreatureStep step, Entry entry) {}

    /** Called once its time has run out, and its entry is gone. */
    default void runOut(CreatureStep step) {}

    /** Whether it lasts for ever unless it was given an end. Any exposure that it causes then lasts for ever too. */
    default boolean isEndless() {
        return false;
    }

    /** Called after any change that may alter what it exposes its creature to. */
    default void refresh(CreatureStep step) {}

    /** The exposure to this hazard that it calls for now, if any. */
    default @Nullable Exposure wants(CreatureStep step, String hazard) {
        return null;
    }

    /** Whether anyone can see that it makes its creature ill. */
    default boolean looksIll() {
        return false;
    }

    /**
     * Whether play must check it after each step, because it affects the creature's group. The sampler never skips
     * a step that changes such a course.
     */
    default boolean concernsGroup() {
        return false;
    }

    /** What a nightly or a long rest leaves in its place, if it {@link #endsWithRest}. */
    default @Nullable Course afterRest() {
        return null;
    }

    /**
     * Whether it would bring back this hazard, which the GM typed earlier. If so, the GM's next command on the
     * hazard ends it.
     */
    default boolean brings(String hazard) {
        return false;
    }

    /** What this course becomes when the GM exposes its creature to these surroundings. */
    default Course after(Exposure typed) {
        return this;
    }

    /** Lets a course such as a shelter take control of daily surroundings as they begin. Returns whether it did. */
    default boolean intercepts(CreatureStep step, Exposure daily, long until) {
        return false;
    }

    /** Whether a list of what is due shows it. Bookkeeping is left off. */
    default boolean isListed() {
        return true;
    }

    /** Describes its next event for the list of what is due. If this is empty, the list uses its own words. */
    default String describe(Due.Phase phase) {
        return "";
    }

    /**
     * A hazard under way.
     *
     * @param named whether the GM has revealed it
     * @param lifted conditions that it would hold, but that were removed since it last fired. An entry with a
     *     value, such as "sickened 1", means that the condition was only lowered to that value.
     */
    record Running(Exposure exposure, Progress progress, boolean named, Set<String> lifted) implements Course {
        public Running(Exposure exposure, Progress progress) {
            this(exposure, progress, false);
        }

        public Running(Exposure exposure, Progress progress, boolean named) {
            this(exposure, progress, named, Set.of());
        }

        Running without(List<String> conditions) {
            return new Running(
                    exposure,
                    progress,
                    named,
                    Stream.concat(lifted.stream(), conditions.stream()).collect(Collectors.toUnmodifiableSet()));
        }

        /** A copy with this condition lowered to this value. A value of 0 ends the condition. */
        Running lowering(String id, int value) {
            return without(List.of(value == 0 ? id : id + " " + value));
        }

        private Condition asLowered(Condition condition) {
            for (int value = 1; value < condition.value(); value++) {
                if (lifted.contains(condition.id() + " " + value)) {
                    return condition.withValue(value);
                }
            }
            return condition;
        }

        @Override
        public Course asFired() {
            long carried = mechanism().carriedOver(progress);
            return carried == 0 ? this : new Running(exposure, progress.later(-carried), named, lifted);
        }

        @Override
        public boolean isSelfContained() {
            return mechanism().isSelfContained() && !exposure.reachesAgenda();
        }

        /** Whether it is the hazard of this id, or of this sort: {@code poison} or {@code disease}. */
        public boolean is(String what) {
            return exposure.is(what);
        }

        @Override
        public boolean looksIll() {
            return mechanism().isRunning(progress) && !mechanism().isSurroundings() && shows();
        }

        /** Whether anyone could tell that it is at work. */
        public boolean shows() {
            return secrecy() != Secrecy.HIDDEN && !mechanism().isDormant(progress);
        }

        @Override
        public Modifiers modifiers(Sheet sheet, double reach) {
            boolean goesWithout = sheet.game().rests().mindHunger()
                    && !exposure.hazard().role().lackOf().isEmpty();
            Modifiers all = mechanism()
                    .modifiers(progress, sheet, reach)
                    .plus(goesWithout ? Modifiers.GOING_WITHOUT : Modifiers.NONE);
            return lifted.isEmpty()
                    ? all
                    : all.withConditions(all.conditions().stream()
                            .filter(condition -> !lifted.contains(condition.id()))
                            .map(this::asLowered)
                            .toList());
        }

        @Override
        public String cause() {
            return exposure.id();
        }

        @Override
        public boolean isListed() {
            return mechanism().isListed(progress);
        }

        public Mechanism mechanism() {
            return exposure.mechanism();
        }

        @Nullable
        Moment moment() {
            return mechanism().moment(progress, exposure.moment());
        }

        public Running with(Progress next) {
            return new Running(exposure, next, named);
        }

        public Secrecy secrecy() {
            if (named || !exposure.isSecret()) {
                return Secrecy.NAMED;
            }
            return mechanism().shows(progress) ? exposure.onceFelt() : Secrecy.HIDDEN;
        }

        /** Says that the rolls and words that follow are about this. */
        public void introduce(Body body) {
            body.about(cause(), secrecy(), exposure.onceFelt());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Running that
                    && progress.equals(that.progress)
                    && named == that.named
                    && lifted.equals(that.lifted)
                    && Objects.equals(exposure, that.exposure);
        }

        @Override
        public int hashCode() {
            return exposure.hashCode() * 31 + progress.hashCode();
        }
    }

    /** A condition that no hazard holds. It lasts for a set time, or until it is removed. */
    record TimedCondition(Condition condition) implements Course {
        @Override
        public String cause() {
            return condition.id();
        }

        @Override
        public Modifiers modifiers(Sheet sheet, double reach) {
            return Modifiers.of(List.of(condition));
        }

        @Override
        public boolean endsWithRest(long until) {
            return cause().equals(Condition.PRONE) || (until == Clock.NEVER && cause().equals(Condition.FATIGUED));
        }
    }

    /** Surroundings that begin at {@code from} each day, with this percent chance, and last {@code length} seconds. */
    record Daily(Exposure exposure, long from, long length, int percent) implements Course {
        @Override
        public Due.Phase phase() {
            return Due.Phase.BEGIN;
        }

        @Override
        public boolean brings(String hazard) {
            return cause().equals(hazard);
        }

        @Override
        public void fire(CreatureStep step, Entry entry) {
            Exposures.beginTheDay(step, entry, this);
        }

        @Override
        public void runOut(CreatureStep step) {
            step.body().aside(Exposures::routineEnds);
        }

        @Override
        public String cause() {
            return exposure.id();
        }
    }

    /** One of the game's timers, running. */
    record Timed(Timer timer) implements Course {
        @Override
        public String cause() {
            return timer.cause();
        }

        @Override
        public String describe(Due.Phase phase) {
            return timer.description();
        }

        @Override
        public boolean isSelfContained() {
            return true;
        }

        // Written by hand for the solver's speed, as in Progress.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Timed that && timer.equals(that.timer);
        }

        @Override
        public int hashCode() {
            return timer.id().hashCode();
        }
    }
}
