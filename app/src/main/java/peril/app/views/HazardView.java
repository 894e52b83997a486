package peril.app.views;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.dice.Secrecy;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Mechanism;
import peril.hazard.Scene;
import peril.units.Clock;

/**
 * A running hazard, or a daily one, as the GM sees it.
 *
 * @param id empty if secrets are hidden, and it has not been named
 * @param state its options and where it stands; may be empty
 */
public record HazardView(String id, String state, Secrecy secrecy, Mechanism.@Nullable Gauge gauge) {
    /** One for each hazard, however many entries it keeps. */
    public static List<HazardView> of(Creature creature, Scene scene) {
        Body body = scene.still(creature);
        Map<String, HazardView> troubles = new LinkedHashMap<>();
        for (Entry entry : creature.agenda().entries()) {
            Course.Running running = entry.running();
            String id = entry.course().cause();
            if (running != null) {
                String state = running.mechanism().state(running.progress(), body);
                HazardView trouble = new HazardView(
                        id,
                        join(running.exposure().sayLastingOptions(), state),
                        secrecy(creature, running.exposure()),
                        running.mechanism().gauge(running.progress()));
                troubles.merge(
                        id,
                        trouble,
                        (first, later) -> new HazardView(
                                id,
                                join(state, first.state.equals(trouble.state) ? "" : first.state),
                                first.secrecy,
                                first.gauge));
            } else if (entry.course() instanceof KnownHazard known) {
                troubles.put(known.secrecy().name(id, false), new HazardView(id, "", known.secrecy(), null));
            } else if (entry.course() instanceof Course.Daily daily) {
                String hours = "daily " + Clock.time(daily.from()) + "-" + Clock.time(daily.from() + daily.length());
                troubles.merge(
                        id,
                        new HazardView(id, hours, secrecy(creature, daily.exposure()), null),
                        (now, routine) -> new HazardView(id, join(now.state, hours), now.secrecy, now.gauge));
            }
        }
        return List.copyOf(troubles.values());
    }

    /** Between its hours, a daily hazard is as secret as it will be when it next begins. */
    private static Secrecy secrecy(Creature creature, Exposure exposure) {
        Entry entry = creature.agenda().find(exposure.id());
        Course.Running running = entry == null ? null : entry.running();
        return running == null ? exposure.firstSecrecy() : running.secrecy();
    }

    /** For an affliction in stages, the one that it has reached; otherwise 0. */
    public int stage() {
        return gauge != null && gauge.label().equals("stage") ? gauge.filled() : 0;
    }

    private static String join(String first, String second) {
        return first + (first.isEmpty() || second.isEmpty() ? "" : ", ") + second;
    }

    @Override
    public String toString() {
        String all = join(state, gauge == null ? "" : gauge.label() + " " + gauge.filled() + " of " + gauge.of());
        return id + (all.isEmpty() ? "" : " (" + all + ")");
    }
}
