package peril.world;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.group.Census;
import peril.group.Group;
import peril.hazard.Creature;

/** Moving people between groups. */
public final class GroupActions {
    static final String CAUSE = "groups";

    private GroupActions() {}

    /** They take what they carry, their lights, and their share of the common store. {@code to} is a group that is there, or a new one. */
    public static Command.Change move(World start, List<Sheet> movers, String to) {
        Set<String> names = new HashSet<>();
        movers.forEach(mover -> names.add(mover.name()));
        Map<String, String> parted = parted(start, names, to);
        return Command.Change.editing(
                (world, announcer) -> {
                    World after = move(world, names, to, announcer);
                    parted.forEach((patient, healer) -> announcer.announce(
                            world.creature(patient).sheet(), CAUSE, voice -> healer + " can no longer treat them."));
                    return after;
                },
                sheet -> !parted.isEmpty() && parted.containsKey(sheet.name())
                        ? moved(sheet, names, to).withRoutine(sheet.routine().withCare(null))
                        : moved(sheet, names, to));
    }

    /**
     * Whether moving someone to a group that has members would change nothing else, but for care and a crowd's census.
     * Whatever else a move comes to do must be ruled out here.
     */
    public static boolean changesOnlyTheSheet(World setting, Sheet mover, String to) {
        Group from = setting.journey().group(mover.group());
        Group group = setting.journey().group(to);
        return setting.journey().stores().stocks().isEmpty()
                && setting.lights().lamps().isEmpty()
                && !mover.group().equals(to)
                && !Arrival.changesCamp(from, group)
                && Objects.equals(from.ways().aid(), group.ways().aid());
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
        List<Creature> named = new ArrayList<>();
        List<Sheet> movers = new ArrayList<>();
        for (Creature creature : world.creatures()) {
            Sheet sheet = creature.sheet();
            if (names.contains(sheet.name())) {
                named.add(creature);
                announcer.announce(
                        sheet,
                        CAUSE,
                        voice -> sheet.group().equals(to)
                                ? "Is in " + to + " already."
                                : "Moves" + voice.aside(" to " + to + RouteText.gap(world, sheet.group(), to))
                                        + (voice.gm() ? "." : " to another group."));
                if (!sheet.group().equals(to) && !sheet.isObject()) {
                    movers.add(sheet);
                }
            }
        }
        Journey journey = withAway(world, named, to);
        Group group = journey.groupOrNew(to);
        if (movers.isEmpty() || world.hasMembers(to)) {
            journey = journey.with(group);
        } else {
            Group from = journey.group(movers.get(0).group());
            journey = Inheritance.of(journey, group.counting(from.counted()), from, world, announcer);
        }
        World after = StoreTransfers.move(takeUpWays(world.with(journey), movers, to), names, to, announcer);
        return world.lights().lamps().isEmpty()
                ? after
                : after.with(world.lights().map(lamp -> names.contains(lamp.bearer()) ? lamp.in(to) : lamp));
    }

    /**
     * Gives the movers their new group's first aid, unless theirs was set for them alone, and marks them as yet to
     * enter its camp.
     */
    private static World takeUpWays(World world, List<Sheet> movers, String to) {
        Journey journey = world.journey();
        Group group = journey.group(to);
        Set<String> arriving = new HashSet<>(group.ways().arriving());
        Set<String> aided = new HashSet<>();
        for (Sheet mover : movers) {
            Group from = journey.group(mover.group());
            if (Arrival.changesCamp(from, group)) {
                arriving.add(mover.id());
            }
            if (Objects.equals(mover.routine().aid(), from.ways().aid())
                    && !Objects.equals(from.ways().aid(), group.ways().aid())) {
                aided.add(mover.id());
            }
        }
        World after = world.with(journey.with(group.with(group.ways().withArriving(arriving))));
        return aided.isEmpty()
                ? after
                : after.withSheets(sheet -> aided.contains(sheet.id())
                        ? sheet.withRoutine(sheet.routine().withAid(group.ways().aid()))
                        : sheet);
    }

    /** A crowd goes on counting those who leave it in an outbreak, wherever they go, until they come back. */
    private static Journey withAway(World world, List<Creature> movers, String to) {
        Journey journey = world.journey();
        if (world.creatures().size() <= Group.LARGEST_PARTY) {
            return journey;
        }
        for (Group group : world.journey().groups()) {
            List<String> ids = new ArrayList<>();
            for (Creature mover : movers) {
                if (group.name().equals(to)
                        ? group.away().contains(mover.id())
                        : leavesOutbreak(mover, group, world.journey())) {
                    ids.add(mover.id());
                }
            }
            if (!ids.isEmpty() && group.isCrowdAmong(world.creatures())) {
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
                        || mover.agenda().isContagious()
                        || Census.afflictions(mover).findAny().isPresent())
                && journey.groups().stream().noneMatch(home -> home.away().contains(mover.id()));
    }

    /** The world without these characters and objects. What they carried stays with their group. */
    public static World remove(World world, List<Sheet> leavers, Command.Announcer announcer) {
        Set<String> names = leavers.stream().map(Sheet::name).collect(Collectors.toSet());
        Set<String> ids = leavers.stream().map(Sheet::id).collect(Collectors.toSet());
        World after = OrderActions.withdraw(
                StoreTransfers.leaveBehind(world, names, announcer),
                order -> true,
                new Order.Cover(ids, List.of(), false),
                announcer);
        Journey journey = after.journey();
        for (Group group : after.journey().groups()) {
            String helper = group.ways().aid();
            journey = helper != null && ids.contains(helper)
                    ? journey.with(group.with(group.ways().withAid("")))
                    : journey;
        }
        return after.without(ids).with(journey.with(journey.stores().forgetting(ids)));
    }

    private static Sheet moved(Sheet sheet, Set<String> names, String to) {
        return names.contains(sheet.name()) ? sheet.withGroup(to) : sheet;
    }
}
