package peril.app.web.forms;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.Gear;
import peril.hazard.Item;
import peril.hazard.Light;
import peril.pack.Catalog;
import peril.pack.kinds.HazardWords;
import peril.script.syntax.Usage;

/** Other games' gear and conditions, which their dialogs offer only when asked, and then marked. */
final class OtherGames {
    private record Sort(String things, Function<Catalog, Stream<String>> ids) {}

    private static final Map<String, Sort> BY_VERB = Map.of(
            "give", new Sort("gear", OtherGames::gear), "condition", new Sort("conditions", OtherGames::conditions));

    private OtherGames() {}

    /** What the link to them calls them; empty if this dialog has no such link. */
    static String link(Usage verb, Catalog table, boolean asked) {
        Sort sort = BY_VERB.get(verb.name());
        return sort == null || asked || table.othersOf(sort.ids()).isEmpty() ? "" : sort.things();
    }

    /** The field with other games' choices added after the table's own. */
    static Input added(Input own, Usage verb, Catalog table) {
        Map<String, String> marks = marks(verb, table);
        own.choices().forEach(marks::remove);
        return marks.isEmpty()
                ? own
                : new Input(
                        own.name(),
                        own.label(),
                        own.control(),
                        own.value(),
                        own.placeholder(),
                        Stream.concat(own.choices().stream(), marks.keySet().stream())
                                .toList(),
                        own.hint(),
                        marks);
    }

    /** Each with the games that have it, by its id. */
    private static Map<String, String> marks(Usage verb, Catalog table) {
        Map<String, String> marks = new LinkedHashMap<>();
        Sort sort = BY_VERB.get(verb.name());
        if (sort != null) {
            Map<String, String> owners = table.othersOf(sort.ids());
            owners.forEach((id, games) -> marks.put(id, id + " (" + games + ")"));
        }
        return marks;
    }

    private static Stream<String> gear(Catalog catalog) {
        return Stream.of(
                        catalog.gear().stream().map(Gear::id),
                        catalog.lights().stream().map(Light::id),
                        catalog.items().stream().map(Item::id))
                .flatMap(ids -> ids);
    }

    private static Stream<String> conditions(Catalog catalog) {
        return catalog.conditions().stream()
                .filter(condition -> HazardWords.marks(condition, catalog.rulebook(), catalog.games())
                        .isEmpty())
                .map(Condition::id);
    }
}
