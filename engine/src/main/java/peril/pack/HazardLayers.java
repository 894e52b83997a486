package peril.pack;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.pack.kinds.Format;
import peril.pack.kinds.HazardKind;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Spelling;
import peril.text.UserText;

/** Sorts the packs' hazard rows into new hazards, and changes that are laid over a built-in one. */
final class HazardLayers {
    /** {@code cells} are the row and what later built-in packs add to it; {@code changes} are homebrew's. */
    record Layers(String id, Pack pack, HazardKind kind, List<Node> cells, List<Node> changes) {
        List<Node> all() {
            List<Node> all = new ArrayList<>(cells);
            all.addAll(changes);
            return all;
        }

        /** Whether the weather, or a lack of something, may bring it on. */
        boolean mayHaveRole() {
            for (Node cell : all()) {
                if (cell.fields().containsKey("weather") || cell.fields().containsKey("lack-of")) {
                    return true;
                }
            }
            return false;
        }
    }

    private final DefinedIds ids;
    private final Faults faults;
    private final Map<String, Layers> rows = new LinkedHashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private boolean changesBuiltIn;

    HazardLayers(DefinedIds ids, Faults faults) {
        this.ids = ids;
        this.faults = faults;
    }

    Collection<Layers> all() {
        return rows.values();
    }

    /** The id for each other name of a hazard. This view grows as rows are added. */
    Map<String, String> aliases() {
        return Collections.unmodifiableMap(aliases);
    }

    boolean changesBuiltIn() {
        return changesBuiltIn;
    }

    void add(Pack pack, String id, Node cell) {
        Layers known = changed(pack, aliases.getOrDefault(id, id));
        Row row = new Row(cell, Format.HAZARD, faults);
        if (known != null
                && Packs.isBuiltIn(known.pack().name())
                && cell.shape() == Node.Shape.MAP
                && isChange(row, known.kind())) {
            if (Packs.isBuiltIn(pack.name())) {
                known.cells().add(cell);
            } else {
                change(known, id, cell);
            }
            alias(aliases.getOrDefault(id, id), cell);
        } else if (ids.claim(pack.gameId() + "hazard", id, cell)) {
            alias(id, cell);
            kind(id, row)
                    .ifPresent(kind -> rows.put(
                            pack.gameId() + " " + id,
                            new Layers(id, pack, kind, new ArrayList<>(List.of(cell)), new ArrayList<>())));
        }
    }

    /** The row that a pack would change under this id: its own game's, or with no game the shared one or else the first. */
    private @Nullable Layers changed(Pack pack, String id) {
        Stream<String> games =
                pack.game() == null ? Stream.concat(Stream.of(""), Games.ids().stream()) : Stream.of(pack.gameId());
        return games.map(game -> rows.get(game + " " + id))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** A row that could stand alone is a new hazard, whatever its id. */
    private static boolean isChange(Row row, HazardKind kind) {
        return !row.has("kind")
                || (Rulebook.id(row.text("kind")).equals(UserText.word(kind))
                        && !row.has("cases")
                        && kind.fields().stream().anyMatch(field -> field.required() && !row.has(field.name())));
    }

    /**
     * Reads the kind. If it is misspelled, the likeliest kind is returned, so that the rest of the row is checked
     * too.
     */
    private Optional<HazardKind> kind(String id, Row row) {
        if (row.has("kind")) {
            return row.read(
                    "kind",
                    text -> Optional.of(HazardKind.parse(text)),
                    () -> HazardKind.nearest(row.cell("kind").text()));
        }
        Optional<HazardKind> likely = row.misspelt("kind").flatMap(cell -> HazardKind.nearest(cell.text()));
        if (likely.isEmpty() && !faults.isFull()) {
            Optional<String> meant = Spelling.nearMiss(
                    id, rows.values().stream().map(Layers::id).limit(100).toList());
            row.fault(
                    "kind",
                    Message.of(id + " has no kind" + (meant.isPresent() ? ", and is no built-in hazard." : ".")),
                    Mend.advice(meant.map(word -> "Did you mean " + word + "? If not, add a kind.")
                            .orElse("Add one of: " + String.join(", ", HazardKind.words()) + ".")));
        }
        return likely;
    }

    private void change(Layers layers, String id, Node cell) {
        cell.fields()
                .forEach((key, value) -> layers.changes().stream()
                        .map(change ->
                                key.equals("kind") ? null : change.fields().get(key))
                        .filter(Objects::nonNull)
                        .forEach(earlier -> faults.add(
                                value,
                                key + " of " + id + " is already changed at " + earlier.place() + ".",
                                "Keep one of the two changes.")));
        // The built-in row was sound, so any fault in it now is reported at the change.
        layers.cells().replaceAll(builtIn -> builtIn.movedTo(cell));
        layers.changes().add(cell);
        changesBuiltIn = true;
    }

    private void alias(String id, Node cell) {
        Row row = new Row(cell, Format.HAZARD, faults);
        for (String alias : row.words("aliases", Rulebook::id)) {
            if (!id.equals(aliases.getOrDefault(alias, alias)) && ids.claim("hazard", alias, row.cell("aliases"))) {
                aliases.put(alias, id);
            }
        }
    }
}
