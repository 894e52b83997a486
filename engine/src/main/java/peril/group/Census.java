package peril.group;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Scene;

/** How many of a group were well, ill, down and dead at an instant. */
public record Census(long at, int well, int ill, int down, int dead) {
    /** How someone is counted. Whoever only incubates a disease is well. */
    public enum Health {
        WELL,
        ILL,
        DOWN,
        DEAD;

        public static Health of(Creature member, Scene scene) {
            if (member.vitals().isDead()) {
                return DEAD;
            }
            if (scene.modifiers(member).isOutOfAction(member.sheet(), member.vitals())) {
                return DOWN;
            }
            return member.looksIll() ? ILL : WELL;
        }
    }

    public static Census of(List<Creature> members, Scene scene) {
        return of(
                scene.now(),
                members.stream().map(member -> Health.of(member, scene)).toList());
    }

    public static Census of(long at, List<Health> states) {
        return new Census(
                at,
                Collections.frequency(states, Health.WELL),
                Collections.frequency(states, Health.ILL),
                Collections.frequency(states, Health.DOWN),
                Collections.frequency(states, Health.DEAD));
    }

    /** What runs in them, leaving out their surroundings. */
    public static Stream<Course.Running> afflictions(Creature member) {
        return member.agenda().entries().stream()
                .map(Entry::running)
                .filter(running -> running != null && !running.mechanism().isSurroundings());
    }

    public int count(Health health) {
        return switch (health) {
            case WELL -> well;
            case ILL -> ill;
            case DOWN -> down;
            case DEAD -> dead;
        };
    }

    public Census withTime(long instant) {
        return new Census(instant, well, ill, down, dead);
    }
}
