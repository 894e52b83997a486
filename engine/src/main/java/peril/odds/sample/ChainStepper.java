package peril.odds.sample;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Question;
import peril.group.Group;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.odds.model.Store;
import peril.play.Roster;
import peril.play.Stepper;
import peril.script.Script;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** Takes the steps of a party's play from a chain, so that the rules are run only where the dice lead somewhere new. */
final class ChainStepper implements Stepper, Chance {
    // What these cost, in steps that are skipped.
    private static final int INSTANT = 3;
    private static final int PLAIN_STEP = 15;

    /** For each member, as meals, mingling and orders look through a whole crowd. */
    private static final long CROWD_DAY = 2;

    private static final int MOST_RESULTS = 1 << 14;

    private final WalkingRoster roster;
    private final KeyedDice nobodys = new KeyedDice("");
    private final GroupEvents events = new GroupEvents();
    private @Nullable Predicate<World> stop;
    private final CommandCache commands;
    private final Map<Supplier<?>, Object> results = new HashMap<>();
    private final IntervalChance inStep = new IntervalChance();
    private boolean stepping;
    private long work;

    ChainStepper(WalkingRoster roster, Iterable<Script.Statement> lines) {
        this.commands = new CommandCache(lines);
        this.roster = roster;
    }

    void beginTrial(long luck) {
        nobodys.begin(luck);
        events.clear();
        stop = null;
    }

    /** From now on, time stops after an instant at which this holds. */
    void stopWhen(@Nullable Predicate<World> test) {
        stop = test;
    }

    long work() {
        return work + roster.steps();
    }

    GroupEvents events() {
        return events;
    }

    @Override
    public Roster roster() {
        return roster;
    }

    @Override
    public Answer answer(Question question) {
        if (stepping) {
            return inStep.answer(question);
        }
        TiedCreature member = roster.find(question.whoId());
        return (member == null ? nobodys : member.walker.dice).answer(question, roster.keyedNow());
    }

    @Override
    public Creature fire(Creature creature, Due due, Scene scene, Chance chance, @Nullable Narration narration) {
        TiedCreature member = member(creature);
        if (member.bystander) {
            return creature.with(Agenda.EMPTY);
        }
        if (roster.hasThrownDice()) {
            return Stepper.super.fire(creature, due, scene, chance, narration);
        }
        Walker walker = member.walker;
        walker.enter(scene, roster.keyedNow());
        Sheet before = walker.situation.sheet;
        walker.fire(scene, scene.now());
        return member.afterStep(before);
    }

    @Override
    public Creature act(
            Creature creature,
            @Nullable Object kind,
            Consumer<CreatureStep> task,
            Scene scene,
            Chance chance,
            @Nullable Narration narration) {
        TiedCreature member = member(creature);
        if (member.bystander) {
            return creature;
        }
        Walker walker = member.walker;
        if (kind != null && !roster.hasThrownDice() && scene.lights().lamps().isEmpty()) {
            walker.enter(scene, roster.keyedNow());
            Sheet before = walker.situation.sheet;
            walker.take(walker.stepOf(kind, task, scene), scene.now());
            return member.afterStep(before);
        }
        work += PLAIN_STEP;
        // With the draw that the chain would make, so that it does not matter which of them takes a step.
        inStep.begin(walker.dice.draw(roster.keyedNow()));
        stepping = true;
        try {
            return Stepper.super.act(creature, kind, task, scene, chance, narration);
        } finally {
            stepping = false;
        }
    }

    @Override
    public Command read(Object source, String them, World setting, Supplier<Command> reader) {
        return commands.read(source, them, roster, setting, reader);
    }

    @Override
    public @Nullable Object kindOf(Command.Act act, Sheet sheet) {
        // A command may treat people differently by name.
        return commands.isRepeated(act)
                        && Objects.requireNonNull(roster.find(sheet.id())).isNamed()
                ? act.work()
                : null;
    }

    @Override
    @SuppressWarnings("unchecked") // Each result is kept under its own supplier.
    public <T> T remember(Supplier<T> inputs) {
        if (roster.creatures().size() > Group.LARGEST_PARTY) {
            return inputs.get();
        }
        if (results.size() >= MOST_RESULTS) {
            results.clear();
        }
        return (T) results.computeIfAbsent(inputs, Supplier::get);
    }

    private TiedCreature member(Creature creature) {
        return Objects.requireNonNull(roster.find(creature.id()));
    }

    @Override
    public boolean mayResume() {
        return roster.hasThrownDice();
    }

    @Override
    public boolean takesCensus() {
        return false;
    }

    @Override
    public void timePasses(long seconds) {
        roster.timePasses(seconds);
        int size = roster.creatures().size();
        work += INSTANT + size / 5 + (size > Group.LARGEST_PARTY ? CROWD_DAY * size * seconds / Durations.DAY : 0);
    }

    @Override
    public boolean stopsTime(World setting) {
        return stop != null && stop.test(setting);
    }

    @Override
    public void ranOut(String group, String thing) {
        events.ranOut.putIfAbsent(new Store(group, thing), roster.elapsed());
    }

    @Override
    public void arrived(String group) {
        boolean withEveryone = true;
        for (TiedCreature member : roster.members()) {
            withEveryone &= !(member.sheet().group().equals(group) && member.hasDied());
        }
        events.arrivals.put(group, new GroupEvents.Arrived(roster.elapsed(), withEveryone));
    }

    @Override
    public void leftToTheGm(String group) {
        events.encountersLeftOut++;
    }
}
