package peril.hazard;

import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.creature.Moment;
import peril.creature.Rest;
import peril.creature.Timer;
import peril.units.Clock;

/**
 * A course with its clocks: when it next falls due, and when it runs out. Either may be {@link Clock#NEVER}.
 *
 * @param point where in a fight's round it runs out; null outside a fight, and in one until its first turn has moved on
 */
public record Entry(
        Course course, long due, long until, @Nullable TurnPoint point) {
    /** Where it stands among things due at one instant. */
    enum Rank {
        HAZARD_AT_START,
        FIRST_TIMER,
        HAZARD,
        DAMAGE,
        RECOVERY,
        HAZARD_AT_END,
        CALLED_REST,
        DAWN,
        AFTER_REST,
        THE_REST
    }

    public Entry(Course course, long due, long until) {
        this(course, due, until, null);
    }

    public Entry with(Course next) {
        return new Entry(next, due, until, point);
    }

    public Entry dueAt(long next) {
        return new Entry(course, next, until, point);
    }

    public Entry endingAt(long next, @Nullable TurnPoint at) {
        return new Entry(course, due, next, at);
    }

    /** When the clock ends it. That is never if it ends at a point in someone's turn. */
    long clockEnd() {
        return point != null && point.isInATurn() ? Clock.NEVER : until;
    }

    /** Whether it fires if it falls due at the very instant at which it runs out. */
    public boolean firesAsItEnds() {
        return course instanceof Course.Running running
                ? running.mechanism().firesAsItEnds()
                : !(course instanceof Course.Daily);
    }

    /**
     * Whether it stays on the agenda after a last firing at this instant, because its effects last until its time
     * is up.
     */
    boolean staysAfterLastFiring(long now) {
        return until != Clock.NEVER && clockEnd() > now && outlastsFirings();
    }

    /**
     * Whether it must fire once more before it can run out. This happens when a new order of turns delays the
     * firing.
     */
    public boolean mustFireFirst() {
        return due != Clock.NEVER && outlastsFirings();
    }

    /** See {@link Mechanism#outlastsFirings}. */
    public boolean outlastsFirings() {
        return course instanceof Course.Running running && running.mechanism().outlastsFirings(running.progress());
    }

    /** The hazard under way here, if that is what this is. */
    public Course.@Nullable Running running() {
        return course instanceof Course.Running running && running.mechanism().isRunning(running.progress())
                ? running
                : null;
    }

    /** Whether this is the named hazard under way. */
    public boolean runs(String hazard) {
        return running() != null && course.cause().equals(hazard);
    }

    boolean isContagious() {
        return course instanceof Course.Running running && running.mechanism().isContagious(running.progress());
    }

    /** The progress of the hazard here. */
    public Progress progress() {
        return course instanceof Course.Running running ? running.progress() : Progress.FRESH;
    }

    Rank rank() {
        if (course instanceof Course.Running running) {
            if (running.mechanism().followsRest(running.progress())) {
                return Rank.AFTER_REST;
            }
            Moment own = running.moment();
            return own == null ? Rank.HAZARD : own == Moment.START ? Rank.HAZARD_AT_START : Rank.HAZARD_AT_END;
        }
        if (course instanceof Course.Timed timed) {
            return switch (timed.timer().order()) {
                case FIRST -> Rank.FIRST_TIMER;
                case DAMAGE -> Rank.DAMAGE;
                case RECOVERY, BEDTIME -> Rank.RECOVERY;
                case DAWN -> Rank.DAWN;
            };
        }
        if (course instanceof Resting resting) {
            return resting.isCalled() ? Rank.CALLED_REST : Rank.DAWN;
        }
        return course instanceof RestTaken ? Rank.DAWN : Rank.THE_REST;
    }

    /** Whether it falls due as each nightly or long rest ends. */
    boolean followsRest() {
        return course instanceof Course.Running running && running.mechanism().followsRest(running.progress());
    }

    boolean endsWithRest() {
        return course.endsWithRest(until);
    }

    /** The moment of its owner's turn at which it falls due. */
    public Moment moment(GameSystem game) {
        Moment own = course instanceof Course.Running running ? running.moment() : null;
        return own != null ? own : rank() == Rank.FIRST_TIMER ? Moment.START : game.usualMoment();
    }

    boolean isAmongTheRest() {
        return rank() == Rank.THE_REST;
    }

    /** Whether a fight may move it to its owner's turn. Rests, and anything tied to a time of day, are not moved. */
    public boolean isTakenInTurn() {
        return course.phase() == Due.Phase.FIRE
                && !isDawn()
                && !(course instanceof Resting)
                && timeOfDay().isEmpty();
    }

    /** With both clocks this many seconds later. */
    public Entry later(long seconds) {
        return new Entry(
                course,
                due == Clock.NEVER ? Clock.NEVER : due + seconds,
                until == Clock.NEVER ? Clock.NEVER : until + seconds,
                point);
    }

    boolean isBeforeDawn() {
        return rank().compareTo(Rank.DAWN) < 0;
    }

    public boolean isDawn() {
        return rank() == Rank.DAWN;
    }

    /** Whether it is a timer, such as dying, of which a creature may yet die. */
    boolean isDangerousTimer() {
        return course instanceof Course.Timed timed && timed.timer().isDangerous();
    }

    /**
     * Whether it is neither a hazard, running or waiting to begin, nor anything else of which the creature may yet
     * die.
     */
    public boolean isClear() {
        return running() == null && !isDangerousTimer() && (due == Clock.NEVER || !isAmongTheRest());
    }

    /** The time of day at which it falls due, if it keeps to one. */
    public OptionalLong timeOfDay() {
        if (course instanceof Course.Daily daily) {
            return OptionalLong.of(daily.from());
        }
        if (course instanceof Course.Timed timed && timed.timer().order() == Timer.Order.BEDTIME) {
            return OptionalLong.of(Rest.BEDTIME);
        }
        return course instanceof Course.Running running
                ? running.mechanism().timeOfDay(running.progress())
                : OptionalLong.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry that
                && due == that.due
                && until == that.until
                && Objects.equals(point, that.point)
                && Objects.equals(course, that.course);
    }

    @Override
    public int hashCode() {
        return (course.hashCode() * 31 + Long.hashCode(due)) * 31 + Long.hashCode(until);
    }
}
