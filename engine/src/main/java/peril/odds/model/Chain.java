package peril.odds.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.HouseRules;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Stats;
import peril.creature.stats.TrackWatch;
import peril.dice.Chance;
import peril.hazard.Agenda;
import peril.hazard.AgendaChange;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Scene;
import peril.hazard.SplitStep;
import peril.hazard.Watch;
import peril.script.StartingPoint;
import peril.world.Command;
import peril.world.Trigger;

/**
 * One character as a Markov chain, built on demand. Where they stand is a {@link Situation} and a numbered {@link Vitals}.
 * Keeping the two apart is what makes it small: thousands of vitals, not their product with every agenda.
 */
public final class Chain {
    /** The move of a step that could not be split: a whole new sheet and agenda. The sheet is interned. */
    private record Replacement(Sheet sheet, Agenda agenda, int result) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Replacement that
                    && sheet == that.sheet
                    && result == that.result
                    && agenda.equals(that.agenda);
        }

        @Override
        public int hashCode() {
            return agenda.hashCode();
        }
    }

    /** All that the second part of a {@link SplitStep} can see but vitals. The sheet is interned. */
    private record Inputs(
            @Nullable Course course,
            Sheet sheet,
            Modifiers modifiers,
            @Nullable HouseRules rules) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Inputs that
                    && sheet == that.sheet
                    && Objects.equals(course, that.course)
                    && Objects.equals(modifiers, that.modifiers)
                    && Objects.equals(rules, that.rules);
        }

        @Override
        public int hashCode() {
            return Objects.hashCode(course) * 31
                    + System.identityHashCode(sheet)
                    + modifiers.conditions().size()
                    // Hash the held amounts too, since thirst may hold any of thousands of amounts of damage.
                    + modifiers.limits().held().hashCode() * 961;
        }
    }

    /** The rules of a step that is played whole. They leave any result in {@code result[0]}. */
    @FunctionalInterface
    private interface Whole {
        Creature play(Creature creature, Chance chance, int[] result);
    }

    public static final int SITUATION_BYTES = 1500;
    private static final int VITALS_BYTES = 120;

    public final VitalsIndex vitals;
    public final boolean deathIsFinal;

    /** The test for {@link VitalsFlags#SOUGHT}, if there is one. */
    public final Trigger.@Nullable OfCharacter sought;

    /** By their numbers, which are far quicker to hash than all of a sheet. */
    private final Map<Stats, List<Sheet>> sheets = new HashMap<>();

    private final Appearances appearances;

    private final Map<Situation.Key, Situation> situations = new HashMap<>();
    private final Map<Inputs, VitalsFlags> marks = new HashMap<>();

    /** The same, for the situations whose agenda meets the test that is sought. */
    private final Map<Inputs, VitalsFlags> marksIfSought = new HashMap<>();

    private final Map<Inputs, Transition> shared = new HashMap<>();
    private final SortedMap<String, List<String>> unplayed = new TreeMap<>();
    private final List<Transition> unshared = new ArrayList<>();

    /** With a watch, the tracks that no rule reads are left out. */
    public Chain(boolean deathIsFinal, @Nullable TrackWatch watch) {
        this(deathIsFinal, watch, List.of(), null);
    }

    /** It numbers what these watches see of each situation and vitals. */
    public Chain(
            boolean deathIsFinal,
            @Nullable TrackWatch watch,
            List<Watch> watches,
            Trigger.@Nullable OfCharacter sought) {
        this.sought = sought;
        this.appearances = new Appearances(watches);
        this.deathIsFinal = deathIsFinal;
        this.vitals = new VitalsIndex(watch);
    }

    /** A character's situation, with its offset. */
    public Step.Link locate(Sheet sheet, Agenda agenda, Scene scene) {
        return locate(intern(sheet), agenda, scene.rules(), scene.reach(sheet));
    }

    /** The same, for a sheet that is interned. */
    public Step.Link locate(Sheet sheet, Agenda agenda, HouseRules rules, double reach) {
        return link(sheet, agenda, rules, reach, 0);
    }

    private Step.Link link(Sheet sheet, Agenda agenda, HouseRules rules, double reach, long from) {
        long offset = Situation.offsetOf(agenda);
        return new Step.Link(situation(new Situation.Key(sheet, agenda.shifted(-offset), rules, reach)), offset - from);
    }

    private Situation situation(Situation.Key key) {
        Situation known = situations.get(key);
        if (known == null) {
            Modifiers modifiers = key.agenda().modifiers(key.sheet(), key.reach());
            Trigger.BodyTest test = sought != null && sought.ofAgenda().test(key.agenda()) ? sought.ofBody() : null;
            VitalsFlags ofVitals = (test == null ? marks : marksIfSought)
                    .computeIfAbsent(
                            new Inputs(null, key.sheet(), modifiers, null),
                            seen -> new VitalsFlags(vitals, key.sheet(), modifiers, appearances, test));
            known = new Situation(key, modifiers, ofVitals, appearances);
            situations.put(key, known);
            key.agenda().entries().forEach(this::noteUnplayed);
        }
        return known;
    }

    private void noteUnplayed(Entry entry) {
        if (entry.course() instanceof Course.Running running) {
            unplayed.computeIfAbsent(
                    running.cause(), hazard -> running.exposure().unplayed());
        }
    }

    /** For each hazard that has been met, the words in it that are left to the GM. */
    public SortedMap<String, List<String>> unplayed() {
        return unplayed;
    }

    /** The same situation under a scene's rules and light. */
    public Situation under(Situation situation, Scene scene) {
        double reach = scene.lights().lamps().isEmpty() ? -1 : scene.reach(situation.sheet);
        return reach == situation.key.reach() && Objects.equals(scene.rules(), situation.key.rules())
                ? situation
                : situation(new Situation.Key(situation.sheet, situation.agenda, scene.rules(), reach));
    }

    /** The same situation with another sheet, which is interned. */
    public Situation with(Situation situation, Sheet sheet) {
        return situation(new Situation.Key(sheet, situation.agenda, situation.key.rules(), situation.key.reach()));
    }

    /** The step that falls due, if it has been needed before. */
    public static @Nullable Step known(Situation situation) {
        return situation.step;
    }

    /** The step that falls due. The situation must be {@link #under} the scene in which it does. */
    public Step due(Situation situation, long offset, Scene scene) {
        if (situation.step == null) {
            Creature creature = situation.creature(Vitals.WHOLE, offset);
            SplitStep split = SplitStep.of(
                    creature, Objects.requireNonNull(creature.agenda().next()), scene);
            situation.step = split != null
                    ? shared(situation, offset, split)
                    : whole(situation, offset, scene, null, UnaryOperator.identity());
        }
        return situation.step;
    }

    /** A command's step. It is not remembered. */
    public Step act(Situation situation, long offset, Scene scene, Command.Act act) {
        // An act may have to skip the dead. Their agenda is always empty, so any other agenda means that they live.
        boolean alive = deathIsFinal || !situation.agenda.entries().isEmpty();
        SplitStep split = alive ? SplitStep.of(situation.creature(Vitals.WHOLE, offset), act.work(), scene) : null;
        return split != null
                ? shared(situation, offset, split)
                : whole(situation, offset, scene, act, UnaryOperator.identity());
    }

    private Step shared(Situation from, long offset, SplitStep split) {
        Modifiers modifiers =
                split.agenda().modifiers(from.sheet, from.key.reach()).onRolls(from.sheet.game());
        Course course = split.course();
        HouseRules rules = from.key.rules();
        Transition transition = shared.computeIfAbsent(
                new Inputs(course, from.sheet, modifiers, rules), seen -> firing(course, from.sheet, modifiers, rules));
        return new Step(
                transition,
                move -> link(
                        from.sheet,
                        move instanceof AgendaChange change ? split.after(change) : Agenda.EMPTY,
                        rules,
                        from.key.reach(),
                        offset));
    }

    private Transition firing(@Nullable Course course, Sheet sheet, Modifiers modifiers, HouseRules rules) {
        return new Transition(vitals, deathIsFinal, (before, chance, result) -> {
            Body body = new Body(sheet, before, modifiers, rules, 0, chance, null);
            AgendaChange change = SplitStep.finish(course, body);
            result[0] = body.vitals();
            return change;
        });
    }

    /**
     * A step that is played whole, and shares nothing: a command's, or else what falls due. It is not remembered.
     *
     * @param thrown see {@link StartingPoint#thrown}
     */
    public Step whole(
            Situation from, long offset, Scene scene, Command.@Nullable Act act, UnaryOperator<Chance> thrown) {
        return whole(from, offset, (creature, chance, result) -> play(creature, act, scene, thrown.apply(chance)));
    }

    /** The step of a roll, whose links hold its result. It is not remembered. */
    public Step roll(Situation from, long offset, Scene scene, CreatureRoll roll) {
        return whole(
                from,
                offset,
                (creature, chance, result) ->
                        CreatureStep.undergo(creature, step -> result[0] = roll.play(step), scene, chance, null));
    }

    private Step whole(Situation from, long offset, Whole rules) {
        Agenda agenda = from.agenda.shifted(offset);
        Transition transition = new Transition(vitals, deathIsFinal, (before, chance, result) -> {
            int[] rolled = {0};
            Creature after = rules.play(new Creature(from.sheet, before, agenda), chance, rolled);
            result[0] = after.vitals();
            return new Replacement(intern(after.sheet(), from.sheet), after.agenda(), rolled[0]);
        });
        unshared.add(transition);
        return new Step(transition, move -> {
            Replacement next = move instanceof Replacement made ? made : new Replacement(from.sheet, Agenda.EMPTY, 0);
            Step.Link link = link(next.sheet(), next.agenda(), from.key.rules(), from.key.reach(), offset);
            return new Step.Link(link.situation(), link.later(), next.result());
        });
    }

    private static Creature play(Creature creature, Command.@Nullable Act act, Scene scene, Chance chance) {
        if (act == null) {
            return CreatureStep.play(
                    creature, Objects.requireNonNull(creature.agenda().next()), scene, chance, null);
        }
        return act.skips(creature.vitals())
                ? creature
                : CreatureStep.undergo(creature, act.work(), scene, chance, null);
    }

    public Sheet intern(Sheet sheet) {
        List<Sheet> alike = sheets.computeIfAbsent(sheet.stats(), missing -> new ArrayList<>());
        if (!alike.contains(sheet)) {
            alike.add(sheet);
        }
        return alike.size() == 1 ? alike.get(0) : alike.get(alike.indexOf(sheet));
    }

    @SuppressWarnings("ReferenceEquality") // Most steps leave the sheet alone, and hashing one is slow.
    private Sheet intern(Sheet sheet, Sheet before) {
        return sheet == before ? sheet : intern(sheet);
    }

    /** About what its situations and vitals take, without the tables of its transitions. */
    public long bytes() {
        return (long) SITUATION_BYTES * situations.size() + (long) VITALS_BYTES * vitals.size();
    }

    public Collection<Situation> situations() {
        return situations.values();
    }

    public Stream<Transition> transitions() {
        return Stream.concat(shared.values().stream(), unshared.stream());
    }

    /** Forgets every step, the situations that are not held, and the transitions that were not used since the last time. */
    public void evict() {
        situations.values().forEach(situation -> situation.step = null);
        situations.values().removeIf(situation -> situation.held == null);
        unshared.clear();
        shared.values().removeIf(transition -> !transition.usedLately);
        shared.values().forEach(transition -> transition.usedLately = false);
    }
}
