package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import peril.paste.Markup;
import peril.paste.Paste;
import peril.text.Refusal;
import peril.text.UserText;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/** The blocks in Foundry's JSON for an item, a list of items, or a creature that has some. */
final class FoundryItems {
    private static final Pattern START = Pattern.compile("[\\s\uFEFF]*+(?:```\\w*\\s*+)?(?:\\[\\s*+)?\\{\\s*+\"");

    private static final Pattern WRAPPING = Pattern.compile("(?m)^\uFEFF?```\\w*|\uFEFF");

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100)
                    .maxTokenCount(2_000_000)
                    .build())
            .build();

    private FoundryItems() {}

    static boolean recognises(String text) {
        return START.matcher(text).lookingAt() && text.contains("\"description\"");
    }

    static List<Block> of(String json) {
        List<Block> blocks = new ArrayList<>();
        try (JsonParser parser = FACTORY.createParser(
                ObjectReadContext.empty(), WRAPPING.matcher(json).replaceAll(""))) {
            while (parser.nextToken() != null) {
                collect(value(parser), true, blocks);
            }
        } catch (StreamConstraintsException e) {
            throw new Refusal(
                    "This JSON is nested over 100 deep, or holds over 2,000,000 keys and values.", "Split it.");
        } catch (JacksonException e) {
            throw new Refusal(
                    "This JSON is broken or cut short"
                            + (e.getLocation() == null
                                    ? ""
                                    : " at line " + e.getLocation().getLineNr())
                            + ".",
                    "Export it from Foundry again.");
        }
        return blocks;
    }

    /** An item that is given alone is meant, stages or not. Of a creature's, only those with stages are. */
    private static void collect(Object node, boolean meant, List<Block> blocks) {
        if (node instanceof List<?> list) {
            list.forEach(item -> collect(item, meant, blocks));
        } else if (at(node, "items") instanceof List<?> items) {
            collect(items, false, blocks);
        } else if (blocks.size() <= Paste.MOST_BLOCKS) {
            Object system = at(node, "system") instanceof Map<?, ?> map ? map : at(node, "data");
            String text = Enrichers.plain(at(system, "description", "value").toString());
            if (meant || !Labels.stages(text).isEmpty()) {
                List<String> traits = at(system, "traits", "value") instanceof List<?> list
                        ? list.stream()
                                .map(trait -> UserText.key(trait.toString()))
                                .toList()
                        : List.of();
                blocks.add(new Block(
                        0, Markup.trimmed(Enrichers.plain(at(node, "name").toString())), traits, facts(system) + text));
            }
        }
    }

    private static String facts(Object system) {
        Object level = at(system, "level", "value");
        StringBuilder facts = new StringBuilder(
                level.equals("") ? "" : "Level " + level.toString().replaceFirst("\\.0$", "") + "\n");
        if (at(system, "price", "value") instanceof Map<?, ?> coins) {
            coins.forEach((coin, count) -> facts.append(count.equals("0") ? "" : "Price " + count + " " + coin + "\n"));
        }
        return facts.toString();
    }

    /** What lies at this path, or an empty text. */
    private static Object at(Object node, String... path) {
        Object found = node;
        for (String key : path) {
            Object next = found instanceof Map<?, ?> map ? map.get(key) : null;
            found = next == null ? "" : next;
        }
        return found;
    }

    private static Object value(JsonParser parser) {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> map = new LinkedHashMap<>();
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                parser.nextToken();
                map.put(key, value(parser));
            }
            return map;
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Object> list = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(value(parser));
            }
            return list;
        }
        return parser.currentToken() == JsonToken.VALUE_NULL ? "" : parser.getString();
    }
}
