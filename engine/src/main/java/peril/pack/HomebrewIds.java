package peril.pack;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import peril.creature.Condition;
import peril.hazard.Rulebook;
import peril.pack.kinds.Format;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.text.UserText;

/** The ids that homebrew defines, which win over those of a later built-in pack. */
final class HomebrewIds {
    private final Set<String> ids = new HashSet<>();
    private final Set<String> valued = new HashSet<>();

    HomebrewIds(List<Pack> homebrew) {
        for (Pack pack : homebrew) {
            pack.root()
                    .fields()
                    .forEach((section, table) -> table.fields().forEach((id, row) -> {
                        // A hazard with no kind changes a built-in one, and needs it.
                        if (!section.equals("hazards") || row.fields().containsKey("kind")) {
                            ids.add(key(pack.gameId(), section, id));
                            if (hasValue(row)) {
                                valued.add(key(pack.gameId(), section, id));
                            }
                            new Row(row, Format.HAZARD, new Faults())
                                    .words("aliases", Rulebook::id)
                                    .forEach(alias -> ids.add(key(pack.gameId(), section, alias)));
                        }
                    }));
        }
    }

    private static boolean hasValue(Node row) {
        Node value = row.fields().get("value");
        return value != null && !UserText.key(value.text()).equals(UserText.word(Condition.Value.NONE));
    }

    /** Only hazards, conditions and terrains have a row for each game. */
    private static String key(String game, String section, String id) {
        if (List.of("gear", "traits", "races", "lights", "items").contains(section)) {
            return "things " + id;
        }
        return (List.of("hazards", "conditions", "terrains").contains(section) ? game : "") + section + " " + id;
    }

    private boolean has(String game, String section, String id) {
        return ids.contains(key("", section, id)) || ids.contains(key(game, section, id));
    }

    /**
     * Whether a game's row must stay. Its rules need the condition's value, and homebrew for all games gives it
     * none.
     */
    private boolean isNeeded(String game, String section, String id, Node row) {
        return !game.isEmpty()
                && hasValue(row)
                && !valued.contains(key("", section, id))
                && !ids.contains(key(game, section, id));
    }

    /** A pack's root without the rows and aliases that have these ids. */
    Node removeFrom(Node root, String game) {
        Map<String, Node> sections = new LinkedHashMap<>(root.fields());
        sections.replaceAll(
                (section, table) -> table.shape() == Node.Shape.MAP ? removeFrom(game, section, table) : table);
        return Node.map(root.file(), root.line(), sections);
    }

    private Node removeFrom(String game, String section, Node table) {
        Map<String, Node> rows = new LinkedHashMap<>(table.fields());
        rows.entrySet()
                .removeIf(row ->
                        has(game, section, row.getKey()) && !isNeeded(game, section, row.getKey(), row.getValue()));
        rows.replaceAll((id, row) -> {
            Node aliases = row.fields().get("aliases");
            if (aliases == null) {
                return row;
            }
            List<Node> free = new Row(row, Format.HAZARD, new Faults())
                    .words("aliases", Rulebook::id).stream()
                            .filter(alias -> !has(game, section, alias))
                            .map(alias -> Node.text(aliases.file(), aliases.line(), alias))
                            .toList();
            Map<String, Node> fields = new LinkedHashMap<>(row.fields());
            fields.put("aliases", new Node(aliases.file(), aliases.line(), Node.Shape.LIST, "", free, Map.of()));
            return Node.map(row.file(), row.line(), fields);
        });
        return Node.map(table.file(), table.line(), rows);
    }
}
