package peril.save;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.creature.stats.Stat;
import peril.creature.stats.Stats;
import peril.games.Games;
import peril.units.Durations;

/** Rewrites a world and its log in format 2, which release 2.0.0 wrote, as format 3. */
final class FromFormat2 {
    /** Format 2 counted a dawn's steps down from this many: three for each of 100 groups. */
    private static final int DAWN_STEPS = 300;

    /** What a group had last played, by how many of its three steps it had taken. */
    private static final List<String> PLAYED = List.of("", "weather", "meals");

    private static final Pattern VALUED = Pattern.compile("(.+) (\\d)");

    private FromFormat2() {}

    /** Format 2 kept only the words of a highlight. A condition with a value was its name and one digit. */
    static void line(JsonObject line) {
        line.list("rolls", JsonObject.class).forEach(FromFormat2::roll);
        line.putAll("highlights", line.list("highlights", String.class), text -> {
            Matcher valued = VALUED.matcher(text);
            JsonObject highlight = new JsonObject().put("text", text);
            return valued.matches()
                    ? highlight
                            .put("condition", valued.group(1).replace(' ', '-'))
                            .put("value", Long.parseLong(valued.group(2)))
                    : highlight;
        });
    }

    /** Format 2 kept only the words for what a roll gives. */
    private static void roll(JsonObject roll) {
        if (!roll.has("check") && roll.text("purpose").endsWith("damage")) {
            roll.put("amount", "damage");
        }
    }

    static void world(JsonObject world) {
        world.list("kept", JsonObject.class).forEach(FromFormat2::roll);
        world.tree("wait").list("questions", JsonObject.class).forEach(FromFormat2::roll);
        world.list("party", JsonObject.class).forEach(FromFormat2::sheet);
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
        world.list("party", JsonObject.class).forEach(FromFormat2::shelter);
        if (journey.has("turns")) {
            turns(journey.tree("turns"));
            // What happened in a turn was dated a round ahead of the clock.
            Stream.of(
                            journey.list("firstAid", JsonObject.class),
                            world.list("kept", JsonObject.class),
                            world.tree("wait").list("questions", JsonObject.class))
                    .flatMap(List::stream)
                    .filter(dated -> dated.number("at") > world.number("now"))
                    .forEach(dated -> dated.keep("at", dated.number("at") - Durations.ROUND));
        }
    }

    /** No sheet had a Speed or a Hit Die, and only some had Survival. Each gets what a new sheet with its numbers would. */
    private static void sheet(JsonObject creature) {
        if (!creature.has("kind")) {
            return;
        }
        GameSystem game = Games.stored(creature.text("kind"));
        JsonObject stats = creature.tree("stats");
        Map<Stat, Integer> given = stats.has(Stat.WIS.id()) ? Map.of(Stat.WIS, stats.whole(Stat.WIS.id())) : Map.of();
        Stats usual = Sheet.of("", game, given).stats();
        Stream.of(Stat.SURVIVAL, Stat.SPEED, Stat.HIT_DIE)
                .filter(stat -> usual.has(stat) && !stats.keys().contains(stat.id()))
                .forEach(stat -> stats.keep(stat.id(), usual.get(stat)));
    }

    /** Format 2 played all of a round's events as a turn began, so those who have had a turn have counted all of it. */
    private static void turns(JsonObject turns) {
        List<String> order = turns.list("order", String.class);
        int played = turns.whole("current") + (turns.flag("begun") ? 1 : 0);
        turns.put(
                        "seats",
                        IntStream.range(0, order.size())
                                .mapToObj(i -> new JsonObject()
                                        .keep("number", i)
                                        .put("who", order.get(i))
                                        .put("counted", i < played ? List.of("start", "end") : List.of()))
                                .toList())
                .put("stage", turns.flag("begun") ? "acting" : "next")
                .put("last", turns.flag("ending"));
        turns.keys().removeAll(Set.of("order", "begun", "ending"));
    }

    /** In format 2 a typed cold or heat always won over a shelter, and one that is under way goes on doing so. */
    private static void shelter(JsonObject member) {
        List<JsonObject> agenda = member.list("agenda", JsonObject.class);
        List<String> typed = agenda.stream()
                .filter(entry -> !entry.tree("options").has("#by"))
                .map(entry -> entry.text("hazard"))
                .filter(Set.of("cold", "heat")::contains)
                .distinct()
                .sorted()
                .toList();
        agenda.stream().filter(entry -> entry.has("shelter")).forEach(entry -> entry.put("overruledBy", typed));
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
