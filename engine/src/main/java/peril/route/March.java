package peril.route;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.creature.TravelRules;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupScene;
import peril.group.GroupStep;
import peril.group.Tie;
import peril.hazard.Climate;
import peril.terrain.Pace;
import peril.text.English;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;

/**
 * A group's order to march each day. It falls due as each day's march begins.
 *
 * @param from a time of day
 * @param seconds how long they are to be on the move
 * @param guide an id, like the {@code foragers}; empty for the most skilled
 * @param vehicle its speed in hundredths of a mile an hour; 0 if they have none
 */
public record March(
        long from, long seconds, String guide, List<String> foragers, int vehicle, boolean mounted, Pace pace)
        implements GroupCourse.Scheduled {
    /** What is not done this long after a day's beginning is dropped. */
    public static final long LONGEST_DAY = 16 * Durations.HOUR;

    public static final March USUAL =
            new March(Clock.START, TravelRules.USUAL_HOURS * Durations.HOUR, "", List.of(), 0, false, Pace.NORMAL);

    /** The topic under which the log tells of a march. */
    public static final String CAUSE = "march";

    public March {
        foragers = List.copyOf(foragers);
    }

    /** Null if the group has no order to march. */
    public static @Nullable March of(Group group) {
        return group.agenda().find(March.class);
    }

    public March lasting(long hours) {
        return new March(from, hours * Durations.HOUR, guide, foragers, vehicle, mounted, pace);
    }

    public March withForagers(List<String> ids) {
        return new March(from, seconds, guide, ids, vehicle, mounted, pace);
    }

    public March at(Pace next) {
        return new March(from, seconds, guide, foragers, vehicle, mounted, next);
    }

    /** The time of day at which its day begins. A day with no hours runs from dawn to dusk. */
    long start() {
        return seconds == 0 ? Clock.DAWN : from;
    }

    long length() {
        return seconds == 0 ? Climate.DUSK - Clock.DAWN : LONGEST_DAY;
    }

    /** When the latest of its days began, or would have. */
    long latest(long now) {
        return Clock.next(start(), now) - Durations.DAY;
    }

    @Override
    public Slot slot() {
        return Slot.MARCH;
    }

    @Override
    public long next(long now) {
        return Clock.next(start(), now);
    }

    @Override
    public Tie tie(GroupScene scene) {
        return Travel.TOGETHER;
    }

    @Override
    public void fire(GroupStep step) {
        Travel travel = Travel.of(step.group()).upTo(step.now());
        Travel begun = travel.with(MarchDay.begin(this, step.now(), travel.day()));
        step.set(step.group().with(begun));
        if (begun.awaitsGuide()) {
            Navigation.play(step, begun);
        }
    }

    /** "8 hours a day from 06:00, guided by Scout". {@code nameOf} gives the name for an id. */
    public String say(UnaryOperator<String> nameOf) {
        return (seconds == 0 ? "no hours a day" : Durations.say(seconds) + " a day from " + Clock.time(from))
                + (pace == Pace.NORMAL ? "" : ", at a " + UserText.word(pace) + " pace")
                + (mounted ? ", mounted" : "")
                + (vehicle == 0 ? "" : ", by vehicle at " + English.decimal(vehicle / 100.0) + " mph")
                + (guide.isEmpty() ? "" : ", guided by " + nameOf.apply(guide))
                + (foragers.isEmpty()
                        ? ""
                        : foragers.stream().map(nameOf).collect(Collectors.joining(", ", ", with ", " foraging")));
    }
}
