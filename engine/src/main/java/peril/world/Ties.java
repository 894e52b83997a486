package peril.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupScene;
import peril.group.Tie;

/** Whose odds cannot be solved apart, as the courses on the groups' agendas declare. */
public final class Ties {
    private Ties() {}

    /** For each group that is tied, the first reason, as in "they share counted stores". */
    public static Map<String, String> in(World world) {
        Journey journey = world.journey();
        Map<String, String> ties = new HashMap<>();
        for (Group group : journey.groups()) {
            GroupScene scene = world.scene(group);
            for (GroupCourse course : journey.courses(scene)) {
                Tie tie = course.tie(scene);
                List<Group> reached = switch (tie.reach()) {
                    case NOBODY, EACH_ALONE -> List.of();
                    case MEMBERS -> List.of(group);
                    case EVERYONE -> journey.groups();
                };
                reached.forEach(each -> ties.putIfAbsent(each.name(), tie.why()));
            }
        }
        return ties;
    }

    /** By id, why a character must be played with their group's agenda, though it ties them to nobody. */
    public static Map<String, String> eachAlone(World world) {
        Map<String, String> ties = new HashMap<>();
        for (Group group : world.journey().orders().isEmpty()
                ? List.<Group>of()
                : world.journey().groups()) {
            GroupScene scene = world.scene(group);
            for (Order order : world.journey().orders()) {
                Tie tie = order.tie(scene);
                scene.members().stream()
                        .filter(member -> tie.reach() == Tie.Reach.EACH_ALONE
                                && order.cover().includes(member.sheet()))
                        .forEach(member -> ties.putIfAbsent(member.id(), tie.why()));
            }
        }
        return ties;
    }
}
