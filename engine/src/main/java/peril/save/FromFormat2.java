package peril.save;

import java.util.List;
import java.util.Set;

/** Rewrites a world in format 2, which release 2.0.0 wrote, as format 3. */
final class FromFormat2 {
    /** Format 2 counted a dawn's steps down from this many: three for each of 100 groups. */
    private static final int DAWN_STEPS = 300;

    /** What a group had last played, by how many of its three steps it had taken. */
    private static final List<String> PLAYED = List.of("", "weather", "meals");

    private FromFormat2() {}

    static void world(JsonObject world) {
        JsonObject journey = world.tree("journey");
        journey.list("groups", JsonObject.class).forEach(FromFormat2::agenda);
        if (journey.whole("dawnLeft") > 0) {
            int taken = Math.max(0, DAWN_STEPS - journey.whole("dawnLeft"));
            journey.put(
                    "cursor",
                    new JsonObject()
                            .keep("group", taken / PLAYED.size())
                            .put("played", PLAYED.get(taken % PLAYED.size())));
        }
        journey.keys().remove("dawnLeft");
    }

    private static void agenda(JsonObject group) {
        group.put(
                "agenda",
                new JsonObject()
                        .put(
                                "weather",
                                new JsonObject()
                                        .put("climate", group.tree("climate"))
                                        .put("today", group.tree("today")))
                        .put("mingling", new JsonObject().put("meets", group.whole("meets"))));
        group.keys().removeAll(Set.of("climate", "today", "meets"));
    }
}
