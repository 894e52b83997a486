package peril.odds;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.character.Routine;
import peril.character.Sheet;
import peril.dice.Chance;
import peril.hazard.Ordeal;
import peril.hazard.Victim;
import peril.play.Command;
import peril.play.World;
import peril.script.Outset;
import peril.script.Script;
import peril.units.Clock;

/**
 * One character's part in a script. Nothing in it depends on a die, their own or another's.
 *
 * @param sheet as the script leaves it
 * @param healers those in the party who ever treat this character
 * @param thrown see {@link Outset#thrown}; such dice belong to the plot's first step
 */
record Plot(Victim start, List<Leg> legs, Sheet sheet, Set<String> healers, UnaryOperator<Chance> thrown) {

    /** A plot for each character and object that is there at the script's end. The last leg of each is a wait. */
    static List<Plot> of(Script script) {
        Map<String, Plot> plots = new LinkedHashMap<>();
        Outset outset = script.outset();
        World world = outset.world();
        long origin = world.now();
        enrol(plots, world, outset.thrown());
        for (Command command : script.commands()) {
            World after = command.rehearse(world);
            if (command instanceof Command.Advance advance) {
                wait(plots, world, origin, advance.until());
            } else if (command instanceof Command.Each each) {
                act(plots, each.who(), new Leg(Leg.Kind.ACT, after.scene(), origin, after.now(), each.act()));
                if (each.act().rehearsal() != null) {
                    after.victims()
                            .forEach(victim -> Objects.requireNonNull(plots.get(victim.name()))
                                    .noteHealer(victim));
                }
            } else if (command instanceof Command.Change change) {
                origin += after.now() - world.now();
                if (after.victims().size() != plots.size()) {
                    enrol(plots, after, UnaryOperator.identity());
                }
                Consumer<Ordeal> everyone = change.everyone();
                if (everyone != null) {
                    act(
                            plots,
                            plots.keySet(),
                            new Leg(
                                    Leg.Kind.ACT,
                                    after.scene(),
                                    origin,
                                    after.now(),
                                    new Command.Act(everyone, null, true)));
                }
            }
            world = after;
        }
        wait(plots, world, origin, world.now());
        return world.victims().stream()
                .map(victim -> Objects.requireNonNull(plots.get(victim.name())).ending(victim.sheet()))
                .toList();
    }

    private static void enrol(Map<String, Plot> plots, World world, UnaryOperator<Chance> thrown) {
        plots.keySet().retainAll(world.victims().stream().map(Victim::name).collect(Collectors.toSet()));
        for (Victim victim : world.victims()) {
            plots.computeIfAbsent(
                            victim.name(),
                            name -> new Plot(victim, new ArrayList<>(), victim.sheet(), new HashSet<>(), thrown))
                    .noteHealer(victim);
        }
    }

    private void noteHealer(Victim victim) {
        Routine.Care care = victim.sheet().routine().care();
        if (care != null && !care.healer().isEmpty()) {
            healers.add(care.healer());
        }
    }

    private static void wait(Map<String, Plot> plots, World world, long origin, long until) {
        act(plots, plots.keySet(), new Leg(Leg.Kind.WAIT, world.scene(), origin, until, null));
    }

    private static void act(Map<String, Plot> plots, Collection<String> who, Leg leg) {
        // An unfinished command may name those whom an outlook leaves out.
        who.stream().map(plots::get).filter(Objects::nonNull).forEach(plot -> plot.legs.add(leg));
    }

    private Plot ending(Sheet last) {
        return with(legs, last);
    }

    private Plot with(List<Leg> next, Sheet last) {
        return new Plot(start, next, last, healers, thrown);
    }

    Leg last() {
        return legs.get(legs.size() - 1);
    }

    /** The seconds from the start to the script's end. */
    long length() {
        return last().until() - last().origin();
    }

    /** Whether death is the end of the story, so that nothing about the dead need be kept. */
    boolean deathIsFinal() {
        return sheet.kind() != Sheet.Kind.OBJECT
                && legs.stream()
                        .map(Leg::act)
                        .noneMatch(act -> act != null && act.reachesTheDead() && act.rehearsal() != null);
    }

    /** Going on past the script's end until the character is clear. */
    Plot untilClear() {
        return with(
                Stream.concat(legs.stream(), Stream.of(last().as(Leg.Kind.CLEAR, last().until(), Clock.NEVER)))
                        .toList(),
                sheet);
    }

    /** Stopping as soon as the character is clear and no command for them is left. */
    Plot stoppingWhenClear() {
        List<Leg> next = new ArrayList<>(legs);
        for (int i = next.size() - 1; i >= 0 && next.get(i).takesTime(); i--) {
            next.set(
                    i,
                    next.get(i)
                            .as(
                                    Leg.Kind.CLEAR,
                                    next.get(i).scene().now(),
                                    next.get(i).until()));
        }
        return with(next, sheet);
    }

    /** With a look at each of these rising times from the start, after all else at that instant; it ends with the last. */
    Plot lookingAt(List<Long> times) {
        List<Leg> next = new ArrayList<>();
        Deque<Long> left = new ArrayDeque<>(times);
        for (Leg leg : untilClear().legs) {
            long from = leg.scene().now();
            while (leg.takesTime() && !left.isEmpty() && leg.origin() + left.getFirst() < leg.until()) {
                long at = leg.origin() + left.removeFirst();
                next.add(leg.as(Leg.Kind.WAIT, from, at));
                next.add(leg.as(Leg.Kind.LOOK, at, at));
                from = at;
            }
            if (left.isEmpty()) {
                break;
            }
            next.add(leg.takesTime() ? leg.as(Leg.Kind.WAIT, from, leg.until()) : leg);
        }
        return with(next, sheet);
    }
}
