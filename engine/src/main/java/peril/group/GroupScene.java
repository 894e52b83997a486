package peril.group;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.hazard.Creature;

/** What a group's course can see. It is for use at once, by one thread. */
public final class GroupScene {
    private final Group group;
    private final List<Creature> everyone;
    private final Stores stores;
    private final boolean mayBeRationed;
    private @Nullable List<Creature> members;

    private GroupScene(Group group, List<Creature> everyone, Stores stores, boolean mayBeRationed) {
        this.mayBeRationed = mayBeRationed;
        this.group = group;
        this.everyone = everyone;
        this.stores = stores;
    }

    /** The scene of one group among all these creatures. */
    public static GroupScene of(Group group, List<Creature> everyone, Stores stores) {
        return of(group, everyone, stores, true);
    }

    /** The same, where it is known whether any of them is on short rations, so that a crowd need not be searched. */
    public static GroupScene of(Group group, List<Creature> everyone, Stores stores, boolean mayBeRationed) {
        return new GroupScene(group, everyone, stores, mayBeRationed);
    }

    /** False if everyone surely has a whole share, and had one at their last meal. */
    boolean mayBeShort() {
        return mayBeRationed || !stores.lacking().isEmpty() || !stores.halved().isEmpty();
    }

    public Group group() {
        return group;
    }

    public Stores stores() {
        return stores;
    }

    /** Its characters, the dead too, in the order added. They are found only if asked for, as most courses never ask. */
    public List<Creature> members() {
        if (members == null) {
            List<Creature> found = new ArrayList<>();
            for (Creature creature : everyone) {
                if (creature.sheet().group().equals(group.name()) && !creature.isObject()) {
                    found.add(creature);
                }
            }
            members = Collections.unmodifiableList(found);
        }
        return members;
    }
}
