package peril.terrain;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A kind of country. Its {@code rows} are by the id of their game, which is empty for the row that serves any. */
public record Terrain(String id, Map<String, Ground> rows) {
    public static Terrain of(String id, String game, Ground row) {
        return new Terrain(id, Map.of(game, row));
    }

    public Terrain plus(Terrain other) {
        Map<String, Ground> all = new TreeMap<>(rows);
        all.putAll(other.rows);
        return new Terrain(id, Collections.unmodifiableMap(all));
    }

    public boolean isIn(String game) {
        return rows.containsKey(game) || rows.containsKey("");
    }

    /** Someone who joins a route through country that their game lacks goes by another game's row. */
    public Ground in(String game) {
        Ground own = rows.getOrDefault(game, rows.get(""));
        return own != null ? own : rows.values().iterator().next();
    }
}
