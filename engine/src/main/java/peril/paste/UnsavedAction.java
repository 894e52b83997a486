package peril.paste;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A creature's action that leaves something lasting with no save, once it has been read.
 *
 * @param text all of its words, for its card
 * @param doubles whether it is an attack whose critical hit doubles it
 * @param critical what a critical hit brings besides, which is not played; may be empty
 */
record UnsavedAction(int line, String name, String text, Outcome outcome, boolean doubles, String critical)
        implements Affliction {
    @Override
    public Map<String, Object> keys() {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("kind", "strike");
        keys.put("name", name);
        keys.put("text", text);
        keys.put("damage", outcome.effect().isEmpty() ? "none" : outcome.effect());
        keys.put("reminder", outcome.reminder());
        keys.put("doubles", doubles ? "yes" : "");
        keys.put("critical-reminder", critical);
        return keys;
    }
}
