package peril.hazard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Rest;
import peril.creature.Timer;
import peril.units.Clock;
import peril.units.Durations;

/**
 * When a creature's rests end, and which of them give anything. It edits the entries that it is given, and needs no
 * vitals, so the odds work it out once for each agenda.
 */
final class RestSchedule {
    /** A long rest that ends later in the day than this replaces the coming night's rest. */
    private static final long TOO_LATE_FOR_ANOTHER = 14 * Durations.HOUR;

    private static final int MOST_DELAYS = 7;

    private final List<Entry> entries;
    private final long now;
    private final boolean sleeps;
    private final @Nullable Body told;

    /** Whether anything may be moving or cancelling the usual rest that ends at dawn, or has just done so. */
    private boolean unusual;

    /**
     * @param sleeps whether they have the nightly rest
     * @param told whom to tell of an interruption
     */
    RestSchedule(List<Entry> entries, long now, boolean sleeps, @Nullable Body told) {
        this.entries = entries;
        this.now = now;
        this.sleeps = sleeps;
        this.told = told;
        for (int i = 0; i < entries.size(); i++) {
            Course course = entries.get(i).course();
            unusual |= course instanceof Resting || course instanceof RestTaken;
        }
    }

    static boolean isNight(long instant) {
        long time = instant % Durations.DAY;
        return time >= Rest.BEDTIME || time < Clock.DAWN;
    }

    /**
     * Updates the schedule after a rest has fired and its entry is gone. {@code rested} is true if it gave a
     * night's benefits.
     */
    void fired(Resting resting, NextFiring next, boolean rested) {
        unusual = true;
        if (!next.isOver()) {
            entries.add(new Entry(resting.after(next), now, Clock.NEVER));
        } else if (rested && resting.isCalled()) {
            long dawn = Clock.next(Clock.DAWN, now - 1);
            boolean late = dawn - now < Durations.DAY + Clock.DAWN - TOO_LATE_FOR_ANOTHER;
            remember(late ? RestTaken.FOR_THE_NIGHT : RestTaken.BY_DAY, late ? dawn : Clock.next(Rest.BEDTIME, now));
        }
    }

    /** Ends the called rest, if there is one, with no gain. */
    void giveUp() {
        entries.removeIf(entry -> entry.course() instanceof Resting resting && resting.isCalled());
    }

    /** Makes the present night's rest, or else the coming one, give nothing. */
    void loseNight() {
        int night = find(Rest.Kind.NIGHTLY);
        if (night >= 0 && !isNight(now)) {
            entries.remove(night);
        } else if (entries.stream().noneMatch(entry -> entry.course() == RestTaken.FOR_THE_NIGHT)) {
            remember(RestTaken.NIGHT_LOST, Clock.next(Clock.DAWN, now));
        }
    }

    private void remember(RestTaken taken, long until) {
        unusual = true;
        entries.removeIf(entry -> entry.course() instanceof RestTaken
                || (entry.course() instanceof Resting resting && !resting.isCalled()));
        entries.add(new Entry(taken, Clock.NEVER, until));
    }

    /**
     * Interrupts any rest, for damage or a fight. Interruptions less than {@code sameWithin} seconds apart count as
     * one.
     */
    void interrupt(long sameWithin) {
        boolean overtaken = find(Rest.Kind.LONG) >= 0;
        if (sleeps && isNight(now) && find(Rest.Kind.NIGHTLY) < 0 && !isDawnCancelled()) {
            unusual = true;
            entries.add(new Entry(Resting.fresh(Rest.NIGHTLY, 0), Clock.next(Clock.DAWN, now), Clock.NEVER));
        }
        if (unusual) {
            interrupt(Rest.Kind.SHORT, sameWithin, true);
            interrupt(Rest.Kind.LONG, sameWithin, true);
            interrupt(Rest.Kind.NIGHTLY, sameWithin, !overtaken);
        }
    }

    private void interrupt(Rest.Kind kind, long sameWithin, boolean aloud) {
        int index = find(kind);
        // A rest cannot be interrupted at the very instant at which it is complete.
        if (index < 0 || end(index) <= now || sinceDisturbed(index) < sameWithin) {
            return;
        }
        Resting resting = resting(index);
        long later = end(index) + Durations.HOUR;
        String what;
        if (kind == Rest.Kind.SHORT) {
            entries.remove(index);
            what = " is broken.";
        } else if (resting.delays() == MOST_DELAYS) {
            what = " has been put back too often, and is lost.";
            if (resting.isCalled()) {
                entries.remove(index);
            } else {
                loseNight();
            }
        } else {
            put(index, resting.with(resting.delays() + 1, later - now), later);
            what = "";
        }
        if (aloud && told != null) {
            told.mark(narration -> narration.show("The " + resting.rest().name()
                    + (what.isEmpty() ? " is put back to " + Clock.time(later) + "." : what)));
        }
    }

    /** Reschedules the nightly rest, and the saves that follow a rest, to agree with the other entries. */
    void align() {
        int called = unusual ? find(Rest.Kind.LONG) : -1;
        for (int i = 0; unusual && i < entries.size(); i++) {
            if (entries.get(i).course() instanceof Resting resting) {
                Resting next = resting.isCalled()
                        ? resting
                        : resting.at(called < 0 ? Resting.Stage.UNDER_WAY : Resting.Stage.OVERTAKEN);
                // Forgetting an old interruption lets the odds merge states that differed only in it.
                put(i, sinceDisturbed(i) < Durations.HOUR ? next : next.with(next.delays(), 0), end(i));
            }
        }
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.followsRest() && entry.due() > now && (unusual || !sleeps || entry.due() == Clock.NEVER)) {
                entries.set(i, entry.dueAt(nextWaking(called)));
            }
        }
    }

    /** The end of the next nightly or long rest, as things stand. */
    private long nextWaking(int called) {
        if (called >= 0 && end(called) > now) {
            return end(called);
        }
        int night = find(Rest.Kind.NIGHTLY);
        if (!sleeps || (night >= 0 && end(night) > now)) {
            return sleeps ? end(night) : Clock.NEVER;
        }
        long from = now;
        for (Entry entry : entries) {
            from = entry.course() instanceof RestTaken taken && taken.cancelsDawn() ? entry.until() : from;
        }
        return Clock.next(Clock.DAWN, Math.max(now, from));
    }

    /** Whether this timer runs, given whether the vitals call for it. */
    boolean wants(Timer timer, boolean calledFor) {
        return switch (timer.order()) {
            case DAWN -> (calledFor || (sleeps && awaitsRest())) && !(unusual && isNightTaken());
            case BEDTIME -> calledFor && !(unusual && isRested());
            default -> calledFor;
        };
    }

    private boolean awaitsRest() {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).endsWithRest()) {
                return true;
            }
        }
        return false;
    }

    private boolean isNightTaken() {
        return find(Rest.Kind.LONG) >= 0 || find(Rest.Kind.NIGHTLY) >= 0 || isDawnCancelled();
    }

    private boolean isRested() {
        return find(Rest.Kind.LONG) >= 0
                || entries.stream()
                        .anyMatch(entry -> entry.course() instanceof RestTaken taken && taken != RestTaken.NIGHT_LOST);
    }

    private boolean isDawnCancelled() {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).course() instanceof RestTaken taken && taken.cancelsDawn()) {
                return true;
            }
        }
        return false;
    }

    private int find(Rest.Kind kind) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).course() instanceof Resting resting
                    && resting.rest().kind() == kind) {
                return i;
            }
        }
        return -1;
    }

    private Resting resting(int index) {
        return (Resting) entries.get(index).course();
    }

    private long end(int index) {
        return Math.min(entries.get(index).due(), entries.get(index).until());
    }

    private long sinceDisturbed(int index) {
        long disturbed = resting(index).disturbed();
        return disturbed == 0 ? Clock.NEVER : now - (end(index) - disturbed);
    }

    private void put(int index, Resting resting, long end) {
        if (end != end(index) || !resting.equals(resting(index))) {
            boolean fires = resting.stage() != Resting.Stage.OVERTAKEN;
            entries.set(index, new Entry(resting, fires ? end : Clock.NEVER, fires ? Clock.NEVER : end));
        }
    }
}
