package peril.save;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import peril.creature.GameSystem;
import peril.creature.RecoveryLimits;
import peril.creature.stats.Ability;
import peril.hazard.Course;
import peril.hazard.Progress;
import peril.hazard.Rulebook;
import peril.journey.GoingWithout;
import peril.journey.HalfWater;
import peril.journey.Outside;
import peril.journey.RaisedScore;
import peril.journey.Shelter;
import peril.journey.Sheltered;
import peril.journey.ShortMeal;
import peril.journey.Weather;
import peril.route.OutOfBed;
import peril.units.Clock;
import peril.units.Hours;

/** The stored form of the courses that the journey puts on an agenda. Users' saved files depend on these keys. */
final class JourneyCourseFormat {
    private JourneyCourseFormat() {}

    /** Empty if it is none of the journey's. */
    static Optional<JsonObject> write(Course course, Function<Course, JsonObject> writeRunning) {
        JsonObject tree = new JsonObject();
        if (course instanceof Weather weather) {
            tree.put("weather", JourneyFormat.writeClimate(weather.today()));
        } else if (course instanceof Sheltered own) {
            tree = writeShelter(own.shelter())
                    .put("shared", own.shared())
                    .put("overruledBy", own.overruledBy().stream().sorted().toList());
        } else if (course instanceof Outside outside) {
            tree.put("outside", writeRunning.apply(new Course.Running(outside.typed(), Progress.FRESH)));
        } else if (course instanceof GoingWithout.Paused paused) {
            tree.put("paused", writeRunning.apply(paused.running()))
                    .put("left", paused.left() == Clock.NEVER ? -1 : paused.left())
                    .put("harmStays", paused.harmStays());
        } else if (course instanceof OutOfBed) {
            tree.put("outOfBed", true);
        } else if (course instanceof HalfWater) {
            tree.put("halfWater", true);
        } else if (course instanceof ShortMeal meal) {
            tree.put("meal", meal.meal());
        } else if (course instanceof RaisedScore raised) {
            tree.put("raised", raised.ability()).put("points", raised.points()).put("cause", raised.cause());
        } else {
            ItemCourseFormat.write(course, tree);
        }
        return tree.keys().isEmpty() ? Optional.empty() : Optional.of(tree);
    }

    static Optional<Course> read(
            JsonObject tree, Rulebook rulebook, GameSystem game, Function<JsonObject, Course> readRunning) {
        if (tree.flag("outOfBed")) {
            return Optional.of(new OutOfBed());
        }
        Map<String, Function<String, Course>> readers = Map.of(
                "weather",
                key -> Weather.of(JourneyFormat.readClimate(tree.tree(key)), rulebook, game),
                "shelter",
                key -> new Sheltered(readShelter(tree), tree.flag("shared"), tree.words("overruledBy")),
                "outside",
                key -> new Outside(JsonObject.as(Course.Running.class, key, readRunning.apply(tree.tree(key)))
                        .exposure()),
                "paused",
                key -> new GoingWithout.Paused(
                        JsonObject.as(Course.Running.class, key, readRunning.apply(tree.tree(key))),
                        tree.number("left") < 0 ? Clock.NEVER : tree.number("left"),
                        tree.flag("harmStays")),
                "halfWater",
                key -> new HalfWater(HalfWater.condition(rulebook, game)),
                "meal",
                key -> new ShortMeal(tree.choice(key, RecoveryLimits.Meal.values())),
                "raised",
                key -> new RaisedScore(tree.choice(key, Ability.values()), tree.whole("points"), tree.text("cause")));
        return readers.entrySet().stream()
                .filter(reader -> tree.has(reader.getKey()))
                .findFirst()
                .map(reader -> reader.getValue().apply(reader.getKey()))
                .or(() -> ItemCourseFormat.read(tree, rulebook));
    }

    static JsonObject writeShelter(Shelter shelter) {
        JsonObject tree = new JsonObject()
                .keep("shelter", shelter.hours().length())
                .put("from", shelter.hours().from());
        shelter.warms().ifPresent(degrees -> tree.put("warms", Double.toString(degrees)));
        return tree;
    }

    static Shelter readShelter(JsonObject tree) {
        return new Shelter(
                new Hours(tree.number("from"), tree.number("shelter")),
                tree.has("warms") ? OptionalDouble.of(tree.decimal("warms")) : OptionalDouble.empty());
    }
}
