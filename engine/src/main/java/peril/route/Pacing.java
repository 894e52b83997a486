package peril.route;

import java.util.List;
import peril.group.GroupStep;
import peril.text.English;
import peril.units.Clock;

/** Works out how a group goes from this instant on. It rolls no die, and doing it twice is the same as once. */
public final class Pacing {
    /** The topic under which the log tells of each change of speed. */
    public static final String CAUSE = "speed";

    private Pacing() {}

    public static void review(GroupStep step) {
        Travel travel = Travel.of(step.group()).upTo(step.now());
        set(step, travel, motion(step, travel));
    }

    /**
     * The same, except that it changes nothing if they go on as before. So it does not matter how often it is called.
     */
    public static void reviewIfChanged(GroupStep step) {
        Travel travel = Travel.of(step.group()).upTo(step.now());
        Motion next = motion(step, travel);
        if (next.rate() != travel.motion().rate()
                || next.review() != travel.motion().review()) {
            set(step, travel, next);
        }
    }

    private static Motion motion(GroupStep step, Travel travel) {
        MarchDay day = travel.day();
        return day != null
                        && day.isOpen()
                        && day.marched() < day.march().seconds()
                        && !travel.route().hasArrived()
                ? underWay(step, travel)
                : travel.motion().going(0, Clock.NEVER, Clock.NEVER);
    }

    private static void set(GroupStep step, Travel travel, Motion next) {
        step.set(step.group().with(travel.with(next)));
        OutOfBed.mark(step, next.moved());
    }

    private static Motion underWay(GroupStep step, Travel travel) {
        long now = step.now();
        Leg leg = travel.route().leg();
        Column column = Column.of(step, travel.today().march());
        Halt halt = step.isFighting() ? new Halt(Halt.Reason.FIGHT, "") : column.halt(now);
        long rate = halt == null ? column.rate(leg) : 0;
        if (rate != travel.motion().rate()) {
            step.tell(
                    CAUSE,
                    List.of(),
                    () -> English.capital(step.group().name())
                            + (halt == null ? " marches at " + column.say(leg) : " halts, because " + halt) + ".");
        }
        return travel.motion()
                .going(rate, column.nextShelterChange(now), rate == 0 ? Clock.NEVER : NightMarch.due(now));
    }
}
