package peril.odds.sample;

import java.util.Objects;
import java.util.function.Consumer;
import peril.creature.HouseRules;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.odds.model.Chain;
import peril.odds.model.Situation;
import peril.odds.model.Step;
import peril.odds.model.Transition;
import peril.world.Command;

/** Where one creature stands in a chain during a trial, and the steps that take it on. */
final class Walker {
    /** A walk ends after this many steps, so that little is lost if it has to be taken back. */
    static final int LONGEST_WALK = 256;

    /** A place in a chain. */
    record Position(Situation situation, long offset, int vitals) {}

    final KeyedDice dice;
    StepCache cache;
    Situation situation;
    long offset;
    int vitals;

    /** Added to an instant to key the dice, so that no reset of the calendar brings an instant twice. */
    long shift;

    // Where the latest walk began.
    private Situation from;
    private long fromOffset;
    private int fromVitals;
    private long fromKey;
    private long fromInstant;

    Walker(String id, StepCache cache, Position start) {
        this.dice = new KeyedDice(id);
        this.cache = cache;
        this.situation = start.situation();
        this.from = situation;
        moveTo(start);
    }

    /** Where a creature with this interned sheet stands. */
    static Position locate(Chain chain, Sheet sheet, Creature creature, HouseRules rules, double reach) {
        Step.Link found = chain.locate(sheet, creature.agenda(), rules, reach);
        return new Position(found.situation(), found.later(), chain.vitals.number(creature.vitals()));
    }

    void moveTo(Position position) {
        situation = position.situation();
        offset = position.offset();
        vitals = position.vitals();
    }

    long dueAt() {
        return situation.dueAt(offset);
    }

    Vitals vitals() {
        return cache.chain.vitals.get(vitals);
    }

    /** The {@link VitalsFlags} that are true now. */
    int marks() {
        return situation.marks.of(vitals);
    }

    boolean isDue(long instant, Due.Phase phase) {
        return situation.dueTick(offset) <= Situation.tick(instant, phase);
    }

    /** Takes the step that is due, whatever it changes. */
    void fire(Scene scene, long now) {
        Step known = Chain.known(situation);
        take(known != null ? known : cache.chain.due(situation, offset, scene), now);
    }

    void take(Step step, long now) {
        boolean unused = take(step, now, true);
    }

    /** Takes a step, unless it would change what is watched and {@code whatever} is false. Gives whether it did. */
    boolean take(Step step, long now, boolean whatever) {
        long key = dice.peek(now + shift);
        long outcome = cache.outcomes.draw(cache.outcomes.number(step.transition), vitals, KeyedDice.bits(key));
        Step.Link link = step.link(Transition.moveOf(outcome));
        if (!whatever
                && (!looksAlike(situation, link.situation())
                        || link.situation().marks.of(Transition.vitalsOf(outcome)) != marks())) {
            return false;
        }
        dice.take(now + shift, key);
        situation = link.situation();
        offset += link.later();
        vitals = Transition.vitalsOf(outcome);
        return true;
    }

    @SuppressWarnings("ReferenceEquality") // The chain's sheets are interned.
    private static boolean looksAlike(Situation before, Situation after) {
        return after.appearance == before.appearance && after.sheet == before.sheet;
    }

    /** The step for some work in a scene with no light. */
    Step stepOf(Object kind, Consumer<CreatureStep> work, Scene scene) {
        offset = situation.due == null ? Situation.offsetAt(scene.now()) : offset;
        int number = cache.number(kind);
        long at = scene.now() - offset;
        Step known = cache.find(situation, number, at);
        return known != null
                ? known
                : cache.keep(
                        situation,
                        number,
                        at,
                        cache.chain.act(situation, offset, scene, new Command.Act(work, null, true)));
    }

    /**
     * Takes the steps that are due by this instant and phase, but stops before one that would change the marks or
     * anything else that is watched. Whoever takes that one will draw the same outcome. Gives the number of steps.
     */
    int walk(long instant, Due.Phase phase, HouseRules rules, Lights lights) {
        from = situation;
        fromOffset = offset;
        fromVitals = vitals;
        fromKey = dice.key;
        fromInstant = dice.instant;
        long last = situation.isInterrupted ? Long.MIN_VALUE : Situation.tick(instant, phase);
        OutcomeCache outcomes = cache.outcomes;
        StepTable table = cache.table;
        int node = table.nodeOf(situation);
        long days = offset;
        int health = vitals;
        int marks = marks();
        int steps = 0;
        for (long tick; steps < LONGEST_WALK && (tick = table.dueTick(node, days)) <= last; steps++) {
            if (table.transition(node) == StepTable.UNKNOWN) {
                Situation here = table.situation(node);
                table.setTransition(
                        node,
                        outcomes.number(cache.chain.due(here, days, here.during(days, rules, lights)).transition));
            }
            long at = tick / Situation.PHASES + shift;
            long key = dice.peek(at);
            long outcome = outcomes.draw(table.transition(node), health, KeyedDice.bits(key));
            int edge = table.edge(node, Transition.moveOf(outcome));
            int next = StepTable.targetOf(edge);
            long later = StepTable.laterBy(edge);
            if (edge == StepTable.UNKNOWN) {
                Situation here = table.situation(node);
                Step.Link link = Objects.requireNonNull(Chain.known(here)).link(Transition.moveOf(outcome));
                if (!looksAlike(here, link.situation())) {
                    break;
                }
                next = table.nodeOf(link.situation());
                later = link.later();
                table.setEdge(node, Transition.moveOf(outcome), next, later);
            }
            if (table.marks(next, Transition.vitalsOf(outcome)) != marks) {
                break;
            }
            dice.take(at, key);
            node = next;
            days += later;
            health = Transition.vitalsOf(outcome);
        }
        situation = table.situation(node);
        offset = days;
        vitals = health;
        return steps;
    }

    /** Readies the walker for a step in this scene. {@code keyedNow} is the scene's instant as the dice are keyed. */
    void enter(Scene scene, long keyedNow) {
        shift = keyedNow - scene.now();
        situation = cache.chain.under(situation, scene);
    }

    /** The instant of the latest step. */
    long steppedAt() {
        return dice.instant - shift;
    }

    /** Takes back the latest walk. */
    void turnBack() {
        situation = from;
        offset = fromOffset;
        vitals = fromVitals;
        dice.key = fromKey;
        dice.instant = fromInstant;
    }
}
