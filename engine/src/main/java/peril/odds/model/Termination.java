package peril.odds.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.dice.Chance;
import peril.dice.SeededDice;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.Scene;
import peril.hazard.Watch;
import peril.units.Clock;

/** Finds the hazards that cannot end, so that the rest can be followed to their end. No rule has to say whether it can. */
public final class Termination {
    /** Needing two natural 20s in a row takes some 800 steps; outlasting this many by luck is beyond 1e-50. */
    private static final int MOST_STEPS_TO_END = 100_000;

    /** A hazard was played on and on without ending. The work is then begun again with it marked as endless. */
    public static final class Endless extends RuntimeException {
        private static final long serialVersionUID = 1L;

        /** The id of the character. */
        public final String who;

        public final String hazard;

        Endless(String who, String hazard) {
            super(hazard + " cannot end for " + who, null, false, false);
            this.who = who;
            this.hazard = hazard;
        }
    }

    /** Sees when there is no more to follow of a creature for whom these hazards cannot end. */
    private record Ending(Set<String> endless) implements Watch {
        @Override
        public Object inAgenda(Sheet sheet, Agenda agenda) {
            return List.of(isSettled(agenda, sheet, endless), isActive(agenda, endless));
        }
    }

    private static final Watch CLEAR = new Watch() {
        @Override
        public Object inAgenda(Sheet sheet, Agenda agenda) {
            return isClear(agenda, sheet);
        }
    };

    private Termination() {}

    /**
     * What must be watched to tell when a creature need be followed no further. Curves also need to know when it is
     * clear.
     */
    public static List<Watch> watches(CreatureScript script, boolean curves) {
        return script.last().kind() == Segment.Activity.SETTLE
                ? List.of(CLEAR, new Ending(script.endless()))
                : curves ? List.of(CLEAR) : List.of();
    }

    /** Whether there is nothing to wait for: no hazard, no danger, and no time at which they will come round. */
    static boolean isClear(Agenda agenda, Sheet sheet) {
        for (Entry entry : agenda.entries()) {
            if (!isClear(entry, sheet)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isClear(Entry entry, Sheet sheet) {
        boolean willComeRound = entry.course() instanceof Course.TimedCondition timed
                && entry.until() != Clock.NEVER
                && timed.condition().in(sheet.game()).helpless();
        return (entry.isClear() && !willComeRound) || isSpent(entry);
    }

    private static boolean isSpent(Entry entry) {
        return entry.due() == Clock.NEVER
                && entry.course() instanceof Course.Running running
                && running.mechanism().isSpent(running.progress());
    }

    /** Whether nothing that can end is left. {@code endless} are the hazards found by {@link #check}. */
    static boolean isSettled(Agenda agenda, Sheet sheet, Set<String> endless) {
        for (Entry entry : agenda.entries()) {
            if (!isClear(entry, sheet) && !cannotEnd(entry, agenda, endless)) {
                return false;
            }
        }
        return true;
    }

    /** The hazards here that cannot end. */
    public static List<String> leftAside(Agenda agenda, Set<String> endless) {
        return agenda.entries().stream()
                .filter(entry -> cannotEnd(entry, agenda, endless))
                .map(entry -> entry.course().cause())
                .distinct()
                .toList();
    }

    /** Whether a hazard that cannot end has anything still to do. Darkness has not. */
    public static boolean isActive(Agenda agenda, Set<String> endless) {
        for (Entry entry : agenda.entries()) {
            if (entry.due() != Clock.NEVER && cannotEnd(entry, agenda, endless)) {
                return true;
            }
        }
        return false;
    }

    private static boolean cannotEnd(Entry entry, Agenda agenda, Set<String> endless) {
        if (entry.running() == null) {
            return isDailyForEver(entry) || (entry.course().isEndless() && entry.until() == Clock.NEVER);
        }
        if (isSpent(entry)) {
            return false;
        }
        String hazard = entry.course().cause();
        if (entry.until() == Clock.NEVER) {
            return entry.due() == Clock.NEVER
                    || endless.contains(hazard)
                    || !((Course.Running) entry.course()).exposure().source().isEmpty();
        }
        return agenda.entries().stream()
                .anyMatch(
                        other -> isDailyForEver(other) && other.course().cause().equals(hazard));
    }

    private static Creature play(Creature creature, Due due, Scene scene, Chance dice) {
        return CreatureStep.play(creature, due, Scene.during(due, scene.rules(), scene.lights()), dice, null);
    }

    private static boolean isDailyForEver(Entry entry) {
        return entry.course() instanceof Course.Daily && entry.until() == Clock.NEVER;
    }

    /**
     * The seconds that so many steps take if a character is played on. It is {@link Clock#NEVER} if they are clear first,
     * if that is over the longest, or if the steps seldom change them.
     */
    public static long timeOf(int steps, Creature start, Scene scene, long longest) {
        Creature creature = start;
        SeededDice dice = new SeededDice(0);
        long elapsed = 0;
        int changes = 0;
        for (int i = 0; i < steps; i++) {
            Due due = creature.agenda().next();
            if (due == null || creature.agenda().isClear() || elapsed > longest) {
                return Clock.NEVER;
            }
            Vitals before = creature.vitals();
            creature = play(creature, due, scene, dice);
            changes += creature.vitals().equals(before) ? 0 : 1;
            elapsed = due.at() - scene.now();
        }
        return changes > steps / 10 ? elapsed : Clock.NEVER;
    }

    /**
     * Plays a character on, with no further command, to see that they settle.
     *
     * @throws Endless naming the hazard that fell due most often, if they never do
     */
    public static void check(Creature start, Scene scene, Set<String> endless) {
        Creature creature = start;
        SeededDice dice = new SeededDice(0);
        Map<String, Integer> firings = new TreeMap<>();
        for (int steps = 0; steps < MOST_STEPS_TO_END; steps++) {
            if (isSettled(creature.agenda(), creature.sheet(), endless)) {
                return;
            }
            Due due = Objects.requireNonNull(creature.agenda().next());
            if (due.entry().running() != null && !cannotEnd(due.entry(), creature.agenda(), endless)) {
                firings.merge(due.entry().course().cause(), 1, Integer::sum);
            }
            creature = play(creature, due, scene, dice);
        }
        // A slow hazard beside a quick endless one may simply not have had its time.
        Map.Entry<String, Integer> most =
                firings.entrySet().stream().max(Map.Entry.comparingByValue()).orElse(null);
        if (most != null && most.getValue() >= MOST_STEPS_TO_END / 50) {
            throw new Endless(start.id(), most.getKey());
        }
    }
}
