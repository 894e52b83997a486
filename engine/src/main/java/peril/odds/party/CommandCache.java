package peril.odds.party;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.creature.HouseRules;
import peril.creature.Sheet;
import peril.group.Group;
import peril.hazard.Rulebook;
import peril.play.Roster;
import peril.script.Script;
import peril.world.Command;
import peril.world.World;

/**
 * Commands that have been read from lines. What a line does to characters follows from their sheets, the groups' names
 * and the rules, as it must for a script to be checked before any die is rolled.
 */
final class CommandCache {
    private static final int MOST_READINGS = 16;
    private static final int MOST_LINES = 4096;

    private record Line(Object source, String them) {
        @Override
        @SuppressWarnings("ReferenceEquality") // A source is the same object in every trial, and slow to compare.
        public boolean equals(@Nullable Object other) {
            return other instanceof Line that && source == that.source && them.equals(that.them);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(source) * 31 + them.hashCode();
        }
    }

    private record Reading(List<Sheet> sheets, int groups, HouseRules rules, Rulebook rulebook, Command command) {
        @SuppressWarnings("ReferenceEquality") // What is not the same object is simply read again.
        boolean holds(Roster roster, World setting) {
            boolean same = sheets.size() == roster.size()
                    && groups == setting.journey().groups().size()
                    && rules == setting.rules()
                    && rulebook == setting.rulebook();
            for (int i = 0; same && i < sheets.size(); i++) {
                same = sheets.get(i) == roster.sheet(i);
            }
            return same;
        }
    }

    private final Map<Line, List<Reading>> readings = new HashMap<>();

    private final Set<Command.Act> acts = Collections.newSetFromMap(new IdentityHashMap<>());

    /** A script that is too long to keep is read anew in each trial. */
    CommandCache(Iterable<Script.Statement> lines) {
        if (lines instanceof List<Script.Statement> kept) {
            kept.forEach(line -> keep(line.command()));
        }
    }

    private void keep(Command command) {
        if (command instanceof Command.Each each) {
            acts.add(each.act());
        }
    }

    /** Whether this act will come again in other trials. */
    boolean isRepeated(Command.Act act) {
        return acts.contains(act);
    }

    Command read(Object source, String them, Roster roster, World setting, Supplier<Command> reader) {

        Line line = new Line(source, them);
        List<Reading> known = readings.size() < MOST_LINES
                ? readings.computeIfAbsent(line, unknown -> new ArrayList<>())
                : readings.get(line);
        if (known == null) {
            return reader.get();
        }
        for (Reading reading : known) {
            if (reading.holds(roster, setting)) {
                return reading.command;
            }
        }
        Command command = reader.get();
        if (command instanceof Command.Each each
                && each.first() == null
                && known.size() < MOST_READINGS
                && roster.size() <= Group.LARGEST_PARTY) {
            keep(command);
            List<Sheet> sheets =
                    IntStream.range(0, roster.size()).mapToObj(roster::sheet).toList();
            known.add(new Reading(
                    sheets, setting.journey().groups().size(), setting.rules(), setting.rulebook(), command));
        }
        return command;
    }
}
