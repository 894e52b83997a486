package peril.save;

import java.util.List;
import java.util.function.Supplier;
import peril.dice.SeededDice;
import peril.hazard.CreatureStep;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.text.Refusal;
import peril.world.World;
import tools.jackson.core.JacksonException;

/** A library's game as one JSON text: the world, the text of its packs, and the dice to come. */
public record SavedGame(World world, SeededDice.State dice) {
    private static final String KIND = "peril game";

    public String text() {
        JsonObject tree = new JsonObject()
                .put("kind", KIND)
                .put("format", Upgrade.FORMAT)
                .put("world", WorldFormat.write(world, List.of()))
                .putAll("packs", world.rulebook().packs(), Rulebook.Source::text);
        return JsonObject.json(RollFormat.writeDice(dice, tree));
    }

    public static SavedGame read(String text) {
        JsonObject tree = checked(() -> JsonObject.parse(text.replaceFirst("^\uFEFF", "")));
        long format = checked(() -> tree.text("kind").equals(KIND) ? tree.number("format") : 0);
        if (format < 1) {
            throw new Refusal("This is not a saved game.", "Give the text that save returned.");
        }
        if (format > Upgrade.FORMAT) {
            throw new Refusal(Upgrade.tooNew(format));
        }
        return checked(() -> {
            Upgrade.world(format, tree.tree("world"));
            World world =
                    WorldFormat.read(tree.tree("world"), Packs.restore(tree.list("packs", String.class)), List.of());
            return new SavedGame(format < Upgrade.FORMAT ? withTimers(world) : world, RollFormat.readDice(tree));
        });
    }

    /** An empty step sets going the timers that an older release did not have. It rolls no die. */
    private static World withTimers(World world) {
        return world.withCreatures(world.creatures().stream()
                .map(creature -> CreatureStep.undergo(creature, step -> {}, world.scene(), new SeededDice(0), null)
                        .following(creature))
                .toList());
    }

    private static <T> T checked(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException | ArithmeticException | JacksonException | Refusal e) {
            throw new Refusal("The saved game is damaged (" + JsonObject.fault(e) + ").", "Use another copy.");
        }
    }
}
