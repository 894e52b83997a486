package peril.files;

import java.util.ArrayList;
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

/**
 * Reads JSON that another program wrote, and that may have been copied by hand. Programs write a number as text in one
 * version and as a number in the next, so every scalar is kept as text.
 */
public final class ForeignJson implements JsonTree.Reading {
    private static final Pattern WHOLE = Pattern.compile("\\.0+$");
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100)
                    .maxTokenCount(2_000_000)
                    .build())
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .build();

    private final String file;

    private ForeignJson(String file) {
        this.file = file;
    }

    /**
     * Each value in a text, which may have one on each line.
     *
     * @param ifHuge the mend for a text that is past the limits
     * @param ifBroken the mend for one that is not JSON
     */
    public static List<Json> read(String file, String text, String ifHuge, String ifBroken) {
        List<Json> values = new ArrayList<>();
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            while (parser.nextToken() != null) {
                values.add(new Json(null, "", JsonTree.read(parser, new ForeignJson(file))));
            }
            return values;
        } catch (StreamConstraintsException e) {
            throw placed(
                    new Refusal("This JSON is nested over 100 deep, or holds over 2,000,000 keys and values.", ifHuge),
                    file,
                    0);
        } catch (JacksonException e) {
            throw placed(
                    new Refusal("The JSON is broken or cut short here.", ifBroken),
                    file,
                    e.getLocation() == null ? 0 : e.getLocation().getLineNr());
        }
    }

    /** Pasted text has no file, and is placed by its line alone. */
    private static Refusal placed(Refusal refusal, String file, int line) {
        return !file.isEmpty()
                ? refusal.at(new Place(file, line))
                : line == 0 ? refusal : refusal.map(fault -> fault.after("Line " + line + ":"));
    }

    @Override
    public @Nullable Object scalar(JsonParser json) {
        if (json.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
            // Ids are compared as text, and some programs write 3 as 3.0.
            return WHOLE.matcher(json.getString()).replaceFirst("");
        }
        return json.hasToken(JsonToken.VALUE_NULL) ? null : json.getString();
    }

    @Override
    public void put(Map<String, @Nullable Object> object, String typed, @Nullable Object value, JsonParser json) {
        // JSON that was copied from a page or a PDF has spaces inside its keys.
        String key = typed.replace(" ", "");
        Object earlier = object.put(key, value);
        if (earlier != null && !earlier.equals(value)) {
            throw placed(
                    new Refusal(Refusal.quote(key) + " is given twice, with different values.", "Keep one."),
                    file,
                    json.currentLocation().getLineNr());
        }
    }
}
