package peril.odds.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.dice.Chance;
import peril.group.Group;
import peril.group.Meals;
import peril.group.Tie;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.item.Dose;
import peril.route.Route;
import peril.route.Travel;
import peril.script.StartingPoint;
import peril.text.Fault;
import peril.world.Command;
import peril.world.Ties;
import peril.world.Trigger;
import peril.world.World;

/** Rehearses a script, and hands each command to the characters that it concerns. */
final class ScriptSplitter {
    private final Map<String, CreatureScript> present = new LinkedHashMap<>();
    private final List<CreatureScript> removed = new ArrayList<>();
    private final Map<String, List<Fault>> skipped = new LinkedHashMap<>();
    private final Map<String, String> tied = new LinkedHashMap<>();
    private final Map<String, String> alone = new HashMap<>();
    private final Map<String, String> homes = new HashMap<>();
    private final Map<String, String> destinations = new LinkedHashMap<>();
    private final StoreLedger stores = new StoreLedger();
    private World world;
    private long origin;
    private long elapsed;
    private int commands;
    private boolean endsByDice;

    /** Whether a die may have been rolled yet. */
    private boolean atRisk;

    private final Trigger.@Nullable OfCharacter sought;
    private boolean hadLamps;

    ScriptSplitter(StartingPoint startingPoint, Trigger.@Nullable OfCharacter sought) {
        this.sought = sought;
        world = startingPoint.world();
        origin = world.now();
        addNewcomers(world, startingPoint.thrown());
        atRisk = !startingPoint.unfinished().isEmpty();
        moveOn(world);
    }

    void read(Command command) {
        World after = command.rehearse(world);
        if (sought != null) {
            lookBefore(after);
        }
        if (command instanceof Command.Each each) {
            each(each, after);
        } else if (command instanceof Command.Rolled rolled) {
            stores.leaveToDice(Set.of(rolled.thing()));
            change(rolled.atMost(), after);
        } else if (command instanceof Command.Change change) {
            change(change, after);
        } else {
            if (world.now() == origin) {
                stores.setOut(world);
            }
            append(present.keySet(), waiting(after.now()));
            if (command instanceof Command.Advance advance && advance.goal() != null) {
                present.keySet().forEach(id -> tied.putIfAbsent(id, "time runs until a group arrives"));
                endsByDice = true;
            }
        }
        atRisk |= !(command instanceof Command.Change);
        moveOn(after);
    }

    PartyScript finish() {
        Map<String, List<Fault>> byName = new LinkedHashMap<>();
        skipped.forEach((id, reasons) -> world.withId(id).ifPresent(creature -> byName.put(creature.name(), reasons)));
        if (world.now() == origin) {
            stores.setOut(world);
        }
        noteHomes();
        Set<String> shared = Set.copyOf(tied.keySet());
        alone.forEach(tied::putIfAbsent);
        Segment last = waiting(world.now());
        return new PartyScript(
                world.creatures().stream()
                        .map(creature -> ended(creature, last))
                        .toList(),
                removed,
                byName,
                tied,
                shared,
                homes,
                stores.runsOut(),
                destinations,
                elapsed,
                endsByDice,
                world);
    }

    /** A light changes what is true of a character with no step of theirs, so a test must be tried between commands too. */
    private void lookBefore(World after) {
        hadLamps |= !world.lights().lamps().isEmpty() || !after.lights().lamps().isEmpty();
        if (hadLamps) {
            append(
                    present.keySet(),
                    new Segment(Segment.Activity.LOOK, commands, world.scene(), origin, world.now(), null));
        }
    }

    private void each(Command.Each each, World after) {
        Set<String> names = Set.copyOf(each.who());
        Segment segment = acting(after, each.act());
        noteTie(each.act().tie(), names, after);
        stores.leaveToDice(each.act().hauls());
        Dose dose = each.act().dose();
        Map<String, Integer> served = new HashMap<>();
        for (Creature creature : after.creatures()) {
            Fault why = each.skipped().get(creature.name());
            if (why != null) {
                skipped.merge(
                        creature.id(),
                        List.of(why),
                        (some, more) -> some.contains(why)
                                ? some
                                : Stream.concat(some.stream(), more.stream()).toList());
            } else if (names.contains(creature.name())) {
                CreatureScript script = script(creature.id());
                if (dose != null
                        && (served.merge(creature.sheet().group(), 1, Integer::sum) - 1)
                                        % dose.rules().serves()
                                == 0) {
                    boolean certain = !dose.mayGoUnused()
                            && script.segments().isEmpty()
                            && !script.start().vitals().isDead();
                    stores.use(after, creature.sheet(), dose.item().id(), certain, after.now() - origin);
                }
                script.segments().add(segment);
                if (setsCare(each.act(), creature.sheet())) {
                    noteHealer(creature, after);
                }
            }
        }
    }

    private void noteTie(Tie tie, Set<String> names, World world) {
        if (tie.reach() == Tie.Reach.NOBODY) {
            return;
        }
        Set<String> groups = world.creatures().stream()
                .filter(creature -> tie.reach() == Tie.Reach.EVERYONE || names.contains(creature.name()))
                .map(creature -> creature.sheet().group())
                .collect(Collectors.toSet());
        world.creatures().stream()
                .filter(creature -> groups.contains(creature.sheet().group()))
                .forEach(creature -> tied.putIfAbsent(creature.id(), tie.why()));
    }

    private void change(Command.Change change, World after) {
        if (after.creatures().size() != present.size()) {
            dropLeavers(after);
            addNewcomers(after, UnaryOperator.identity());
        }
        origin += after.now() - world.now();
        if (atRisk) {
            noteSplits(after);
        }
        Consumer<CreatureStep> everyone = change.everyone();
        if (everyone != null) {
            append(present.keySet(), acting(after, new Command.Act(everyone, null, true)));
        }
        for (GroupUpkeep.Needed needed : GroupUpkeep.after(world, after, everyone != null)) {
            script(needed.id()).segments().add(acting(after, needed.act()));
        }
    }

    /** Each group that some have left and some have not. One command moves people to one group. */
    private void noteSplits(World after) {
        Map<String, String> left = new HashMap<>();
        Set<String> stayed = new HashSet<>();
        for (int i = 0;
                world.creatures().size() == after.creatures().size()
                        && i < world.creatures().size();
                i++) {
            String from = world.creatures().get(i).sheet().group();
            String to = after.creatures().get(i).sheet().group();
            if (from.equals(to)) {
                stayed.add(from);
            } else {
                left.put(from, to);
            }
        }
        left.keySet().retainAll(stayed);
        left.forEach((from, to) -> stores.split(world, from, to));
    }

    private void moveOn(World after) {
        if (after.now() - origin > elapsed) {
            elapsed = after.now() - origin;
            noteHomes();
        }
        stores.change(world, after, after.now() - origin);
        Map<String, String> groups = new HashMap<>(Ties.in(after));
        stores.inDoubt().forEach(group -> groups.putIfAbsent(group, Meals.SHARED_STORES.why()));
        for (Creature creature : groups.isEmpty() ? List.<Creature>of() : after.creatures()) {
            Optional.ofNullable(groups.get(creature.sheet().group()))
                    .ifPresent(why -> tied.putIfAbsent(creature.id(), why));
        }
        stores.usersInDoubt().forEach(id -> tied.putIfAbsent(id, Meals.SHARED_STORES.why()));
        alone.putAll(Ties.eachAlone(after));
        noteDestinations(after);
        world = after;
        commands++;
    }

    private void noteDestinations(World now) {
        for (Group group : now.journey().groups()) {
            Route route = Travel.of(group).route();
            if (!route.hasArrived() && !now.members(group.name()).isEmpty()) {
                destinations.put(group.name(), route.destination());
            }
        }
    }

    private void noteHomes() {
        if (homes.size() < present.size() + removed.size()) {
            world.creatures()
                    .forEach(creature ->
                            homes.putIfAbsent(creature.id(), creature.sheet().group()));
        }
    }

    private Segment waiting(long until) {
        return new Segment(Segment.Activity.WAIT, commands, world.scene(), origin, until, null);
    }

    private Segment acting(World after, Command.Act act) {
        return new Segment(Segment.Activity.ACT, commands, after.scene(), origin, after.now(), act);
    }

    private void append(Collection<String> ids, Segment segment) {
        ids.forEach(id -> script(id).segments().add(segment));
    }

    private CreatureScript script(String id) {
        return Objects.requireNonNull(present.get(id));
    }

    private CreatureScript ended(Creature creature, Segment last) {
        CreatureScript script = script(creature.id());
        script.segments().add(last);
        return new CreatureScript(
                script.start(),
                script.segments(),
                creature.sheet(),
                script.treatments(),
                script.thrown(),
                Set.of(),
                sought);
    }

    private void dropLeavers(World after) {
        Set<String> staying = after.creatures().stream().map(Creature::id).collect(Collectors.toSet());
        world.creatures().stream()
                .filter(creature -> !staying.contains(creature.id()))
                .forEach(creature -> removed.add(ended(creature, waiting(world.now()))));
        present.keySet().retainAll(staying);
    }

    private void addNewcomers(World after, UnaryOperator<Chance> thrown) {
        for (Creature creature : after.creatures()) {
            if (!present.containsKey(creature.id())) {
                present.put(
                        creature.id(),
                        new CreatureScript(
                                creature,
                                new ArrayList<>(),
                                creature.sheet(),
                                new ArrayList<>(),
                                thrown,
                                Set.of(),
                                sought));
                noteHealer(creature, after);
            }
        }
    }

    /** Whether the command gives care to someone who has none, as anyone may whose healer has fallen. */
    private static boolean setsCare(Command.Act act, Sheet sheet) {
        UnaryOperator<Sheet> edit = act.edit();
        return edit != null
                && edit.apply(sheet.withRoutine(sheet.routine().withCare(null)))
                                .routine()
                                .care()
                        != null;
    }

    private void noteHealer(Creature creature, World after) {
        Routine.Care care = creature.sheet().routine().care();
        if (care != null && !care.healer().isEmpty()) {
            String healer = after.find(care.healer()).map(Creature::id).orElse(care.healer());
            script(creature.id()).treatments().add(new CreatureScript.Treatment(healer, commands));
        }
    }
}
