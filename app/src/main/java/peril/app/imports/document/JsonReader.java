package peril.app.imports.document;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.text.Place;
import peril.text.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON text, with one value or one on each line. */
public final class JsonReader {
    private static final Pattern START =
            Pattern.compile("(?:(?://|#).*+\\R){0,20}[\\s\\[]*+\\{\\s*+[\"'}/]|\\s*+\\[\\s*+[\\]\\[\"]");
    private static final Pattern WHOLE = Pattern.compile("\\.0+$");
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100)
                    .maxTokenCount(2_000_000)
                    .build())
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .build();

    private JsonReader() {}

    public static boolean isJson(String text) {
        return START.matcher(text).lookingAt();
    }

    public static List<Json> read(String file, String text) {
        List<Json> values = new ArrayList<>();
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            while (parser.nextToken() != null) {
                values.add(new Json(null, "", value(file, parser)));
            }
            return values;
        } catch (StreamConstraintsException e) {
            throw new Refusal(
                            "This JSON is nested over 100 deep, or holds over 2,000,000 keys and values.",
                            "Export one character at a time.")
                    .at(file);
        } catch (JacksonException e) {
            throw new Refusal("The JSON is broken or cut short here.", "Export the character again.")
                    .at(new Place(
                            file, e.getLocation() == null ? 0 : e.getLocation().getLineNr()));
        }
    }

    private static @Nullable Object value(String file, JsonParser parser) {
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<@Nullable Object> list = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(value(file, parser));
            }
            return list;
        }
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            return object(file, parser);
        }
        if (parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
            // Ids are compared as text, and some programs write 3 as 3.0.
            return WHOLE.matcher(parser.getString()).replaceFirst("");
        }
        return parser.hasToken(JsonToken.VALUE_NULL) ? null : parser.getString();
    }

    private static Map<String, @Nullable Object> object(String file, JsonParser parser) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>(4);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            // JSON that was copied from a page or a PDF has spaces inside its keys.
            String key = parser.currentName().replace(" ", "");
            parser.nextToken();
            Object value = value(file, parser);
            Object earlier = object.put(key, value);
            if (earlier != null && !earlier.equals(value)) {
                throw new Refusal(Refusal.quote(key) + " is given twice, with different values.", "Keep one.")
                        .at(new Place(file, parser.currentLocation().getLineNr()));
            }
        }
        return object;
    }
}
