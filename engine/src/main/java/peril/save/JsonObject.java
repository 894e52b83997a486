package peril.save;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import peril.files.JsonTree;
import peril.text.Refusal;
import peril.text.UserText;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;

/**
 * A stored record, as a typed view of an object in a {@link JsonTree}. What is empty, zero or false is left out, and read back as that. A value of
 * the wrong type throws {@link IllegalArgumentException}.
 */
public final class JsonObject {
    private final Map<String, Object> fields;

    public JsonObject() {
        this(new LinkedHashMap<>());
    }

    private JsonObject(Map<String, Object> fields) {
        this.fields = fields;
    }

    static JsonObject of(Map<String, String> texts) {
        JsonObject tree = new JsonObject();
        texts.forEach(tree::keep);
        return tree;
    }

    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        keys().forEach(key -> texts.put(key, text(key)));
        return texts;
    }

    public JsonObject put(String key, @Nullable Object value) {
        boolean nothing = value == null
                || value.equals("")
                || value.equals(false)
                || (value instanceof Number number && number.longValue() == 0)
                || (value instanceof Collection<?> items && items.isEmpty())
                || (value instanceof JsonObject tree && tree.fields.isEmpty());
        return value == null || nothing ? this : keep(key, value);
    }

    /** Puts a value even if it is zero or empty. */
    public JsonObject keep(String key, Object value) {
        fields.put(key, value instanceof Enum<?> constant ? UserText.word(constant) : plain(value));
        return this;
    }

    /** Replaces each {@code JsonObject} in a value with its underlying map. */
    private static Object plain(Object value) {
        return value instanceof JsonObject view
                ? view.fields
                : value instanceof Collection<?> items
                        ? items.stream().map(JsonObject::plain).toList()
                        : value;
    }

    public <T> JsonObject putAll(String key, List<T> items, Function<T, Object> write) {
        return put(key, items.stream().map(write).toList());
    }

    public boolean has(String key) {
        return fields.containsKey(key);
    }

    public Set<String> keys() {
        return fields.keySet();
    }

    public String text(String key) {
        return as(String.class, key, fields.getOrDefault(key, ""));
    }

    /** Text that may not be left out. */
    String required(String key) {
        if (text(key).isEmpty()) {
            throw new IllegalArgumentException(Refusal.quote(key) + " is missing");
        }
        return text(key);
    }

    public long number(String key) {
        return as(Number.class, key, fields.getOrDefault(key, 0)).longValue();
    }

    /** A number that may have a fraction, which is kept as text. */
    double decimal(String key) {
        return Double.parseDouble(required(key));
    }

    Set<String> words(String key) {
        return Set.copyOf(list(key, String.class));
    }

    public int whole(String key) {
        return Math.toIntExact(number(key));
    }

    public boolean flag(String key) {
        return as(Boolean.class, key, fields.getOrDefault(key, false));
    }

    public <E extends Enum<E>> E choice(String key, E[] constants) {
        return UserText.choice(text(key), key, constants);
    }

    public JsonObject tree(String key) {
        return as(JsonObject.class, key, fields.getOrDefault(key, new JsonObject()));
    }

    public <T> List<T> list(String key, Class<T> type) {
        List<?> items = as(List.class, key, fields.getOrDefault(key, List.of()));
        return items.stream().map(item -> as(type, key, item)).toList();
    }

    public <T> List<T> all(String key, Function<JsonObject, T> read) {
        return list(key, JsonObject.class).stream().map(read).toList();
    }

    @SuppressWarnings("unchecked") // The keys of a JSON object are text.
    public static <T> T as(Class<T> type, String key, Object value) {
        if (type == JsonObject.class && value instanceof Map<?, ?> object) {
            return type.cast(new JsonObject((Map<String, Object>) object));
        }
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException(Refusal.quote(key) + " holds the wrong kind of value");
        }
        return type.cast(value);
    }

    /** Compressed, and with a checksum that shows up damage. */
    public byte[] compress() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json =
                JsonTree.FACTORY.createGenerator(ObjectWriteContext.empty(), new DeflaterOutputStream(bytes))) {
            JsonTree.write(fields, json);
        }
        return bytes.toByteArray();
    }

    public static JsonObject decompress(byte[] compressed) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(compressed));
                JsonParser json = JsonTree.FACTORY.createParser(ObjectReadContext.empty(), in.readAllBytes())) {
            json.nextToken();
            return as(JsonObject.class, "the record", read(json));
        } catch (IOException e) {
            throw new IllegalArgumentException("a record fails its checksum", e);
        }
    }

    /** One object, and nothing after it. */
    static JsonObject parse(String text) {
        try (JsonParser json = JsonTree.FACTORY.createParser(ObjectReadContext.empty(), text)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new IllegalArgumentException("it is no JSON object");
            }
            JsonObject tree = as(JsonObject.class, "the text", read(json));
            if (json.nextToken() != null) {
                throw new IllegalArgumentException("more follows its end");
            }
            return tree;
        }
    }

    /** The value at which the parser stands. Peril stores no null, and no number with a fraction. */
    public static Object read(JsonParser json) {
        return Objects.requireNonNull(JsonTree.read(json, JsonObject::scalar));
    }

    private static Object scalar(JsonParser json) {
        if (json.hasToken(JsonToken.VALUE_STRING)) {
            return json.getString();
        }
        return json.hasToken(JsonToken.VALUE_NUMBER_INT)
                ? (Object) json.getLongValue()
                : (Object) json.getBooleanValue();
    }

    /** A record, or a list or a plain value, as JSON. */
    public static String json(Object value) {
        return JsonTree.text(plain(value));
    }

    /** What is wrong with a stored text, in a few words, from what reading it threw. */
    public static String fault(RuntimeException thrown) {
        if (thrown instanceof Refusal refusal) {
            return refusal.first().toString();
        }
        return thrown instanceof JacksonException
                ? "it is cut short, or is not the JSON that Peril wrote"
                : String.valueOf(thrown.getMessage());
    }
}
