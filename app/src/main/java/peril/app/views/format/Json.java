package peril.app.views.format;

import java.util.LinkedHashMap;
import java.util.Map;
import peril.files.JsonTree;

/** Writes maps, lists, text, numbers and booleans as JSON. */
public final class Json {
    private Json() {}

    public static String write(Object value) {
        return JsonTree.text(value);
    }

    /** A map that keeps its order, from keys and values in turn. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
