package peril.hazard;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.ConditionChanges;
import peril.creature.GameSystem;
import peril.creature.RecoveryLimits;
import peril.creature.Routine;
import peril.creature.Timer;
import peril.creature.rules.Conditions;
import peril.dice.Secrecy;
import peril.units.Clock;
import peril.units.Durations;

/**
 * The result of firing a course, in a form that does not depend on the time or on the rest of the agenda. Play
 * applies it at once. Exact odds store it, and reuse it wherever the same course fires on the same vitals.
 *
 * @param wanted a bit for each of the game's timers that the creature's state now calls for
 * @param sleeps whether the creature takes the nightly rest
 * @param losesBreath whether it is unconscious where only the waking can hold their breath
 */
public record AgendaChange(
        NextFiring next,
        ConditionChanges conditions,
        boolean dead,
        GameSystem game,
        int wanted,
        boolean sleeps,
        boolean losesBreath) {
    /** Fires a self-contained course. */
    static AgendaChange of(Course course, Body body) {
        if (course instanceof Course.Running running) {
            running.introduce(body);
            return of(running.mechanism().fire(running.progress(), body), body);
        }
        body.about(course.cause(), Secrecy.NAMED);
        if (course instanceof Resting resting) {
            return of(resting.end(body), body);
        }
        ((Course.Timed) course).timer().fire(body);
        // The timer is set going again if it is still wanted.
        return of(NextFiring.OVER, body);
    }

    static AgendaChange of(NextFiring next, Body body) {
        List<Timer> timers = body.sheet().game().timers();
        int wanted = 0;
        for (int i = 0; i < timers.size() && !body.isDead(); i++) {
            wanted |= timers.get(i).isWanted(body) ? 1 << i : 0;
        }
        return new AgendaChange(
                next,
                body.takeChanges(),
                body.isDead(),
                body.sheet().game(),
                wanted,
                body.sheet().routine().rest() != Routine.Rest.NONE,
                body.modifiers().limits().has(RecoveryLimits.Limit.WAKING_BREATH)
                        && Conditions.value(body, Condition.UNCONSCIOUS) > 0);
    }

    /** See {@link Mechanism#carriedOver}. */
    AgendaChange carrying(long seconds) {
        return seconds == 0
                ? this
                : new AgendaChange(
                        new NextFiring(next.progress().later(seconds), next.delay()),
                        conditions,
                        dead,
                        game,
                        wanted,
                        sleeps,
                        losesBreath);
    }

    /** Returns the agenda after {@code due} has fired. Any interrupted rest is reported to {@code told}. */
    Agenda apply(Agenda agenda, Due due, @Nullable Body told) {
        List<Entry> entries = new ArrayList<>(agenda.entries());
        Entry fired = due.entry();
        liftHeld(entries);
        if (!next.isOver() && fired.course() instanceof Course.Running running) {
            Course.Running after = running.with(next.progress());
            entries.set(due.index(), fired.with(after).dueAt(next.due(after.mechanism(), due.at())));
        } else if (fired.staysAfterLastFiring(due.at())) {
            entries.set(due.index(), fired.dueAt(Clock.NEVER));
        } else {
            entries.remove(due.index());
        }
        RestSchedule rests = new RestSchedule(entries, due.at(), sleeps, told);
        if (fired.course() instanceof Resting resting) {
            rests.fired(resting, next, conditions.rested());
        }
        return settle(entries, rests, due.at(), due.phase() == Due.Phase.FIRE && fired.isBeforeDawn());
    }

    /**
     * Returns the agenda after a step in which nothing fired. {@code beforeDawn} is true if a dawn at this instant
     * has not been played yet.
     */
    Agenda apply(Agenda agenda, long now, boolean beforeDawn, @Nullable Body told) {
        List<Entry> entries = new ArrayList<>(agenda.entries());
        liftHeld(entries);
        return settle(entries, new RestSchedule(entries, now, sleeps, told), now, beforeDawn);
    }

    private void liftHeld(List<Entry> entries) {
        if (!conditions.lifted().isEmpty()) {
            entries.replaceAll(entry -> entry.course() instanceof Course.Running running
                    ? entry.with(running.without(conditions.lifted()))
                    : entry);
        }
    }

    /** Updates the timed conditions, the rests and the game's timers to match this change. */
    private Agenda settle(List<Entry> entries, RestSchedule rests, long now, boolean beforeDawn) {
        if (dead) {
            return Agenda.EMPTY;
        }
        if (conditions.rested()) {
            entries.replaceAll(entry ->
                    entry.with(Objects.requireNonNullElse(entry.course().afterRest(), entry.course())));
            entries.removeIf(Entry::endsWithRest);
        }
        for (ConditionChanges.Spent spent : conditions.spent()) {
            TimedBonus.spend(entries, spent);
        }
        for (String id : conditions.lifted()) {
            entries.removeIf(entry -> entry.course() instanceof Course.TimedCondition held
                    && held.cause().equals(id));
        }
        for (ConditionChanges.Inflicted each : conditions.inflicted()) {
            long until = each.seconds() == Clock.NEVER ? Clock.NEVER : now + each.seconds();
            extend(
                    entries,
                    new Entry(
                            new Course.TimedCondition(each.condition()),
                            Clock.NEVER,
                            until,
                            TurnPoint.toFind(each.turn())));
        }
        if (losesBreath) {
            entries.replaceAll(entry -> entry.course() instanceof Course.Running running
                            && running.mechanism().needsWaking()
                    ? entry.dueAt(Math.min(entry.due(), now + Durations.ROUND))
                    : entry);
        }
        if (conditions.hurt()) {
            rests.interrupt(Durations.HOUR);
        }
        rests.align();
        List<Timer> timers = game.timers();
        for (int i = 0; i < timers.size(); i++) {
            keep(entries, timers.get(i), rests.wants(timers.get(i), (wanted & 1 << i) != 0), now, beforeDawn);
        }
        return Agenda.of(entries);
    }

    /**
     * Adds a timed condition. If it is there already and ends at the same point of a fight, only the later end is
     * kept.
     */
    private static void extend(List<Entry> entries, Entry added) {
        for (int i = 0; i < entries.size(); i++) {
            Entry old = entries.get(i);
            if (added.course().equals(old.course()) && Objects.equals(added.point(), old.point())) {
                entries.set(i, old.until() >= added.until() ? old : added);
                return;
            }
        }
        entries.add(added);
    }

    private void keep(List<Entry> entries, Timer timer, boolean isWanted, long now, boolean beforeDawn) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).course() instanceof Course.Timed timed
                    && timed.timer().equals(timer)) {
                if (isWanted && !conditions.restarted().contains(timer.id())) {
                    return;
                }
                entries.remove(i);
                break;
            }
        }
        if (isWanted) {
            entries.add(new Entry(new Course.Timed(timer), timer.due(now, beforeDawn), Clock.NEVER));
        }
    }

    // Written by hand for the solver's speed, as in Progress.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AgendaChange that
                && wanted == that.wanted
                && dead == that.dead
                && sleeps == that.sleeps
                && losesBreath == that.losesBreath
                && next.delay() == that.next.delay()
                && next.progress().equals(that.next.progress())
                && Objects.equals(conditions, that.conditions);
    }

    @Override
    public int hashCode() {
        return ((next.progress().hashCode() * 31 + Long.hashCode(next.delay())) * 31
                                + conditions.inflicted().hashCode())
                        * 31
                + wanted;
    }
}
