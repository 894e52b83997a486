package peril.save;

import peril.creature.GameSystem;
import peril.creature.Rest;
import peril.hazard.Course;
import peril.hazard.RestTaken;
import peril.hazard.Resting;
import peril.text.Refusal;

/** The stored form of a rest on an agenda. Users' saved files depend on these keys. */
final class RestFormat {
    private RestFormat() {}

    static JsonObject write(Course course) {
        if (course instanceof Resting resting) {
            return new JsonObject()
                    .keep("resting", resting.rest().kind())
                    .put("stage", resting.stage())
                    .put("dice", resting.dice())
                    .put("delays", resting.delays())
                    .put("disturbed", resting.disturbed());
        }
        return new JsonObject().put("rested", (RestTaken) course);
    }

    static boolean holds(JsonObject tree) {
        return tree.has("resting") || tree.has("rested");
    }

    static Course read(JsonObject tree, GameSystem game) {
        if (tree.has("rested")) {
            return tree.choice("rested", RestTaken.values());
        }
        return new Resting(
                game.rests()
                        .find(tree.choice("resting", Rest.Kind.values()))
                        .orElseThrow(() -> new Refusal("Unknown rest " + Refusal.quote(tree.text("resting")) + ".")),
                tree.choice("stage", Resting.Stage.values()),
                tree.whole("dice"),
                tree.whole("delays"),
                tree.number("disturbed"));
    }
}
