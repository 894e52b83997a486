package peril.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.hazard.Climate;
import peril.hazard.EncounterTable;
import peril.hazard.Item;
import peril.hazard.Light;
import peril.hazard.Rulebook;
import peril.pack.kinds.Format;
import peril.pack.kinds.TravelFormat;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Field;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.terrain.Terrain;

/** Joins packs into one rulebook, finding clashes between them. */
final class RulebookBuilder {

    private final List<Pack> packs;
    private final Faults faults;
    private final Map<String, Gear> gear = new LinkedHashMap<>();
    private final Map<String, Light> lights = new LinkedHashMap<>();
    private final Map<String, Item> items = new LinkedHashMap<>();
    private final Map<String, Row> itemRows = new LinkedHashMap<>();
    private final Map<String, Climate> climates = new LinkedHashMap<>();
    private final Map<String, Terrain> terrains = new LinkedHashMap<>();
    private final Map<String, EncounterTable> encounters = new LinkedHashMap<>();
    private final List<Runnable> tableChecks = new ArrayList<>();

    private final Map<String, Condition> conditions = new LinkedHashMap<>();
    private final Map<String, Rulebook.Topic> topics = new LinkedHashMap<>();
    private final HazardIndex hazards;
    private final Map<String, String> conditionAliases = new HashMap<>();

    private final DefinedIds ids;
    private final HazardLayers layered;

    private final Rulebook rulebook;

    RulebookBuilder(List<Pack> packs, Faults faults) {
        this(packs, faults, Packs::yieldsToHomebrew);
    }

    /** {@code yields} says, by name, which packs leave out the ids that homebrew defines. */
    RulebookBuilder(List<Pack> packs, Faults faults, Predicate<String> yields) {
        this(packs, faults, yields, false);
    }

    /** The rulebook of packs that the build has checked, whose hazards can therefore wait until they are wanted. */
    static Rulebook ofSound(List<Pack> packs) {
        return new RulebookBuilder(packs, new Faults(), Packs::yieldsToHomebrew, true).rulebook;
    }

    private RulebookBuilder(List<Pack> packs, Faults faults, Predicate<String> yields, boolean sound) {
        this.packs = packs;
        this.faults = faults;
        this.ids = new DefinedIds(faults);
        this.layered = new HazardLayers(ids, faults);
        this.hazards = new HazardIndex(this::rulebook, faults);
        this.rulebook = new Rulebook(
                List.copyOf(packs),
                Collections.unmodifiableMap(hazards),
                layered.aliases(),
                Collections.unmodifiableMap(gear),
                Collections.unmodifiableMap(lights),
                Collections.unmodifiableMap(conditions),
                Collections.unmodifiableMap(conditionAliases),
                hazards.saves(),
                Collections.unmodifiableMap(topics),
                Collections.unmodifiableMap(items),
                Collections.unmodifiableMap(climates),
                Collections.unmodifiableMap(terrains),
                Collections.unmodifiableMap(encounters),
                hazards.withRoles());
        List<Pack> own = packs.stream()
                .filter(pack -> !Packs.isBuiltIn(pack.name()) && !yields.test(pack.name()))
                .toList();
        for (Pack pack : packs) {
            Row top = own.isEmpty() || !yields.test(pack.name())
                    ? pack.row(faults)
                    : new Row(new HomebrewIds(own).removeFrom(pack.root(), pack.gameId()), Format.PACK, faults);
            top.table("gear").forEach((id, cell) -> gear(pack, id, false, cell));
            top.table("traits").forEach((id, cell) -> gear(pack, id, true, cell));
            top.table("races").forEach((id, cell) -> gear(pack, id, true, cell));
            top.table("lights").forEach((id, cell) -> light(pack, id, cell));
            section(
                    top,
                    "conditions",
                    pack.gameId() + "condition",
                    Format.CONDITION,
                    (id, row) -> condition(pack, id, row));
            section(
                    top,
                    "topics",
                    pack.gameId() + "topic",
                    Format.TOPIC,
                    (id, row) -> topic(pack, id, KitRows.topic(row)));
            section(top, "items", "thing", Format.ITEM, (id, row) -> {
                items.put(id, ItemRows.item(id, row, pack, this::rulebook));
                itemRows.put(id, row);
            });
            section(
                    top,
                    "climates",
                    "climate",
                    Format.CLIMATE,
                    (id, row) -> climates.put(id, JourneyRows.climate(id, row)));
            travel(pack, top);
            top.table("hazards").forEach((id, cell) -> layered.add(pack, id, cell));
        }
        hazards.fill(layered.all());
        if (!sound) {
            List<HazardRow> unused = hazards.readAll();
        }
    }

    Rulebook rulebook() {
        return rulebook;
    }

    /** Reads every figure that a homebrew pack gives or changes, and those of the built-in rows that pass the test. */
    void check(Predicate<HazardRow> builtIn) {
        List<HazardRow> every = hazards.readAll();
        // A change to one built-in hazard can break another that causes it.
        new RowValidator(every, rulebook, faults)
                .check(every.stream()
                        .filter(row ->
                                layered.changesBuiltIn() || !row.hazard().card().builtIn() || builtIn.test(row))
                        .toList());
        References.check(packs, every, rulebook, faults);
        itemRows.forEach((id, row) -> ItemRows.rules(id, row, rulebook));
        tableChecks.forEach(Runnable::run);
    }

    private void travel(Pack pack, Row top) {
        section(
                top,
                "terrains",
                pack.gameId() + "terrain",
                TravelFormat.TERRAIN,
                (id, row) -> terrains.merge(id, Terrain.of(id, pack.gameId(), TravelRows.ground(row)), Terrain::plus));
        section(top, "encounters", "table", TravelFormat.ENCOUNTERS, (id, row) -> {
            encounters.put(id, TravelRows.table(id, row, pack, this::rulebook));
            tableChecks.add(() -> TravelRows.entries(id, row, pack, rulebook));
        });
    }

    /** A game's pack may have a row of its own for gear that all games share, or that another game has. */
    private void gear(Pack pack, String id, boolean trait, Node cell) {
        boolean standsIn = pack.game() != null && gear.containsKey(id);
        if (ids.claim(pack.gameId() + "gear", id, cell) && (standsIn || ids.claim("thing", id, cell))) {
            Gear read = KitRows.gear(id, trait, new Row(cell, Format.GEAR, faults).checked());
            gear.merge(id, read, (shared, own) -> shared.withRow(pack.gameId(), own));
        }
    }

    /** A game's pack may have a row of its own for a light that another game has. */
    private void light(Pack pack, String id, Node cell) {
        boolean standsIn = pack.game() != null && lights.containsKey(id);
        if (ids.claim(pack.gameId() + "light", id, cell) && (standsIn || ids.claim("thing", id, cell))) {
            Light read = KitRows.light(id, new Row(cell, Format.LIGHT, faults).checked());
            lights.merge(id, read, (first, own) -> first.withRow(pack.gameId(), own));
        }
    }

    /** A game's row is kept inside the one for any game, which is a plain condition if no pack has it. */
    private void condition(Pack pack, String id, Row row) {
        Condition read = KitRows.condition(
                id, row, row.has("value") ? row : replaced(pack, id).orElse(row));
        List<String> otherWords = row.words("aliases", Rulebook::id);
        if (pack.game() == null) {
            Condition all = read;
            for (Map.Entry<String, Condition> own :
                    conditions.getOrDefault(id, read).definition().byGame().entrySet()) {
                all = all.withRow(own.getKey(), own.getValue());
            }
            conditions.put(id, all);
            otherWords.forEach(alias -> conditionAliases.putIfAbsent(alias, id));
        } else {
            Stream.concat(Stream.of(id), otherWords.stream())
                    .forEach(word -> conditions.put(
                            word,
                            conditions.getOrDefault(word, Condition.plain(word)).withRow(pack.gameId(), read)));
        }
    }

    /** The game's own row for a condition that this pack defines anew. Its rules go on counting any value that it had. */
    private Optional<Row> replaced(Pack pack, String id) {
        return packs.stream()
                .filter(other -> pack.game() != null
                        && Packs.isBuiltIn(other.name())
                        && other.gameId().equals(pack.gameId()))
                .flatMap(other ->
                        Stream.ofNullable(other.row(faults).table("conditions").get(id)))
                .map(cell -> new Row(cell, Format.CONDITION, faults))
                .findFirst();
    }

    /** A game's topic answers to its bare name too, unless a shared one has that. */
    private void topic(Pack pack, String id, Rulebook.Topic topic) {
        GameSystem game = pack.game();
        topics.put(game == null ? id : Rulebook.topicKey(game, id), topic);
        topics.putIfAbsent(id, topic);
    }

    private void section(Row top, String key, String what, List<Field> fields, BiConsumer<String, Row> reader) {
        top.table(key).forEach((id, cell) -> {
            if (ids.claim(what, id, cell)) {
                reader.accept(id, new Row(cell, fields, faults).checked());
            }
        });
    }
}
