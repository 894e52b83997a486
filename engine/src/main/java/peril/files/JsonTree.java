package peril.files;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * JSON as plain maps, lists, text, numbers and booleans, which is the one form that it has in Peril. Jackson's own tree
 * comes with its data binder, which would double the time to start.
 */
public final class JsonTree {
    public static final JsonFactory FACTORY = new JsonFactory();

    /** What a reader makes of the leaves and the keys. */
    public interface Reading {
        /** The text, number, boolean or null at which the parser stands. */
        @Nullable
        Object scalar(JsonParser json);

        default void put(Map<String, @Nullable Object> object, String key, @Nullable Object value, JsonParser json) {
            object.put(key, value);
        }
    }

    private JsonTree() {}

    /** The value at which the parser stands. */
    public static @Nullable Object read(JsonParser json, Reading reading) {
        if (json.hasToken(JsonToken.START_OBJECT)) {
            Map<String, @Nullable Object> object = new LinkedHashMap<>(4);
            for (String key = json.nextName(); key != null; key = json.nextName()) {
                json.nextToken();
                reading.put(object, key, read(json, reading), json);
            }
            return object;
        }
        if (json.hasToken(JsonToken.START_ARRAY)) {
            List<@Nullable Object> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(json, reading));
            }
            return items;
        }
        return reading.scalar(json);
    }

    public static String text(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            write(value, json);
        }
        return text.toString();
    }

    public static void write(@Nullable Object value, JsonGenerator json) {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            map.forEach((key, item) -> {
                json.writeName(String.valueOf(key));
                write(item, json);
            });
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            items.forEach(item -> write(item, json));
            json.writeEndArray();
        } else if (value instanceof Double number) {
            json.writeNumber(number);
        } else if (value instanceof Number number) {
            json.writeNumber(number.longValue());
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value == null) {
            json.writeNull();
        } else {
            json.writeString((String) value);
        }
    }
}
