package peril.app.views.redaction;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import peril.app.views.KnownRoute;
import peril.group.Group;
import peril.group.GroupAgenda;
import peril.group.GroupCourse;
import peril.group.GroupWeather;
import peril.group.Meals;
import peril.group.Seat;
import peril.group.Stores;
import peril.group.Turns;
import peril.group.Ways;
import peril.hazard.Creature;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.route.March;
import peril.world.Journey;
import peril.world.World;

/** The world as one group's players know it. It has no other group, no note, no order and no mingling. */
final class RedactedWorld {
    /** The group of those who are known of but not present. It is no group of the journey's. */
    static final String ELSEWHERE = "";

    private RedactedWorld() {}

    /** With a group's members, and anyone else who is {@code named}. */
    static World of(World world, String shown, Predicate<Creature> named) {
        Scene scene = world.scene();
        Set<String> away = world.journey().group(shown).away();
        Set<String> groups = new HashSet<>(Set.of(shown));
        List<Creature> known = new ArrayList<>();
        for (Creature creature : world.creatures()) {
            if (creature.sheet().group().equals(shown) || named.test(creature)) {
                groups.add(creature.sheet().group());
                known.add(RedactedCreature.of(creature, scene));
            } else if (away.contains(creature.id())) {
                // Keep those who have left a crowd, since the curve of an outbreak still counts them.
                known.add(RedactedCreature.of(creature, scene)
                        .with(creature.sheet().withGroup(ELSEWHERE)));
            }
        }
        World seen = new World(
                world.now(),
                known,
                lights(world, groups),
                world.rules(),
                List.of(),
                world.rulebook(),
                Set.of(ELSEWHERE),
                new Journey(
                        world.journey().groups().stream()
                                .filter(group -> groups.contains(group.name()))
                                .map(group -> group(group, world.now()))
                                .toList(),
                        stores(world, groups),
                        List.of(),
                        0,
                        null,
                        null,
                        List.of()));
        return withTurns(seen, world);
    }

    /** A redacted world is marked by an impossible id among the ids of those who have left. */
    static boolean isRedacted(World world) {
        return world.removed().contains(ELSEWHERE);
    }

    private static Group group(Group group, long now) {
        Group seen = new Group(
                group.name(),
                group.counted(),
                group.plenty(),
                new GroupAgenda(group.agenda().courses().stream()
                        .filter(RedactedWorld::isInPlainSight)
                        .toList()),
                Ways.NONE.withAid(group.ways().aid()),
                Set.of(),
                group.censuses(),
                group.away());
        return KnownRoute.of(group, now).map(seen::with).orElse(seen);
    }

    /** The courses of a group that are kept as they are. */
    private static boolean isInPlainSight(GroupCourse course) {
        return course instanceof GroupWeather || course instanceof Meals || course instanceof March;
    }

    /** Each light is shown as new, since only the GM may know how long it has left. */
    private static Lights lights(World world, Set<String> groups) {
        return new Lights(world.lights().lamps().stream()
                .filter(lamp -> groups.contains(lamp.group()))
                .map(lamp -> lamp.with(lamp.burning(), lamp.light().burns() + (lamp.burning() ? world.now() : 0)))
                .toList());
    }

    private static Stores stores(World world, Set<String> groups) {
        Stores stores = world.journey().stores();
        Set<String> members = world.creatures().stream()
                .filter(creature -> groups.contains(creature.sheet().group()))
                .map(Creature::id)
                .collect(Collectors.toSet());
        return new Stores(
                stores.stocks().stream()
                        .filter(stock -> groups.contains(stock.group()))
                        .toList(),
                stores.lacking().stream()
                        .filter(lack -> members.contains(lack.who()))
                        .collect(Collectors.toSet()),
                stores.halved().stream()
                        .filter(lack -> members.contains(lack.who()))
                        .collect(Collectors.toSet()));
    }

    /** Of another group's part in a fight, players know only whose turn it is, and that only if one of theirs is in it. */
    private static World withTurns(World seen, World world) {
        Turns turns = world.journey().turns();
        if (turns == null) {
            return seen;
        }
        Set<String> present = seen.creatures().stream()
                .filter(creature -> !creature.sheet().group().equals(ELSEWHERE))
                .map(Creature::id)
                .collect(Collectors.toSet());
        String whose = turns.order().stream().anyMatch(present::contains) ? turns.whose() : "";
        Creature acting = world.withId(whose).orElse(null);
        List<Creature> known = new ArrayList<>(seen.creatures());
        if (acting != null && seen.withId(acting.id()).isEmpty()) {
            Creature stranger =
                    RedactedCreature.stranger(acting.name(), seen.games().get(0));
            known.add(stranger.with(stranger.sheet().withId(acting.id())));
        }
        List<String> order = turns.order().stream()
                .filter(id -> present.contains(id) || id.equals(whose))
                .toList();
        List<Seat> seats = IntStream.range(0, order.size())
                .mapToObj(i -> new Seat(i, order.get(i)))
                .toList();
        int current = order.contains(whose) ? order.indexOf(whose) : order.size();
        return seen.withCreatures(known)
                .with(seen.journey()
                        .withTurns(new Turns(seats, current, Turns.Stage.ACTING, turns.start(), turns.round(), false)));
    }
}
