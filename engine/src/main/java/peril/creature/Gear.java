package peril.creature;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Something carried, or a trait or race.
 *
 * @param protects the protections it gives, such as {@code inhaled}
 * @param byGame the rows that stand in for this one in particular games, by the game's id
 */
public record Gear(
        String id, boolean trait, String text, List<Bonus> bonuses, Set<String> protects, Map<String, Gear> byGame) {
    /** With a row of its own in one more game. */
    public Gear withRow(String game, Gear row) {
        Map<String, Gear> rows = new TreeMap<>(byGame);
        rows.put(game, row);
        return new Gear(id, trait, text, bonuses, protects, rows);
    }

    /** As this game has it. */
    public Gear in(GameSystem game) {
        return byGame.isEmpty() ? this : byGame.getOrDefault(game.id(), this);
    }

    public String name() {
        return id.replace('-', ' ');
    }
}
