package peril.save;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import peril.creature.GameSystem;
import peril.creature.RecoveryLimits;
import peril.creature.stats.Ability;
import peril.hazard.Course;
import peril.hazard.Rulebook;
import peril.journey.Doses;
import peril.journey.GoingWithout;
import peril.journey.RaisedScore;
import peril.journey.Shelter;
import peril.journey.ShortMeal;
import peril.journey.Weather;
import peril.units.Clock;
import peril.units.Hours;

/** What the journey puts on an agenda, as it is stored. Files in the wild depend on these keys. */
final class JourneyCourseFormat {
    private JourneyCourseFormat() {}

    /** Empty if it is none of the journey's. */
    static Optional<JsonObject> write(Course course, Function<Course, JsonObject> writeRunning) {
        JsonObject tree = new JsonObject();
        if (course instanceof Weather weather) {
            tree.put("weather", JourneyFormat.writeClimate(weather.today()));
        } else if (course instanceof Shelter shelter) {
            tree.keep("shelter", shelter.hours().length())
                    .put("from", shelter.hours().from());
            shelter.warms().ifPresent(degrees -> tree.put("warms", Double.toString(degrees)));
        } else if (course instanceof GoingWithout.Paused paused) {
            tree.put("paused", writeRunning.apply(paused.running()))
                    .put("left", paused.left() == Clock.NEVER ? -1 : paused.left());
        } else if (course instanceof ShortMeal meal) {
            tree.put("meal", meal.meal());
        } else if (course instanceof RaisedScore raised) {
            tree.put("raised", raised.ability()).put("points", raised.points()).put("cause", raised.cause());
        } else if (course instanceof Doses.Recent) {
            tree.put("dose", course.cause());
        } else if (course instanceof Doses.HeldOff) {
            tree.put("heldOff", course.cause());
        } else if (course instanceof Doses.AfterEffect) {
            tree.put("afterEffect", course.cause());
        }
        return tree.keys().isEmpty() ? Optional.empty() : Optional.of(tree);
    }

    static Optional<Course> read(
            JsonObject tree, Rulebook rulebook, GameSystem game, Function<JsonObject, Course> readRunning) {
        Map<String, Function<String, Course>> readers = Map.of(
                "weather", key -> Weather.of(JourneyFormat.readClimate(tree.tree(key)), rulebook, game),
                "shelter",
                        key -> new Shelter(
                                new Hours(tree.number("from"), tree.number(key)),
                                tree.has("warms") ? OptionalDouble.of(tree.decimal("warms")) : OptionalDouble.empty()),
                "paused",
                        key -> new GoingWithout.Paused(
                                JsonObject.as(Course.Running.class, key, readRunning.apply(tree.tree(key))),
                                tree.number("left") < 0 ? Clock.NEVER : tree.number("left")),
                "meal", key -> new ShortMeal(tree.choice(key, RecoveryLimits.Meal.values())),
                "raised",
                        key -> new RaisedScore(
                                tree.choice(key, Ability.values()), tree.whole("points"), tree.text("cause")),
                "dose", key -> new Doses.Recent(tree.text(key)),
                "heldOff", key -> new Doses.HeldOff(tree.text(key)),
                "afterEffect", key -> new Doses.AfterEffect(rulebook.item(tree.text(key))));
        return readers.entrySet().stream()
                .filter(reader -> tree.has(reader.getKey()))
                .findFirst()
                .map(reader -> reader.getValue().apply(reader.getKey()));
    }
}
