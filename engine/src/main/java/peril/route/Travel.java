package peril.route;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupScene;
import peril.group.GroupStep;
import peril.group.Tie;
import peril.hazard.Watch;
import peril.units.Clock;

/**
 * Where a group is on its route, and how its day stands. Each thing that falls due follows from this state and changes
 * it, so one that waits for a roll, or that a command brings about, is simply found due again.
 *
 * @param route as it stood when the motion began
 * @param day null until they first march
 * @param encounter the instant of the next roll for one
 */
public record Travel(Route route, @Nullable MarchDay day, Motion motion, long encounter)
        implements GroupCourse.Scheduled {
    static final Tie TOGETHER = Tie.members("they travel together");
    private static final Travel NONE = new Travel(Route.NONE, null, Motion.NONE, Clock.NEVER);

    /** Something that falls due. {@code cause} is its topic. */
    public record Upcoming(long at, String cause, String what) {}

    /** A group that has never had a route has an empty one. */
    public static Travel of(Group group) {
        Travel travel = group.agenda().find(Travel.class);
        return travel == null ? NONE : travel;
    }

    /** The same, with the distance and the hours brought up to this instant. */
    public Travel upTo(long now) {
        long seconds = now - motion.since();
        if (seconds == 0) {
            return this;
        }
        boolean moved = day != null && motion.isMoving();
        long distance =
                day == null || !moved ? 0 : Math.min(legLeft(), motion.rate() * Math.max(0, seconds - day.stillLost()));
        return new Travel(
                distance == 0 ? route : route.at(route.index(), route.into() + distance),
                day == null || !moved ? day : day.after(seconds, distance),
                new Motion(
                        now,
                        motion.rate(),
                        motion.review(),
                        motion.byNight(),
                        moved ? now : motion.moved(),
                        distance > 0 ? now : motion.gained()),
                encounter);
    }

    /** Whether its parts fit together, as those of a damaged file may not. */
    public boolean isSound() {
        boolean onTheRoute = route.index() >= 0
                && route.index() <= route.legs().size()
                && route.into() >= 0
                && legLeft() >= 0
                && route.legs().stream().allMatch(leg -> leg.length() > 0);
        return onTheRoute
                && (day != null || (motion.rate() == 0 && motion.byNight() == Clock.NEVER))
                && (day == null || !day.isOpen() || !route.isEmpty())
                && (encounter == Clock.NEVER
                        || (!route.isEmpty() && !route.leg().encounters().isEmpty()));
    }

    private long legLeft() {
        return route.hasArrived() ? 0 : route.leg().length() - route.into();
    }

    /** When they will have been on the move for so many seconds this day. */
    private long whenMarched(MarchDay today, long seconds) {
        if (today.marched() >= seconds) {
            return motion.since();
        }
        return motion.isMoving() ? motion.since() + seconds - today.marched() : Clock.NEVER;
    }

    private long forcedHour() {
        return day == null || route.isEmpty() || day.march().vehicle() > 0
                ? Clock.NEVER
                : whenMarched(day, day.nextForced());
    }

    private long legEnd() {
        if (route.hasArrived() || legLeft() == 0) {
            return route.hasArrived() ? Clock.NEVER : motion.since();
        }
        return day == null || !motion.isMoving()
                ? Clock.NEVER
                : motion.since() + day.stillLost() + (legLeft() + motion.rate() - 1) / motion.rate();
    }

    private long dayEnd() {
        if (day == null || !day.isOpen()) {
            return Clock.NEVER;
        }
        long seconds = day.march().seconds();
        return Math.min(
                day.deadline(),
                seconds == 0
                        ? Clock.NEVER
                        : whenMarched(day, route.hasArrived() || day.has(MarchDay.Mark.SPENT) ? 0 : seconds));
    }

    private boolean isOwedARest() {
        return day != null && !day.isOpen() && day.has(MarchDay.Mark.OWED_A_REST);
    }

    boolean awaitsGuide() {
        return day != null
                && day.isOpen()
                && !day.has(MarchDay.Mark.GUIDED)
                && day.march().seconds() > day.marched()
                && !route.hasArrived();
    }

    private long due() {
        return isOwedARest()
                ? motion.since()
                : Math.min(Math.min(Math.min(motion.byNight(), forcedHour()), Math.min(legEnd(), dayEnd())), encounter);
    }

    /** What a list of what is due may say: the next thing in the day's march, and the next roll for an encounter. */
    public List<Upcoming> upcoming() {
        long first = Math.min(forcedHour(), Math.min(legEnd(), dayEnd()));
        // Leave it out if a daily halt comes first, since that would delay it.
        Stream<Upcoming> onTheMarch = first > motion.review() || first == Clock.NEVER
                ? Stream.empty()
                : Stream.of(
                        first == forcedHour()
                                ? new Upcoming(first, ForcedMarch.CAUSE, "Forced march")
                                : first == legEnd()
                                        ? new Upcoming(first, Route.CAUSE, "End of leg " + (route.index() + 1))
                                        : new Upcoming(first, March.CAUSE, "End of the day's march"));
        return Stream.concat(
                        onTheMarch,
                        Stream.of(new Upcoming(encounter, Encounters.CAUSE, "Encounter roll"))
                                .filter(roll -> roll.at() != Clock.NEVER))
                .toList();
    }

    @Override
    public Slot slot() {
        return Slot.TRAVEL;
    }

    @Override
    public long next(long now) {
        return Math.max(now + 1, Math.min(due(), motion.review()));
    }

    @Override
    public boolean isDue(long now) {
        return due() <= now;
    }

    /** Whether anything is left to play at this instant. The guide rolls after all else that the group does in it. */
    public boolean hasWork(long now) {
        return isDue(now) || awaitsGuide();
    }

    @Override
    public boolean firesInParts() {
        return true;
    }

    @Override
    public Tie tie(GroupScene scene) {
        return route.isEmpty() ? Tie.NONE : TOGETHER;
    }

    @Override
    public Watch watch() {
        return Marcher.WATCH;
    }

    /** Plays the first of the things that are due. */
    @Override
    public void fire(GroupStep step) {
        long now = step.now();
        Travel travel = upTo(now);
        if (motion.byNight() <= now) {
            NightMarch.begin(step, travel);
        } else if (forcedHour() <= now) {
            ForcedMarch.play(step, travel);
        } else if (legEnd() <= now) {
            Stages.endLeg(step, travel);
            // As one step, so that the new leg's weather is not rolled while a forager's die is waited for.
            if (of(step.group()).dayEnd() <= now) {
                Stages.endDay(step, of(step.group()));
            }
        } else if (dayEnd() <= now) {
            Stages.endDay(step, travel);
        } else if (isOwedARest()) {
            NightMarch.rest(step, travel);
        } else if (encounter <= now) {
            Encounters.play(step, travel);
        } else {
            Navigation.play(step, travel);
        }
    }

    @Override
    public Travel shifted(long seconds) {
        return new Travel(
                route,
                day == null ? null : day.shifted(seconds),
                motion.shifted(seconds),
                Clock.later(encounter, seconds));
    }

    @Override
    public Travel rehearsed() {
        return new Travel(
                new Route(route.legs(), route.index(), route.into(), true),
                day,
                motion.going(0, Clock.NEVER, Clock.NEVER),
                encounter);
    }

    MarchDay today() {
        return Objects.requireNonNull(day);
    }

    /** These two are for a travel that is up to date. Its motion is worked out again as the instant ends. */
    Travel with(Route next) {
        return new Travel(next, day, toReview(), encounter);
    }

    Travel with(@Nullable MarchDay next) {
        return new Travel(route, next, toReview(), encounter);
    }

    private Motion toReview() {
        return motion.going(motion.rate(), motion.since(), motion.byNight());
    }

    Travel with(Motion next) {
        return new Travel(route, day, next, encounter);
    }

    Travel withEncounterAt(long instant) {
        return new Travel(route, day, motion, instant);
    }
}
