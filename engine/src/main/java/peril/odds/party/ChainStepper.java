package peril.odds.party;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Check;
import peril.dice.Question;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.odds.model.Store;
import peril.odds.walk.IntervalChance;
import peril.play.Roster;
import peril.play.Stepper;
import peril.script.Script;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** Joins a party's play to its walkers: it gives play their roster and their dice, and hears what befalls the groups. */
public final class ChainStepper implements Stepper, Chance {
    // The cost of an instant and of a step that is played in full, measured in skipped steps.
    private static final int INSTANT = 25;
    private static final int PLAIN_STEP = 15;

    /** For each member, as mingling and orders look through a whole crowd. */
    private static final double CROWD_DAY = 1.25;

    private static final int MOST_RESULTS = 1 << 14;

    public final Walkers walkers;
    final Trace trace;
    final WalkingRoster roster;
    private final GroupEvents events = new GroupEvents();
    private final CommandCache commands;
    private final Map<Supplier<?>, Object> results = new HashMap<>();
    private final IntervalChance inStep = new IntervalChance();
    private boolean stepping;
    private long work;

    public ChainStepper(Walkers walkers, Iterable<Script.Statement> lines) {
        this.commands = new CommandCache(lines);
        this.walkers = walkers;
        this.trace = new Trace(walkers);
        this.roster = new WalkingRoster(walkers, trace);
    }

    void beginTrial(long luck, long now, boolean diceWereThrown) {
        walkers.beginTrial(luck, now, diceWereThrown);
        roster.beginTrial();
        events.clear();
    }

    long work() {
        return work + walkers.steps() + INSTANT * walkers.instants();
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
        Answer answer = walkers.roll(question);
        if (trace.isOn()) {
            trace.add(0, () -> upshot(question, walkers.roll(question)), upshot(question, answer));
        }
        return answer;
    }

    /** The only part of an answer that the rules use: the grade of a check, or else the total. */
    @SuppressWarnings("EnumOrdinal") // It is never stored.
    private static long upshot(Question question, Answer answer) {
        Check check = question.check();
        return check == null || check.role() == Check.Role.MEASURED
                ? answer.total()
                : check.grade(answer.shown(), answer.boost()).ordinal();
    }

    @Override
    public Creature fire(Creature creature, Due due, Scene scene, Chance chance, @Nullable Narration narration) {
        return runRules(creature, () -> Stepper.super.fire(creature, due, scene, chance, narration));
    }

    @Override
    public Creature act(
            Creature creature, Consumer<CreatureStep> task, Scene scene, Chance chance, @Nullable Narration narration) {
        return runRules(creature, () -> Stepper.super.act(creature, task, scene, chance, narration));
    }

    /** Runs the rules with the same draw that the chain would make, so that a step has the same outcome either way. */
    private Creature runRules(Creature creature, Supplier<Creature> rules) {
        TiedCreature member = Objects.requireNonNull(walkers.find(creature.id()));
        if (member.bystander) {
            return creature;
        }
        trace.giveUp();
        work += PLAIN_STEP;
        inStep.begin(member.walker.dice.draw(walkers.clock.keyedNow()));
        stepping = !walkers.triesEveryWay();
        try {
            return rules.get();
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
        // A command may treat people differently by name, so its result is reused only if the sheet in the chain has a
        // name.
        return commands.isRepeated(act)
                        && Objects.requireNonNull(walkers.find(sheet.id())).isNamed()
                ? act.work()
                : null;
    }

    @Override
    @SuppressWarnings("unchecked") // Each result is kept under its own supplier.
    public <T> T remember(Supplier<T> inputs) {
        if (roster.size() > Group.LARGEST_PARTY) {
            return inputs.get();
        }
        if (results.size() >= MOST_RESULTS) {
            results.clear();
        }
        return (T) results.computeIfAbsent(inputs, Supplier::get);
    }

    @Override
    public boolean mayResume() {
        return walkers.clock.thrown;
    }

    @Override
    public boolean repeatsMoves() {
        return true;
    }

    @Override
    public boolean takesCensus() {
        return false;
    }

    @Override
    public void timePasses(long seconds) {
        long unused = trace.ask(Call.of(Call.Sort.PASS_TIME, 0, seconds));
        int size = roster.size();
        work += size / 5 + (size > Group.LARGEST_PARTY ? (long) (CROWD_DAY * size * seconds / Durations.DAY) : 0);
    }

    @Override
    public void ranOut(String group, String thing) {
        Store store = new Store(group, thing);
        long elapsed = walkers.elapsed();
        trace.report(() -> events.ranOut.putIfAbsent(store, elapsed));
    }

    @Override
    public void arrived(String group) {
        boolean withEveryone = true;
        for (TiedCreature member : walkers.members()) {
            withEveryone &= !(member.sheet().group().equals(group) && member.hasDied());
        }
        GroupEvents.Arrived arrived = new GroupEvents.Arrived(walkers.elapsed(), withEveryone);
        trace.report(() -> events.arrivals.put(group, arrived));
    }

    @Override
    public void leftToTheGm(String group) {
        trace.report(() -> events.encountersLeftOut++);
    }
}
