package peril.app.views;

import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.group.Census;
import peril.group.Group;
import peril.group.Supply;
import peril.group.Turns;
import peril.hazard.Climate;
import peril.hazard.Creature;
import peril.hazard.Scene;
import peril.world.World;

/**
 * One group as it stands.
 *
 * @param members in the order added, the dead too
 * @param today the day's and the night's temperature; null if it has no weather
 * @param meets how many others each contagious member meets at dawn, which no player may know
 */
public record GroupView(
        String name,
        List<Creature> members,
        Totals totals,
        List<Supply> stores,
        @Nullable Climate today,
        int meets) {
    /** How many are in each state. {@code incubating} is secret, and counts among the {@code well}. */
    public record Totals(int well, int ill, int down, int dead, int incubating) {
        static Totals of(List<Creature> members, Scene scene) {
            Census census = Census.of(members, scene);
            long incubating = members.stream()
                    .filter(member -> Census.afflictions(member).findAny().isPresent()
                            && Census.Health.of(member, scene) == Census.Health.WELL)
                    .count();
            return new Totals(census.well(), census.ill(), census.down(), census.dead(), (int) incubating);
        }

        /** "180 well (4 incubating), 15 ill, 2 down, 3 dead". */
        @Override
        public String toString() {
            return well + " well" + (incubating == 0 ? "" : " (" + incubating + " incubating)") + ", " + ill + " ill, "
                    + down + " down, " + dead + " dead";
        }
    }

    /** Those that have members, from the oldest. */
    public static List<GroupView> all(World world) {
        return world.journey().groups().stream()
                .map(group -> of(world, group.name()))
                .filter(view -> !view.members.isEmpty())
                .toList();
    }

    public static GroupView of(World world, String name) {
        Group group = world.journey().group(name);
        List<Creature> members = world.members(name);
        return new GroupView(
                name, members, Totals.of(members, world.scene()), world.supplies(group), group.today(), group.meets());
    }

    /** The name of the one whose turn it is; empty if there is no fight in turns. */
    public static String whoseTurn(World world) {
        Turns turns = world.journey().turns();
        return turns == null
                ? ""
                : world.withId(turns.whose()).map(Creature::name).orElse("");
    }

    /** Whether any of its members has a place in a fight. */
    public boolean isFighting(World world) {
        Turns turns = world.journey().turns();
        return turns != null && members.stream().map(Creature::id).anyMatch(new HashSet<>(turns.order())::contains);
    }

    boolean isCrowd() {
        return members.size() > Group.LARGEST_PARTY;
    }

    /** Whether the terminal gives totals in place of a line for each. The party is always listed. */
    public boolean isSummedUp() {
        return isCrowd() && !name.equals(Sheet.PARTY);
    }

    /** "water: 3 days", for each store. */
    List<String> sayStores() {
        return stores.stream()
                .map(supply -> supply.thing().replace('-', ' ') + ": " + supply.say())
                .toList();
    }

    /** "20 F by day and -10 F by night"; empty if there is no weather. */
    public String sayWeather() {
        return today == null ? "" : today.toString();
    }
}
