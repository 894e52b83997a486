package peril.route;

import java.util.List;
import java.util.function.Consumer;
import peril.creature.Rest;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.group.GroupStep;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Resting;
import peril.hazard.Rests;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Hours;

/** Moving between 22:00 and 06:00 loses the night's rest, and a long rest follows the day's march in its place. */
final class NightMarch {
    private static final Hours NIGHT = new Hours(Rest.BEDTIME, Durations.DAY + Clock.DAWN - Rest.BEDTIME);
    private static final Consumer<CreatureStep> LOSE_THE_NIGHT = Rests::loseNight;
    private static final Consumer<CreatureStep> REST = NightMarch::restIfAwake;

    private NightMarch() {}

    /**
     * When those who are moving now will count as having moved by night. That is one second into the night, so a halt
     * just as it begins is in time.
     */
    static long due(long now) {
        return (NIGHT.contains(now) && NIGHT.contains(now + 1) ? now : Clock.next(Rest.BEDTIME, now)) + 1;
    }

    static void begin(GroupStep step, Travel travel) {
        MarchDay day = travel.today();
        if (!day.has(MarchDay.Mark.OWED_A_REST)) {
            step.tell(
                    March.CAUSE,
                    List.of(),
                    () -> Stages.subject(step) + " marches by night, so the dawn will give no rest.");
        }
        Motion motion = travel.motion();
        step.set(step.group()
                .with(new Travel(
                        travel.route(),
                        day.with(MarchDay.Mark.OWED_A_REST, true),
                        motion.going(motion.rate(), motion.review(), Clock.NEVER),
                        travel.encounter())));
        for (int place : step.living()) {
            step.attempt(place, LOSE_THE_NIGHT, LOSE_THE_NIGHT);
        }
    }

    static void rest(GroupStep step, Travel travel) {
        step.set(step.group().with(travel.with(travel.today().with(MarchDay.Mark.OWED_A_REST, false))));
        for (int place : step.living()) {
            step.attempt(place, REST, REST);
        }
    }

    /** One who has begun a long rest already keeps it, and one who goes without rest goes without this one too. */
    private static void restIfAwake(CreatureStep step) {
        Sheet sheet = step.body().sheet();
        Entry called = Rests.called(step.agenda());
        if (sheet.routine().rest() != Routine.Rest.NONE
                && (called == null || ((Resting) called.course()).rest().kind() != Rest.Kind.LONG)) {
            Rest rest = sheet.game().rests().find(Rest.Kind.LONG).orElseThrow();
            Rests.begin(step, rest, rest.seconds(), 0);
        }
    }
}
