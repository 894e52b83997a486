package peril.play;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import peril.creature.Sheet;
import peril.group.Group;
import peril.group.GroupWeather;
import peril.group.Meals;
import peril.group.Stores;
import peril.journey.Weather;
import peril.world.Arrival;

/** Brings everyone into line with their group after a command: its camp, its weather, its stores and its healers. */
final class Upkeep {
    private Upkeep() {}

    /** Doing it twice is the same as once, so it also serves to go on after a wait. False if it waits for a roll. */
    static boolean play(PlayState state) {
        afterStep(state);
        boolean settled = enterCamps(state);
        settled &= joinWeather(state);
        // While the groups are being played, the day's own meal may be yet to come.
        return settled && (state.journey().cursor() != null || feedThoseWithout(state));
    }

    /** A step may have changed who is able to act, so this updates what depends on that, such as care and auras. */
    static void afterStep(PlayState state) {
        Healers.review(state);
        state.bonds.update();
    }

    private static boolean enterCamps(PlayState state) {
        boolean done = true;
        for (Group group : state.journey().groups()) {
            if (group.ways().arriving().isEmpty()) {
                continue;
            }
            Set<String> waiting = new HashSet<>();
            for (int place : state.index.living(group.name())) {
                Sheet sheet = state.roster.sheet(place);
                if (group.ways().arriving().contains(sheet.id())
                        && !state.act(place, Arrival.of(sheet, state.setting())::play)) {
                    waiting.add(sheet.id());
                }
            }
            state.set(state.journey().with(group.with(group.ways().withArriving(waiting))));
            done &= waiting.isEmpty();
        }
        return done;
    }

    /** Rolls for any climate that has just been set, and puts whoever may not be in their group's weather into it. */
    static boolean joinWeather(PlayState state) {
        for (Group group : state.journey().groups()) {
            GroupWeather weather = group.agenda().find(GroupWeather.class);
            if (weather != null && weather.today() == null) {
                weather.fire(new GroupPlay(state, group.name()));
                state.index.unweathered.set(0, state.size());
            }
        }
        boolean done = true;
        for (int i = state.index.unweathered.nextSetBit(0); i >= 0; i = state.index.unweathered.nextSetBit(i + 1)) {
            Weather weather = state.setting().weatherFor(state.roster.sheet(i));
            if (state.roster.vitals(i).isDead()
                    || state.roster.look(i, each -> Objects.equals(weather, Weather.on(each.agenda())) ? 1 : 0) == 1
                    || state.act(i, weather, step -> Weather.join(step, weather))) {
                state.index.unweathered.clear(i);
            } else {
                done = false;
            }
        }
        return done;
    }

    static boolean feedThoseWithout(PlayState state) {
        Stores stores = state.journey().stores();
        return (stores.lacking().isEmpty() && stores.halved().isEmpty())
                || state.atomically(() -> state.journey()
                        .groups()
                        .forEach(group -> Meals.feedThoseWithout(new GroupPlay(state, group.name()))));
    }
}
