package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.files.ForeignJson;
import peril.paste.Markup;
import peril.paste.Monster;
import peril.paste.Paste;
import peril.text.Refusal;
import peril.text.UserText;

/** The blocks in Foundry's JSON for an item, a list of items, or a creature that has some. */
final class FoundryItems {
    private static final Pattern START = Pattern.compile("[\\s\uFEFF]*+(?:```\\w*\\s*+)?(?:\\[\\s*+)?\\{\\s*+\"");

    private static final Pattern WRAPPING = Pattern.compile("(?m)^\uFEFF?```\\w*|\uFEFF");

    private FoundryItems() {}

    static boolean recognises(String text) {
        return START.matcher(text).lookingAt() && text.contains("\"description\"");
    }

    static List<Block> of(String json) {
        List<Block> blocks = new ArrayList<>();
        collect(read(json), true, blocks);
        return blocks;
    }

    private static List<@Nullable Object> read(String json) {
        return ForeignJson.read(
                "", WRAPPING.matcher(json).replaceAll(""), "Split it.", "Export it from Foundry again.");
    }

    /** The one creature that this is; none if it is anything else. */
    static List<Monster> creature(String json) {
        try {
            List<@Nullable Object> roots = read(json);
            Object root = roots.size() == 1 ? roots.get(0) : null;
            return root != null && at(root, "type").equals("npc")
                    ? List.of(new Monster(0, Markup.trimmed(at(root, "name").toString()), json))
                    : List.of();
        } catch (Refusal broken) {
            // Reading it as items says what is wrong.
            return List.of();
        }
    }

    /** A creature's abilities, without its spells and its gear. */
    static List<Block> actions(String json) {
        List<Block> blocks = new ArrayList<>();
        Object root = read(json).get(0);
        if (root != null && at(root, "items") instanceof List<?> items) {
            items.stream()
                    .filter(item -> item != null && at(item, "type").equals("action"))
                    .forEach(item -> collect(item, true, blocks));
        }
        return blocks;
    }

    /** An item that is given alone is meant, stages or not. Of a creature's, only those with stages are. */
    private static void collect(Object node, boolean meant, List<Block> blocks) {
        if (node instanceof List<?> list) {
            list.stream().filter(Objects::nonNull).forEach(item -> collect(item, meant, blocks));
        } else if (at(node, "items") instanceof List<?> items) {
            collect(items, false, blocks);
        } else if (blocks.size() <= Paste.MOST_BLOCKS) {
            Object system = at(node, "system") instanceof Map<?, ?> map ? map : at(node, "data");
            String text = Enrichers.plain(at(system, "description", "value").toString());
            if (meant || !Labels.stages(text).isEmpty()) {
                List<String> traits = at(system, "traits", "value") instanceof List<?> list
                        ? list.stream()
                                .map(trait -> UserText.key(String.valueOf(trait)))
                                .toList()
                        : List.of();
                blocks.add(new Block(
                        0, Markup.trimmed(Enrichers.plain(at(node, "name").toString())), traits, facts(system) + text));
            }
        }
    }

    private static String facts(Object system) {
        Object level = at(system, "level", "value");
        StringBuilder facts = new StringBuilder(level.equals("") ? "" : "Level " + level + "\n");
        if (at(system, "price", "value") instanceof Map<?, ?> coins) {
            coins.forEach((coin, count) ->
                    facts.append(count == null || count.equals("0") ? "" : "Price " + count + " " + coin + "\n"));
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
}
