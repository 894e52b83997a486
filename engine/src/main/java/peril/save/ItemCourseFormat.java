package peril.save;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import peril.hazard.Course;
import peril.hazard.Rulebook;
import peril.item.Doses;
import peril.item.Refilling;

/** The stored form of the courses that using items puts on an agenda. Users' saved files depend on these keys. */
final class ItemCourseFormat {
    private ItemCourseFormat() {}

    /** Adds nothing if it is none of these. */
    static void write(Course course, JsonObject tree) {
        if (course instanceof Doses.Recent) {
            tree.put("dose", course.cause());
        } else if (course instanceof Doses.HeldOff) {
            tree.put("heldOff", course.cause());
        } else if (course instanceof Doses.AfterEffect) {
            tree.put("afterEffect", course.cause());
        } else if (course instanceof Doses.Treated) {
            tree.put("treated", course.cause());
        } else if (course instanceof Refilling mark) {
            tree.put("refilling", mark);
        }
    }

    static Optional<Course> read(JsonObject tree, Rulebook rulebook) {
        Map<String, Function<String, Course>> readers = Map.of(
                "dose", key -> new Doses.Recent(tree.text(key)),
                "heldOff", key -> new Doses.HeldOff(tree.text(key)),
                "afterEffect", key -> new Doses.AfterEffect(rulebook.item(tree.text(key))),
                "treated", key -> new Doses.Treated(tree.text(key)),
                "refilling", key -> tree.choice(key, Refilling.values()));
        return readers.entrySet().stream()
                .filter(reader -> tree.has(reader.getKey()))
                .findFirst()
                .map(reader -> reader.getValue().apply(reader.getKey()));
    }
}
