package peril.app.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.DiceMode;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Roll;
import peril.app.campaign.history.Stop;
import peril.group.Group;
import peril.group.Stores;
import peril.hazard.Creature;
import peril.hazard.Exposure;
import peril.script.syntax.Words;
import peril.world.World;

/** All that the GM's screen shows, secrets included. */
public record GmView(
        long now,
        List<Member> party,
        List<SheetView> objects,
        List<DueEvent> due,
        List<Lamp> lights,
        List<Stores.Stock> stocks,
        List<PendingRoll> waiting,
        List<Roll> rolled,
        @Nullable Stop stop) {
    /** One character. */
    public record Member(SheetView sheetView, List<HazardView> hazards, List<Contagion> contagious, DiceMode dice) {
        public static Member of(Creature creature, Snapshot snapshot) {
            World world = snapshot.world();
            return new Member(
                    SheetView.of(creature, world),
                    HazardView.of(creature, world.scene()),
                    contagions(creature, world),
                    snapshot.mode(creature.name()));
        }
    }

    /** A disease that others can catch, and the command that exposes those who do not have it. */
    public record Contagion(String hazard, String line) {}

    /** A light. {@code left} and {@code burns}, its whole life, are in seconds. */
    public record Lamp(String bearer, String id, String name, boolean burning, boolean low, long left, long burns) {}

    public static GmView of(Snapshot snapshot) {
        World world = snapshot.world();
        return of(snapshot, world.creatures(), DueEvent.in(world), group -> true);
    }

    /** With rows for only these creatures, and the lights and stocks of only the groups that are wanted. */
    public static GmView of(Snapshot snapshot, List<Creature> shown, List<DueEvent> due, Predicate<String> wanted) {
        World world = snapshot.world();
        return new GmView(
                world.now(),
                shown.stream()
                        .filter(creature -> !creature.isObject())
                        .map(creature -> Member.of(creature, snapshot))
                        .toList(),
                shown.stream()
                        .filter(Creature::isObject)
                        .map(object -> SheetView.of(object, world))
                        .toList(),
                due,
                world.lights().lamps().stream()
                        .filter(lamp -> wanted.test(lamp.group()))
                        .map(lamp -> new Lamp(
                                lamp.bearer(),
                                lamp.light().id(),
                                lamp.light().name(),
                                lamp.burning(),
                                lamp.burning() && lamp.dims() <= world.now(),
                                lamp.left(world.now()),
                                lamp.light().burns()))
                        .toList(),
                world.journey().stores().stocks().stream()
                        .filter(stock -> wanted.test(stock.group()))
                        .toList(),
                snapshot.waiting(),
                snapshot.rolled(),
                snapshot.stop());
    }

    /** Offers to expose the rest of the carrier's group. A crowd, or a group that mingles, gets no such offer. */
    public static List<Contagion> contagions(Creature carrier, World world) {
        List<Contagion> found = new ArrayList<>();
        for (Exposure disease : carrier.contagious()) {
            String group = carrier.sheet().group();
            List<Creature> members = world.journey().group(group).meets() > 0 ? List.of() : world.members(group);
            String others = members.stream()
                    .filter(other -> members.size() <= Group.LARGEST_PARTY
                            && !other.vitals().isDead()
                            && other.agenda().find(disease.id()) == null
                            && disease.obstacle(other.sheet()).isEmpty())
                    .map(other -> Words.quote(other.name()))
                    .collect(Collectors.joining(","));
            if (!others.isEmpty()) {
                found.add(new Contagion(disease.id(), "expose " + others + " " + Words.quote(disease.id())));
            }
        }
        return found;
    }
}
