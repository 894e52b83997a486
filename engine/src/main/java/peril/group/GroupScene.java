package peril.group;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import peril.hazard.Creature;

/**
 * What a group's course can see.
 *
 * @param members its characters, the dead too, in the order added
 */
public record GroupScene(Group group, List<Creature> members, Stores stores) {
    /** The scene of one group among all these creatures. */
    public static GroupScene of(Group group, List<Creature> everyone, Stores stores) {
        List<Creature> members = new ArrayList<>();
        for (Creature creature : everyone) {
            if (!creature.isObject() && creature.sheet().group().equals(group.name())) {
                members.add(creature);
            }
        }
        return new GroupScene(group, Collections.unmodifiableList(members), stores);
    }
}
