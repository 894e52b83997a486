package peril.play;

import java.util.Objects;
import peril.group.Group;
import peril.group.GroupWeather;
import peril.group.Meals;
import peril.hazard.Creature;
import peril.journey.Weather;

/** Brings everyone into line with their group after a command: its weather, its stores and its healers. */
final class Upkeep {
    private Upkeep() {}

    /** Doing it twice is the same as once, so it also serves to go on after a wait. False if it waits for a roll. */
    static boolean play(PlayState state, boolean hadWeather) {
        afterStep(state);
        boolean settled = (!hadWeather && !state.journey().hasWeather()) || joinWeather(state);
        // While the groups are being played, the day's own meal may be yet to come.
        return settled && (state.journey().cursor() != null || feedThoseWithout(state));
    }

    /** What rests on someone's being able follows whatever may have changed that. */
    static void afterStep(PlayState state) {
        Healers.dismiss(state);
        AuraKeeper.update(state);
    }

    /** Rolls for any climate that has just been set, and puts everyone in their group's weather. */
    private static boolean joinWeather(PlayState state) {
        for (Group group : state.journey().groups()) {
            GroupWeather weather = group.agenda().find(GroupWeather.class);
            if (weather != null && weather.today() == null) {
                weather.fire(new GroupPlay(state, group.name()));
            }
        }
        boolean done = true;
        for (int i = 0; i < state.size(); i++) {
            Creature creature = state.get(i);
            Weather weather = state.setting().weatherFor(creature.sheet());
            if (!creature.vitals().isDead() && !Objects.equals(weather, Weather.on(creature.agenda()))) {
                done &= state.act(i, weather, step -> Weather.join(step, weather));
            }
        }
        return done;
    }

    static boolean feedThoseWithout(PlayState state) {
        return state.journey().stores().lacking().isEmpty()
                || state.atomically(() -> state.journey()
                        .groups()
                        .forEach(group -> Meals.feedThoseWithout(new GroupPlay(state, group.name()))));
    }
}
