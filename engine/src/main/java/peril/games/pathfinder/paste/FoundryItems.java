package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.files.ForeignJson;
import peril.files.Json;
import peril.paste.AttackText;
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
        read(json).forEach(root -> collect(root, true, blocks));
        return blocks;
    }

    private static List<Json> read(String json) {
        return ForeignJson.read(
                "", WRAPPING.matcher(json).replaceAll(""), "Split it.", "Export it from Foundry again.");
    }

    /** The one creature that this is; none if it is anything else. */
    static List<Monster> creature(String json) {
        try {
            List<Json> roots = read(json);
            return roots.size() == 1 && roots.get(0).at("type").is("npc")
                    ? List.of(new Monster(0, Markup.trimmed(roots.get(0).text("name")), json))
                    : List.of();
        } catch (Refusal broken) {
            // The fault is reported when the text is read as items.
            return List.of();
        }
    }

    /** A creature's abilities, without its spells and its gear. */
    static List<Block> actions(String json) {
        List<Block> blocks = new ArrayList<>();
        items(json, "action").forEach(item -> collect(item, true, blocks));
        return blocks;
    }

    /** Foundry's type for every Strike is "melee". */
    static List<AttackText.Attack> strikes(String json) {
        return items(json, "melee")
                .map(item -> {
                    Json system = item.first("system", "data");
                    String traits = String.join(", ", system.at("traits.value").texts());
                    String damage = Stream.concat(
                                    system.at("damageRolls").each().stream().map(FoundryItems::damage),
                                    system.at("attackEffects.value").texts().stream()
                                            .map(effect -> effect.replace('-', ' ')))
                            .collect(Collectors.joining(" plus "));
                    String text =
                            item.text("name") + (traits.isEmpty() ? "" : " (" + traits + ")") + ", Damage " + damage;
                    return Strikes.strike(0, item.text("name"), text, traits, damage);
                })
                .toList();
    }

    private static String damage(Json roll) {
        return Stream.of(roll.text("damage"), roll.text("category"), roll.text("damageType"))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static Stream<Json> items(String json, String type) {
        return read(json).get(0).at("items").each().stream()
                .filter(item -> item.at("type").is(type));
    }

    /**
     * Collects the blocks. An item that is given alone is always taken. Of a creature's items, only those with
     * stages are.
     */
    private static void collect(Json node, boolean meant, List<Block> blocks) {
        if (node.isList()) {
            node.each().forEach(item -> collect(item, meant, blocks));
        } else if (node.at("items").isList()) {
            collect(node.at("items"), false, blocks);
        } else if (node.exists() && blocks.size() <= Paste.MOST_BLOCKS) {
            Json system = node.at("system").isObject() ? node.at("system") : node.at("data");
            String text = Enrichers.plain(system.at("description.value").markup());
            if (meant || !Labels.stages(text).isEmpty()) {
                List<String> traits = system.at("traits.value").texts().stream()
                        .map(UserText::key)
                        .toList();
                blocks.add(new Block(
                        0, Markup.trimmed(Enrichers.plain(node.at("name").markup())), traits, facts(system) + text));
            }
        }
    }

    private static String facts(Json system) {
        Json price = system.at("price.value");
        return (system.has("level.value") ? "Level " + system.text("level.value") + "\n" : "")
                + price.each().stream()
                        .filter(coins -> price.isObject() && coins.exists() && !coins.is("0"))
                        .map(coins -> "Price " + coins.text() + " " + coins.key() + "\n")
                        .collect(Collectors.joining());
    }
}
