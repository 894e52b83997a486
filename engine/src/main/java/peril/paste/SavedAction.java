package peril.paste;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A creature's action that calls for one save, once it has been read.
 *
 * @param text all of its words, for its card
 * @param save as a pack takes it
 * @param half whether a success halves the failure's damage
 * @param critical what a critical failure brings in the failure's place; null if that is the same
 * @param reminder the words outside its outcomes that are not played
 */
record SavedAction(
        int line,
        String name,
        String text,
        String save,
        int dc,
        boolean half,
        Outcome success,
        Outcome failure,
        @Nullable Outcome critical,
        String reminder)
        implements Affliction {
    @Override
    public Map<String, Object> keys() {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("kind", "strike");
        keys.put("name", name);
        keys.put("text", text);
        keys.put("reminder", reminder);
        keys.put("save", save);
        keys.put("dc", dc);
        keys.put("success", half ? "half" : "none");
        keys.put("on-success", success.effect());
        keys.put("success-reminder", success.reminder());
        keys.put("damage", orNone(failure));
        keys.put("failure-reminder", failure.reminder());
        if (critical != null && !critical.equals(failure)) {
            keys.put("critical", orNone(critical));
            keys.put("critical-reminder", critical.reminder());
        }
        return keys;
    }

    private static String orNone(Outcome outcome) {
        return outcome.effect().isEmpty() ? "none" : outcome.effect();
    }
}
