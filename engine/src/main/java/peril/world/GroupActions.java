package peril.world;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.group.Census;
import peril.group.Group;
import peril.group.Stores;
import peril.hazard.Creature;

/** Moving people between groups. */
public final class GroupActions {
    private static final String CAUSE = "groups";

    private GroupActions() {}

    /** They take what they carry and their lights. {@code to} is a group that is there, or a new one. */
    public static Command.Change move(World start, List<Sheet> movers, String to) {
        Set<String> names = movers.stream().map(Sheet::name).collect(Collectors.toSet());
        Map<String, String> parted = parted(start, names, to);
        return Command.Change.editing(
                (world, announcer) -> {
                    World after = move(world, names, to, announcer);
                    parted.forEach((patient, healer) -> announcer.announce(
                            world.creature(patient).sheet(), CAUSE, voice -> healer + " can no longer treat them."));
                    return after;
                },
                sheet -> parted.containsKey(sheet.name())
                        ? moved(sheet, names, to).withRoutine(sheet.routine().withCare(null))
                        : moved(sheet, names, to));
    }

    /** The patients whom the move takes away from a healer in their group, each with that healer's name. */
    private static Map<String, String> parted(World world, Set<String> names, String to) {
        Map<String, String> parted = new LinkedHashMap<>();
        for (Creature creature : world.creatures()) {
            Sheet patient = creature.sheet();
            Routine.Care care = patient.routine().care();
            if (care != null
                    && names.contains(care.healer()) != names.contains(patient.name())
                    && !patient.group().equals(to)
                    && world.find(care.healer())
                            .filter(healer -> healer.sheet().group().equals(patient.group()))
                            .isPresent()) {
                parted.put(patient.name(), care.healer());
            }
        }
        return parted;
    }

    private static World move(World world, Set<String> names, String to, Command.Announcer announcer) {
        Journey journey = withAway(world, names, to);
        Group group = journey.group(to);
        boolean empty = world.creatures().stream()
                .noneMatch(member -> member.sheet().group().equals(to) && !member.isObject());
        for (Creature creature : world.creatures()) {
            Sheet sheet = creature.sheet();
            if (names.contains(sheet.name())) {
                group = empty ? group.counting(journey.group(sheet.group()).counted()) : group;
                empty = false;
                announcer.announce(
                        sheet,
                        CAUSE,
                        voice -> sheet.group().equals(to)
                                ? "Is in " + to + " already."
                                : "Moves" + voice.aside(" to " + to) + (voice.gm() ? "." : " to another group."));
            }
        }
        Stores stores = journey.stores()
                .map(stock -> names.contains(stock.bearer())
                        ? new Stores.Stock(stock.bearer(), to, stock.thing(), stock.count())
                        : stock);
        group = group.counting(stores.stocks().stream()
                .filter(stock -> names.contains(stock.bearer()))
                .map(Stores.Stock::thing)
                .toList());
        World after = world.with(journey.with(group).with(stores));
        return world.lights().lamps().isEmpty()
                ? after
                : after.with(world.lights().map(lamp -> names.contains(lamp.bearer()) ? lamp.in(to) : lamp));
    }

    /** A crowd goes on counting those who leave it in an outbreak, wherever they go, until they come back. */
    private static Journey withAway(World world, Set<String> names, String to) {
        Journey journey = world.journey();
        if (world.creatures().size() <= Group.LARGEST_PARTY) {
            return journey;
        }
        List<Creature> movers = world.creatures().stream()
                .filter(each -> names.contains(each.name()))
                .toList();
        for (Group group : world.journey().groups()) {
            List<String> ids = movers.stream()
                    .filter(mover -> group.name().equals(to)
                            ? group.away().contains(mover.id())
                            : leavesOutbreak(mover, group, world.journey()))
                    .map(Creature::id)
                    .toList();
            if (!ids.isEmpty() && group.censusOf(world.creatures()).size() > Group.LARGEST_PARTY) {
                Set<String> away = new HashSet<>(group.away());
                ids.forEach(group.name().equals(to) ? away::remove : away::add);
                journey = journey.with(group.withAway(away));
            }
        }
        return journey;
    }

    private static boolean leavesOutbreak(Creature mover, Group group, Journey journey) {
        return mover.sheet().group().equals(group.name())
                && (!group.censuses().isEmpty()
                        || Census.afflictions(mover).findAny().isPresent())
                && journey.groups().stream().noneMatch(home -> home.away().contains(mover.id()));
    }

    private static Sheet moved(Sheet sheet, Set<String> names, String to) {
        return names.contains(sheet.name()) ? sheet.withGroup(to) : sheet;
    }
}
