package peril.files;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * A value in a file that {@link ForeignJson} has read, with the path that leads to it. It may be missing. */
public final class Json {
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,9}(\\.\\d{1,20})?([eE][+-]?0?\\d)?");

    private final @Nullable Json parent;
    private final String key;
    private final @Nullable Object value;

    Json(@Nullable Json parent, String key, @Nullable Object value) {
        this.parent = parent;
        this.key = key;
        this.value = value;
    }

    /** The value at a path of keys with dots between. */
    public Json at(String path) {
        Json json = this;
        for (String step : path.split("\\.", -1)) {
            json = new Json(json, step, json.value instanceof Map<?, ?> map ? map.get(step) : null);
        }
        return json;
    }

    /** The first of these that is there, for a value that has moved between versions. */
    public Json first(String... paths) {
        for (String path : paths) {
            if (has(path)) {
                return at(path);
            }
        }
        return at(paths[0]);
    }

    /** As JSON again. */
    public String written() {
        return value == null ? "null" : JsonTree.text(value);
    }

    public boolean has(String path) {
        return at(path).exists();
    }

    /** Null and empty text count as missing. */
    public boolean exists() {
        return value != null && !(value instanceof String text && text.isBlank());
    }

    public boolean isList() {
        return value instanceof List;
    }

    public boolean isObject() {
        return value instanceof Map;
    }

    public String key() {
        return key;
    }

    /** The elements of a list or the values of an object; a lone scalar is a list of one. */
    public List<Json> each() {
        if (value instanceof List<?> list) {
            return IntStream.range(0, list.size())
                    .mapToObj(i -> new Json(this, Integer.toString(i), list.get(i)))
                    .toList();
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> new Json(this, String.valueOf(entry.getKey()), entry.getValue()))
                    .toList();
        }
        return exists() ? List.of(this) : List.of();
    }

    public List<String> texts() {
        return each().stream().map(Json::text).filter(text -> !text.isEmpty()).toList();
    }

    /** Empty unless this is a scalar. */
    public String text() {
        return value instanceof String text ? UserText.plain(text).strip() : "";
    }

    public String text(String path) {
        return at(path).text();
    }

    /** A scalar with its line breaks and typesetting, for one that is markup. */
    public String markup() {
        return value instanceof String text ? text.strip() : "";
    }

    public boolean is(String text) {
        return text().equalsIgnoreCase(text);
    }

    public boolean isTrue() {
        return is("true");
    }

    public boolean isNumber() {
        return NUMBER.matcher(text()).matches();
    }

    /** Refuses anything but a number. */
    public double decimal() {
        if (!isNumber() || Math.abs(Double.parseDouble(text())) > UserText.LARGEST) {
            throw refuse(exists() ? "is not a number that a sheet could hold" : "is missing");
        }
        return Double.parseDouble(text());
    }

    /** Refuses anything but a whole number. */
    public int whole() {
        double number = decimal();
        if (number != Math.rint(number)) {
            throw refuse("is not a whole number");
        }
        return (int) number;
    }

    public int wholeOr(int usual) {
        return exists() ? whole() : usual;
    }

    public Refusal refuse(String fault) {
        return new Refusal(
                UserText.printable(path()) + (text().isEmpty() ? "" : " " + Refusal.quote(text())) + " " + fault + ".",
                "Mend it, or export the character again.");
    }

    private String path() {
        String above = parent == null ? "" : parent.path();
        return above.isEmpty() ? key : above + "." + key;
    }
}
