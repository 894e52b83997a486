package peril.hazard;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.HitDice;
import peril.creature.Rest;
import peril.creature.Routine;
import peril.creature.Timer;
import peril.dice.Secrecy;
import peril.units.Clock;
import peril.units.Durations;

/** How rests are called, given up and disturbed, in any game. */
public final class Rests {
    private Rests() {}

    /** The entry of the called rest that they are in, whose course is a {@link Resting}; null if there is none. */
    public static @Nullable Entry called(Agenda agenda) {
        for (Entry entry : agenda.entries()) {
            if (entry.course() instanceof Resting resting && resting.isCalled()) {
                return entry;
            }
        }
        return null;
    }

    /** Begins a rest, in place of any that was called before. {@code dice} is as in {@link Resting}. */
    public static void begin(CreatureStep step, Rest rest, long seconds, int dice) {
        if (!canBegin(step, rest)) {
            return;
        }
        Entry old = called(step.agenda());
        long end = step.now() + seconds;
        edit(step, RestSchedule::giveUp);
        step.set(step.agenda().plus(new Entry(Resting.fresh(rest, dice), end, Clock.NEVER)));
        step.body()
                .tell(voice -> "Begins a " + rest.name() + ", until "
                        + (seconds < Durations.DAY ? Clock.time(end) : Clock.say(end))
                        + (dice > 0 ? ", to spend " + HitDice.count(dice) : "")
                        + (old == null ? "." : ". The " + name(old) + " that was under way is given up."));
    }

    /** Gives the benefits of a short rest at once, for a rest that they have already had. */
    public static void spendDice(CreatureStep step, Rest rest, int dice) {
        Resting resting = new Resting(rest, Resting.Stage.SPENDING, dice, 0, 0);
        step.body().about(rest.cause(), Secrecy.NAMED);
        if (dice == Resting.AS_NEEDED && step.body().vitals().wounds() == 0) {
            step.body().tell(voice -> "Has no wounds, so spends no Hit Dice.");
        }
        for (NextFiring next = resting.end(step.body()); !next.isOver(); ) {
            next = resting.after(next).end(step.body());
        }
    }

    private static boolean canBegin(CreatureStep step, Rest rest) {
        Body body = step.body();
        body.about(rest.cause(), Secrecy.NAMED);
        String why = body.sheet().game().rests().cannotBegin(body);
        if (!why.isEmpty()) {
            body.tell(voice -> why);
        }
        return why.isEmpty();
    }

    /** Gives up the called rest, with no gain. */
    public static void stop(CreatureStep step) {
        Entry old = called(step.agenda());
        if (old == null) {
            step.body().aside(voice -> "Is in no called rest, so nothing changes.");
            return;
        }
        step.body().about(old.course().cause(), Secrecy.NAMED);
        step.body().tell(voice -> "Gives up the " + name(old) + ".");
        edit(step, RestSchedule::giveUp);
        stayUp(step);
    }

    /** Fires the bedtime timers for someone who turns out to be awake after bedtime, as if they had never slept. */
    public static void stayUp(CreatureStep step) {
        Body body = step.body();
        for (Timer timer : body.sheet().game().timers()) {
            if (timer.order() == Timer.Order.BEDTIME
                    && RestSchedule.isNight(step.now())
                    && schedule(step, step.agenda().entries()).wants(timer, timer.isWanted(body))) {
                body.about(timer.cause(), Secrecy.NAMED);
                timer.fire(body);
            }
        }
    }

    /** They have entered a fight. An ambush's first blow is part of it, though it is dealt before the order is set. */
    public static void fight(CreatureStep step) {
        edit(step, schedule -> schedule.interrupt(Durations.MINUTE));
    }

    /** They take a turn in a fight. That interrupts a rest that has begun since they entered it. */
    public static void takeTurn(CreatureStep step) {
        edit(step, schedule -> schedule.interrupt(Durations.HOUR));
    }

    /** Whether a rest may be under way for someone with this agenda. */
    public static boolean mayBeUnderWay(Agenda agenda, long now) {
        return RestSchedule.isNight(now) || called(agenda) != null;
    }

    /** Makes the present night's rest, or else the coming one, give nothing. */
    public static void loseNight(CreatureStep step) {
        edit(step, RestSchedule::loseNight);
    }

    private static String name(Entry entry) {
        return ((Resting) entry.course()).rest().name();
    }

    private static void edit(CreatureStep step, Consumer<RestSchedule> change) {
        List<Entry> entries = new ArrayList<>(step.agenda().entries());
        RestSchedule schedule = schedule(step, entries);
        change.accept(schedule);
        schedule.align();
        step.set(Agenda.of(entries));
    }

    private static RestSchedule schedule(CreatureStep step, List<Entry> entries) {
        boolean sleeps = step.body().sheet().routine().rest() != Routine.Rest.NONE;
        return new RestSchedule(entries, step.now(), sleeps, step.body());
    }
}
