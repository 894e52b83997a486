package peril.odds.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.journey.Weather;
import peril.world.Arrival;
import peril.world.Command;
import peril.world.World;

/** What play does to bring each character into line with their group after a change, as commands of their own. */
final class GroupUpkeep {
    /** The same act is the same object for all who need it. */
    record Needed(String id, Command.Act act) {}

    private GroupUpkeep() {}

    /** {@code all}: the command may have taken anyone out of their weather. */
    static List<Needed> after(World before, World after, boolean all) {
        List<Needed> needed = new ArrayList<>();
        enterCamps(before, after, needed);
        if (before.journey().hasWeather() || after.journey().hasWeather()) {
            joinWeather(before, after, all, needed);
        }
        return needed;
    }

    private static void enterCamps(World before, World after, List<Needed> needed) {
        Map<Arrival, Command.Act> arriving = new HashMap<>();
        for (int i = 0;
                before.creatures().size() == after.creatures().size()
                        && i < before.creatures().size();
                i++) {
            String from = before.creatures().get(i).sheet().group();
            Sheet sheet = after.creatures().get(i).sheet();
            if (!from.equals(sheet.group())
                    && !sheet.isObject()
                    && Arrival.changesCamp(
                            after.journey().group(from), after.journey().group(sheet.group()))) {
                needed.add(new Needed(
                        sheet.id(),
                        arriving.computeIfAbsent(Arrival.of(sheet, after), arrival -> Command.Act.of(arrival::play))));
            }
        }
    }

    private static void joinWeather(World before, World after, boolean all, List<Needed> needed) {
        Map<String, Optional<Weather>> had = new HashMap<>();
        before.creatures()
                .forEach(creature -> had.put(creature.id(), Optional.ofNullable(before.weatherFor(creature.sheet()))));
        Map<Optional<Weather>, Command.Act> joining = new HashMap<>();
        for (Creature creature : after.creatures()) {
            Optional<Weather> weather = Optional.ofNullable(after.weatherFor(creature.sheet()));
            if (all || !weather.equals(had.getOrDefault(creature.id(), Optional.empty()))) {
                needed.add(new Needed(
                        creature.id(),
                        joining.computeIfAbsent(
                                weather, next -> Command.Act.of(step -> join(step, next.orElse(null))))));
            }
        }
    }

    private static void join(CreatureStep step, @Nullable Weather weather) {
        if (!Objects.equals(weather, Weather.on(step.agenda()))) {
            Weather.join(step, weather);
        }
    }
}
