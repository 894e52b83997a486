package peril.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import peril.creature.HouseRule;
import peril.creature.HouseRules;
import peril.hazard.Creature;
import peril.hazard.Lights;
import peril.hazard.Rulebook;
import peril.pack.HouseRuleList;
import peril.world.World;

/**
 * A world as it is stored, but for its packs. Instants are seconds since day 1 began. A key that is missing reads as
 * empty, so a new optional one is a line in {@link #write} and a line in {@link #read}.
 */
public final class WorldFormat {
    private WorldFormat() {}

    /** Whether the member at this index is the same object as in the earlier party. */
    @SuppressWarnings("ReferenceEquality") // Play hands on untouched those whom it does not change.
    public static boolean isSame(List<Creature> party, List<Creature> earlier, int place) {
        return place < earlier.size() && party.get(place) == earlier.get(place);
    }

    /** Members who are unchanged since {@code earlier} are written as empty records. */
    public static JsonObject write(World world, List<Creature> earlier) {
        JsonObject rules = new JsonObject();
        for (HouseRule rule : HouseRuleList.all()) {
            rules.put(rule.id(), world.rules().value(rule));
        }
        return new JsonObject()
                .put("now", world.now())
                .put("rules", rules)
                .put(
                        "party",
                        IntStream.range(0, world.creatures().size())
                                .mapToObj(i -> isSame(world.creatures(), earlier, i)
                                        ? new JsonObject()
                                        : CreatureFormat.write(world.creatures().get(i)))
                                .toList())
                .putAll(
                        "lamps",
                        world.lights().lamps(),
                        lamp -> new JsonObject()
                                .put("bearer", lamp.bearer())
                                .put("group", CreatureFormat.writeGroup(lamp.group()))
                                .put("light", lamp.light().id())
                                .put("burning", lamp.burning())
                                .put("time", lamp.time()))
                .put("journey", JourneyFormat.write(world.journey()))
                .putAll(
                        "notes",
                        world.notes(),
                        note -> new JsonObject().put("at", note.at()).put("text", note.text()))
                .put("removed", world.removed().stream().sorted().toList());
    }

    public static World read(JsonObject tree, Rulebook rulebook, List<Creature> earlier) {
        List<Creature> party = new ArrayList<>();
        for (JsonObject member : tree.list("party", JsonObject.class)) {
            boolean same = member.keys().isEmpty() && party.size() < earlier.size();
            party.add(same ? earlier.get(party.size()) : CreatureFormat.read(member, rulebook));
        }
        HouseRules rules = HouseRules.USUAL;
        for (Map.Entry<String, String> rule : tree.tree("rules").texts().entrySet()) {
            rules = rules.with(HouseRuleList.named(rule.getKey()), rule.getValue());
        }
        return new World(
                tree.number("now"),
                party,
                new Lights(tree.all(
                        "lamps",
                        lamp -> new Lights.Lamp(
                                lamp.text("bearer"),
                                CreatureFormat.readGroup(lamp),
                                rulebook.light(lamp.text("light")).carriedBy(lamp.text("bearer"), party),
                                lamp.flag("burning"),
                                lamp.number("time")))),
                rules,
                tree.all("notes", note -> new World.Note(note.number("at"), note.text("text"))),
                rulebook,
                tree.words("removed"),
                JourneyFormat.read(tree.tree("journey"), rulebook));
    }
}
