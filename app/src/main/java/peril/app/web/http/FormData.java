package peril.app.web.http;

import io.javalin.http.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import peril.text.Refusal;

/** The fields of a form or a query. One that is missing reads as empty. */
public record FormData(Map<String, List<String>> fields) {
    public static FormData form(Context request) {
        return new FormData(request.formParamMap());
    }

    public static FormData query(Context request) {
        return new FormData(request.queryParamMap());
    }

    public List<String> all(String name) {
        return fields.getOrDefault(name, List.of()).stream().map(String::strip).toList();
    }

    public String get(String name) {
        return get(name, 0);
    }

    /** One of several fields that share a name. */
    public String get(String name, int index) {
        List<String> values = fields.getOrDefault(name, List.of());
        return index < values.size() ? values.get(index).strip() : "";
    }

    /** What a parser makes of a field. Its refusal is shown beside that field, in a form's words. */
    public <T> T read(String name, Function<String, T> parser) {
        return read(name, 0, parser);
    }

    public <T> T read(String name, int index, Function<String, T> parser) {
        try {
            return parser.apply(get(name, index));
        } catch (Refusal refusal) {
            throw refusal.inField(name, index);
        }
    }

    public boolean has(String name) {
        return !get(name).isEmpty();
    }

    public FormData with(String name, String value) {
        Map<String, List<String>> next = new HashMap<>(fields);
        next.put(name, List.of(value));
        return new FormData(next);
    }

    /** A whole number that a page or a program sent, such as a revision. */
    public OptionalLong count(String name) {
        if (has(name) && !get(name).matches("[0-9]{1,18}")) {
            throw new Refusal(name + " must be a whole number, and " + Refusal.quote(get(name)) + " is not.");
        }
        return has(name) ? OptionalLong.of(Long.parseLong(get(name))) : OptionalLong.empty();
    }
}
