package peril.hazard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.creature.GameSystem;

/** A kind of light. {@code radius} is in feet, and {@code burns} in seconds. {@code byGame} has the rows that stand in for this one, by the game's id. */
public record Light(
        String id, double radius, long burns, boolean relights, boolean flame, String text, Map<String, Light> byGame) {
    /** With a row of its own in one more game. */
    public Light withRow(String game, Light row) {
        Map<String, Light> rows = new LinkedHashMap<>(byGame);
        rows.put(game, row);
        return new Light(id, radius, burns, relights, flame, text, rows);
    }

    /** As this game has it. */
    public Light in(GameSystem game) {
        return byGame.getOrDefault(game.id(), this);
    }

    /** As the game of this member of a party has it. */
    public Light carriedBy(String bearer, List<Creature> party) {
        return party.stream()
                .filter(each -> each.name().equals(bearer))
                .findFirst()
                .map(each -> in(each.sheet().game()))
                .orElse(this);
    }

    public String name() {
        return id.replace('-', ' ');
    }
}
