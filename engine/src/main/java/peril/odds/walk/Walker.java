package peril.odds.walk;

import org.jspecify.annotations.Nullable;
import peril.creature.HouseRules;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.odds.model.Chain;
import peril.odds.model.EveryAnswer;
import peril.odds.model.Situation;
import peril.odds.model.Step;
import peril.odds.model.Transition;
import peril.units.Durations;

/** Where one creature stands in a chain during a trial, and the steps that take it on. */
public final class Walker {
    /** A walk ends after this many steps, so that little is lost if it has to be taken back. */
    static final int LONGEST_WALK = 256;

    private static final int PART_BITS = 22;

    /** A place in a chain. */
    public record Position(Situation situation, long offset, int vitals) {}

    /** A place and the dice there, to go back to. It is written over, as one is needed at nearly every step. */
    public static final class Mark {
        private Situation situation;
        private long offset;
        private int vitals;
        private long key;
        private long instant;

        public Mark(Situation situation) {
            this.situation = situation;
        }
    }

    public final KeyedDice dice;

    /** If it is set, it takes the place of the dice. */
    @Nullable
    public EveryAnswer everyWay;

    public StepCache cache;
    public Situation situation;
    public long offset;
    public int vitals;

    /** Added to an instant before it keys the dice, so that resetting the calendar never gives the same key twice. */
    public long shift;

    /** During a walk, this node of the {@link StepTable} is used in place of the situation. */
    private int node;

    /** Whether the latest stride ended at a step that is known to change something watched. */
    private boolean blocked;

    /** Where the latest walk began. */
    private final Mark walkBegan;

    public Walker(String id, StepCache cache, Position start) {
        this.dice = new KeyedDice(id);
        this.cache = cache;
        this.situation = start.situation();
        this.walkBegan = new Mark(situation);
        moveTo(start);
    }

    /** Where a creature with this interned sheet stands. */
    public static Position locate(Chain chain, Sheet sheet, Creature creature, HouseRules rules, double reach) {
        Step.Link found = chain.locate(sheet, creature.agenda(), rules, reach);
        return new Position(found.situation(), found.later(), chain.vitals.number(creature.vitals()));
    }

    public void moveTo(Position position) {
        situation = position.situation();
        offset = position.offset();
        vitals = position.vitals();
    }

    public long dueAt() {
        return situation.dueAt(offset);
    }

    public Vitals vitals() {
        return cache.chain.vitals.get(vitals);
    }

    /** The {@link VitalsFlags} that are true now. */
    public int marks() {
        return situation.marks.of(vitals);
    }

    public long dueTick() {
        return situation.dueTick(offset);
    }

    /** Takes the step that is due, whatever it changes. */
    public void fire(HouseRules rules, Lights lights) {
        int unused = take(stepDue(situation, rules, lights), dueAt());
    }

    public Step stepDue(Situation here, HouseRules rules, Lights lights) {
        Step known = Chain.known(here);
        return known != null ? known : cache.chain.due(here, offset, here.during(offset, rules, lights));
    }

    /** Takes a step, and gives its result if it is a roll. */
    public int take(Step step, long now) {
        long outcome = everyWay != null
                ? step.transition.choose(vitals, everyWay, cache.answers)
                : cache.outcomes.draw(cache.outcomes.number(step.transition), vitals, dice.draw(now + shift));
        Step.Link link = step.link(Transition.moveOf(outcome));
        situation = link.situation();
        offset += link.later();
        vitals = Transition.vitalsOf(outcome);
        return link.result();
    }

    /**
     * One number for everything that is watched in the creature. If it has not changed, nothing that is watched
     * has.
     */
    public long appearance() {
        return (long) situation.appearance << Integer.SIZE | marks();
    }

    /**
     * Its whole position, packed into one number. Each part has enough bits for more than a cache can hold or a game
     * can last.
     */
    public long position() {
        long days = situation.due == null ? 0 : offset / Durations.DAY + 1;
        return (long) cache.table.indexOf(situation) << (2 * PART_BITS) | (long) vitals << PART_BITS | days;
    }

    /** The step for a kind of work, by its {@link StepCache#number}, in a scene with no light. */
    public Step stepOf(int kind, long now, HouseRules rules) {
        offset = situation.due == null ? Situation.offsetAt(now) : offset;
        Step known = cache.find(situation, kind, now - offset);
        return known != null
                ? known
                : cache.keep(
                        situation,
                        kind,
                        now - offset,
                        cache.work(kind).from(situation, offset, Scene.after(now, rules, Lights.NONE)));
    }

    /**
     * Takes the steps that are due by this instant and phase, but stops before one that would change the marks or
     * anything else that is watched. Whoever takes that one will draw the same outcome. Gives the number of steps.
     */
    public int walk(long instant, Due.Phase phase, HouseRules rules, Lights lights) {
        mark(walkBegan);
        long last = situation.isInterrupted ? Long.MIN_VALUE : Situation.tick(instant, phase);
        node = cache.table.nodeOf(situation);
        int marks = marks();
        int steps = stride(last, marks, LONGEST_WALK);
        while (!blocked
                && steps < LONGEST_WALK
                && cache.table.dueTick(node, offset) <= last
                && learn(marks, rules, lights)) {
            steps += 1 + stride(last, marks, LONGEST_WALK - steps - 1);
        }
        situation = cache.table.situation(node);
        return steps;
    }

    /** The part of a walk that the tables know already. Nearly all of the sampler's time is spent here. */
    private int stride(long last, int marks, int most) {
        OutcomeCache outcomes = cache.outcomes;
        StepTable table = cache.table;
        int here = node;
        long days = offset;
        int health = vitals;
        int steps = 0;
        blocked = false;
        for (long tick; steps < most && (tick = table.dueTick(here, days)) <= last; steps++) {
            long at = (tick >> Situation.PHASE_BITS) + shift;
            long key = dice.peek(at);
            int outcome = outcomes.known(table.transition(here), health, KeyedDice.bits(key));
            int edge;
            // Testing for the usual move lets the processor predict it, and start the next step before the outcome is
            // read.
            if (outcome == (table.usualMove(here) | health)) {
                edge = table.usualEdge(here);
            } else {
                edge = outcome == OutcomeCache.UNKNOWN
                        ? StepTable.UNKNOWN
                        : table.edge(here, OutcomeCache.moveOf(outcome));
                if (edge < 0 || table.marks(StepTable.targetOf(edge), OutcomeCache.vitalsOf(outcome)) != marks) {
                    blocked = edge != StepTable.UNKNOWN;
                    break;
                }
                health = OutcomeCache.vitalsOf(outcome);
            }
            dice.take(at, key);
            here = StepTable.targetOf(edge);
            days += StepTable.laterBy(edge);
        }
        node = here;
        offset = days;
        vitals = health;
        return steps;
    }

    /** Takes one step of a walk from the chain, and copies it to the tables. False if it would change what is watched. */
    private boolean learn(int marks, HouseRules rules, Lights lights) {
        StepTable table = cache.table;
        Situation here = table.situation(node);
        Step step = stepDue(here, rules, lights);
        int transition = cache.outcomes.number(step.transition);
        table.setTransition(node, transition);
        long at = here.dueAt(offset) + shift;
        long key = dice.peek(at);
        long outcome = cache.outcomes.draw(transition, vitals, KeyedDice.bits(key));
        Step.Link link = step.link(Transition.moveOf(outcome));
        Situation next = link.situation();
        if (next.appearance != here.appearance) {
            table.setVisible(node, Transition.moveOf(outcome));
            return false;
        }
        boolean changesNothing = Transition.vitalsOf(outcome) == vitals && next.marks.equals(here.marks);
        table.setEdge(node, Transition.moveOf(outcome), table.nodeOf(next), link.later(), changesNothing);
        if (next.marks.of(Transition.vitalsOf(outcome)) != marks) {
            return false;
        }
        dice.take(at, key);
        node = table.nodeOf(next);
        offset += link.later();
        vitals = Transition.vitalsOf(outcome);
        return true;
    }

    /** Puts it under a scene's rules and light. */
    public void enter(Scene scene) {
        situation = cache.chain.under(situation, scene);
    }

    /** The instant of the latest step. */
    public long steppedAt() {
        return dice.instant - shift;
    }

    /** Takes back the latest walk. */
    public void turnBack() {
        reset(walkBegan);
    }

    public void mark(Mark mark) {
        mark.situation = situation;
        mark.offset = offset;
        mark.vitals = vitals;
        mark.key = dice.key;
        mark.instant = dice.instant;
    }

    public void reset(Mark mark) {
        situation = mark.situation;
        offset = mark.offset;
        vitals = mark.vitals;
        dice.key = mark.key;
        dice.instant = mark.instant;
    }
}
