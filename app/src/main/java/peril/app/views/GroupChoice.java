package peril.app.views;

import java.util.Optional;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.group.Group;
import peril.world.World;

/** Which group a screen shows. */
public final class GroupChoice {
    private GroupChoice() {}

    /** The one that is asked for, if anyone or anything is in it; or else the party, or else the oldest with a member. */
    public static String of(World world, String asked) {
        return peopled(world, asked)
                .or(() -> Stream.concat(
                                Stream.of(Sheet.PARTY),
                                world.journey().groups().stream().map(Group::name))
                        .filter(name -> !world.members(name).isEmpty())
                        .findFirst())
                .orElse(Sheet.PARTY);
    }

    /**
     * The same while secrets are hidden. No other group is then shown in place of an empty party, since it might be
     * an ambush.
     */
    public static String whileHiding(World world, String asked) {
        return peopled(world, asked).orElse(Sheet.PARTY);
    }

    private static Optional<String> peopled(World world, String asked) {
        return world.journey()
                .find(asked)
                .map(Group::name)
                .filter(name -> world.creatures().stream()
                        .anyMatch(each -> each.sheet().group().equals(name)));
    }
}
