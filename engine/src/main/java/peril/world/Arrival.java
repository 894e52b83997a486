package peril.world;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.group.Group;
import peril.hazard.CreatureStep;
import peril.journey.Camp;
import peril.journey.Weather;

/** Coming into a group: its camp and its weather change as one, so that nobody is out in the cold between the two. */
public record Arrival(Camp camp, @Nullable Weather weather) {
    public static Arrival of(Sheet sheet, World world) {
        return new Arrival(world.journey().group(sheet.group()).ways().camp(), world.weatherFor(sheet));
    }

    /** Whether going from one to the other changes more than the weather. */
    public static boolean changesCamp(Group from, Group to) {
        return !from.ways().camp().isEmpty() || !to.ways().camp().isEmpty();
    }

    public void play(CreatureStep step) {
        camp.enter(step);
        if (!Objects.equals(weather, Weather.on(step.agenda()))) {
            Weather.join(step, weather);
        }
        step.refresh();
    }
}
