package peril.app.imports.document;

import java.util.List;
import java.util.regex.Pattern;
import peril.files.ForeignJson;
import peril.files.Json;

/** Reads JSON text, with one value or one on each line. */
public final class JsonReader {
    private static final Pattern START =
            Pattern.compile("(?:(?://|#).*+\\R){0,20}[\\s\\[]*+\\{\\s*+[\"'}/]|\\s*+\\[\\s*+[\\]\\[\"]");

    private JsonReader() {}

    public static boolean isJson(String text) {
        return START.matcher(text).lookingAt();
    }

    public static List<Json> read(String file, String text) {
        return ForeignJson.read(file, text, "Export one character at a time.", "Export the character again.");
    }
}
