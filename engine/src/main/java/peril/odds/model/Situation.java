package peril.odds.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.creature.HouseRules;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.units.Clock;
import peril.units.Durations;

/**
 * Everything about a character except their vitals and the date. Its agenda is moved by whole days to one fixed day, so
 * what is learnt about one day serves every day like it. Whoever holds a situation keeps the <em>offset</em> that moves
 * it back.
 */
public final class Situation {
    /** What tells one from another. The sheet is interned. */
    record Key(Sheet sheet, Agenda agenda, HouseRules rules, double reach) {
        private static final long MIX = 0x9e3779b97f4a7c15L;

        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that
                    && sheet == that.sheet
                    && reach == that.reach
                    && agenda.equals(that.agenda)
                    && Objects.equals(rules, that.rules);
        }

        /** Clocks are round numbers, which a sum of multiples of 31 would often confuse. */
        @Override
        public int hashCode() {
            long hash = System.identityHashCode(sheet);
            for (Entry entry : agenda.entries()) {
                hash = (hash + entry.course().hashCode()) * MIX;
                hash = (hash + entry.due()) * MIX + entry.until();
            }
            return (int) ((hash * MIX) >>> Integer.SIZE);
        }
    }

    /** The bits of a tick that hold its phase. */
    public static final int PHASE_BITS = 2;

    public static final int PHASES = 1 << PHASE_BITS;

    final Key key;
    public final Sheet sheet;
    public final Agenda agenda;
    public final Modifiers modifiers;
    public final VitalsFlags marks;
    public final @Nullable Due due;
    public final boolean isClear;
    public final boolean isAfflicted;

    /** How many things are left to do at the instant of the next one. */
    public final int dueTogether;

    /** A number for the sheet, and what is watched in the agenda. */
    public final int appearance;

    /** Whether someone else may act just before the next step. */
    public final boolean isInterrupted;

    private final long dueAt;
    private final long dueTick;

    /** The step that falls due, once it has been needed. */
    @Nullable
    Step step;

    /** A slot in which whoever is following the chain may keep its own data. */
    public @Nullable Object held;

    /** Its place in the sampler's table; -1 until it has one. */
    public int node = -1;

    Situation(Key key, Modifiers modifiers, VitalsFlags marks, Appearances appearances) {
        this.key = key;
        this.sheet = key.sheet();
        this.agenda = key.agenda();
        this.modifiers = modifiers;
        this.marks = marks;
        this.due = agenda.next();
        this.dueAt = due == null ? Clock.NEVER : due.at();
        this.dueTick = due == null ? Long.MAX_VALUE / 2 : tick(dueAt, due.phase());
        this.appearance = appearances.ofAgenda(sheet, agenda);
        this.isInterrupted = appearances.isInterrupted(sheet, agenda);
        this.isClear = Termination.isClear(agenda, sheet);
        boolean running = false;
        int together = 0;
        for (Entry entry : agenda.entries()) {
            running |= entry.running() != null;
            together += (entry.due() == dueAt ? 1 : 0) + (entry.until() == dueAt ? 1 : 0);
        }
        this.isAfflicted = running;
        this.dueTogether = together;
    }

    /** The offset at which this agenda stands: its next event is moved to the second day, clear of the calendar's start. */
    static long offsetOf(Agenda agenda) {
        Due next = agenda.next();
        return next == null ? 0 : offsetAt(next.at());
    }

    public static long offsetAt(long instant) {
        return (Math.floorDiv(instant, Durations.DAY) - 1) * Durations.DAY;
    }

    /** Whether any light burns for them. */
    public boolean isLit() {
        return key.reach() >= 0;
    }

    public boolean isUnder(HouseRules rules) {
        return Objects.equals(rules, key.rules());
    }

    /** When the next thing falls due, or {@link Clock#NEVER}. */
    public long dueAt(long offset) {
        return dueAt == Clock.NEVER ? Clock.NEVER : dueAt + offset;
    }

    /** An instant and a phase as one number, which rises in the order of play. */
    @SuppressWarnings("EnumOrdinal") // The phases are declared in the order of play.
    public static long tick(long instant, Due.Phase phase) {
        return PHASES * Math.min(instant, Long.MAX_VALUE / 16) + phase.ordinal();
    }

    /** The tick of the next thing due; if there is none, more than any instant's. */
    public long dueTick(long offset) {
        return dueTick + PHASES * offset;
    }

    /** The scene for what falls due. */
    public Scene during(long offset, HouseRules rules, Lights lights) {
        Due next = Objects.requireNonNull(due);
        return Scene.during(new Due(next.entry(), next.index(), next.at() + offset, next.phase()), rules, lights);
    }

    public Creature creature(Vitals vitals, long offset) {
        return new Creature(sheet, vitals, agenda.shifted(offset));
    }
}
