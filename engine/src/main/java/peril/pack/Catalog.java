package peril.pack;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.creature.HouseRules;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.hazard.Climate;
import peril.hazard.EncounterTable;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.hazard.Light;
import peril.hazard.Rulebook;
import peril.pack.kinds.HazardKind;
import peril.pack.kinds.HazardWords;
import peril.terrain.Terrain;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.World;

/** The part of a rulebook that a table is offered: what belongs to its games. The rest can still be asked for by name. */
public record Catalog(Rulebook rulebook, List<GameSystem> games) {
    /** The word that asks for every game. */
    public static final String ALL = "all";

    public static Catalog of(World world) {
        return new Catalog(world.rulebook(), world.games());
    }

    /** The catalog for the named game, or for all of them. If the name is empty, it is this catalog. */
    public Catalog choosing(String system) {
        return system.isEmpty()
                ? this
                : new Catalog(
                        rulebook, UserText.key(system).equals(ALL) ? Games.played() : List.of(Games.named(system)));
    }

    /** For the usual game. */
    public static Catalog usual(Rulebook rulebook) {
        return new Catalog(rulebook, List.of(Games.usual(HouseRules.USUAL)));
    }

    /** One row for each id. The games' own come before those that they borrow. */
    public List<Hazard> hazards() {
        Set<String> unoffered = habits(rulebook.items().values());
        unoffered.removeAll(habits(items()));
        return rulebook.hazardsOf(games).stream()
                .filter(hazard -> !unoffered.contains(hazard.id()))
                .sorted(Comparator.comparing(hazard -> games.stream().noneMatch(hazard::isOwnIn)))
                .toList();
    }

    /** The hazards that these items may form a habit of. */
    private static Set<String> habits(Collection<Item> items) {
        return items.stream()
                .map(item -> item.rules().get().addiction())
                .filter(Objects::nonNull)
                .map(addiction -> addiction.hazard().id())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The rows of this hazard that the table's characters would meet, each once. */
    public List<Hazard> rows(Hazard hazard) {
        List<Hazard> met = games.stream().map(hazard::in).distinct().toList();
        List<Hazard> offered = met.stream()
                .filter(row -> games.stream().anyMatch(row::belongsIn))
                .toList();
        return offered.isEmpty() ? met.subList(0, 1) : offered;
    }

    /** The first of those rows. */
    public Hazard hazard(String typed) {
        return rows(named(typed)).get(0);
    }

    /** Finds a hazard of any game. For a misspelled name, the table's own hazards are suggested first. */
    public Hazard named(String typed) {
        String id = Rulebook.id(typed);
        if (rulebook.hazards().containsKey(id) || rulebook.aliases().containsKey(id)) {
            return rulebook.hazard(typed);
        }
        if (rulebook.declaresCondition(id, games)) {
            List<String> bringing = HazardWords.marks(rulebook.conditionNamed(id), rulebook, games);
            if (!bringing.isEmpty()) {
                throw new Refusal(
                        Refusal.quote(typed) + " is a condition, not a hazard.",
                        "Did you mean " + String.join(" or ", bringing) + "?");
            }
        }
        Stream<String> ids = Stream.concat(hazards().stream().map(Hazard::id), rulebook.hazards().keySet().stream());
        throw Spelling.unknown(
                        "hazard",
                        typed.strip().replace(' ', '-'),
                        ids.distinct().toList())
                .wordedFor(OwnWords.of(this));
    }

    /** Gear and traits. Of the packs with no system, a game is offered every trait, but only the gear that is its own or that its packs name. */
    public List<Gear> gear() {
        Set<String> own =
                ids(pack -> games.stream().anyMatch(game -> speaksFor(pack, game)), "gear", "traits", "races");
        Set<String> sharedTraits = ids(pack -> pack.game() == null, "traits", "races");
        Set<String> sharedGear = ids(pack -> pack.game() == null, "gear");
        return rulebook.gear().values().stream()
                .filter(thing -> own.contains(thing.id())
                        || sharedTraits.contains(thing.id())
                        || (sharedGear.contains(thing.id()) && isNamed(thing.id())))
                .toList();
    }

    /** The lights of these games. If several games have one, the first game's row is used. */
    public List<Light> lights() {
        Map<String, Light> lights = new LinkedHashMap<>();
        for (GameSystem game : games) {
            Set<String> ids = ids(pack -> speaksFor(pack, game), "lights");
            rulebook.lights().values().stream()
                    .filter(light -> ids.contains(light.id()))
                    .forEach(light -> lights.putIfAbsent(light.id(), light.in(game)));
        }
        return List.copyOf(lights.values());
    }

    public List<Item> items() {
        Set<String> ids = ids(pack -> games.stream().anyMatch(game -> speaksFor(pack, game)), "items");
        return rulebook.items().values().stream()
                .filter(item -> ids.contains(item.id()))
                .toList();
    }

    /** Those that every one of the games has. */
    public List<Terrain> terrains() {
        return rulebook.terrains().values().stream()
                .filter(terrain -> games.stream().allMatch(game -> terrain.isIn(game.id())))
                .toList();
    }

    public Terrain terrain(String typed) {
        List<String> known = terrains().stream().map(Terrain::id).toList();
        Terrain terrain = rulebook.terrains().get(Rulebook.id(typed));
        if (terrain == null) {
            throw Spelling.unknown("terrain", typed, known);
        }
        for (GameSystem game : games) {
            if (!terrain.isIn(game.id())) {
                throw new Refusal(
                        "The terrain " + terrain.id() + " has no row for " + game.title() + ".",
                        "Give it one in a pack, or choose another, such as " + known.get(0) + ".");
            }
        }
        return terrain;
    }

    public List<EncounterTable> encounters() {
        Set<String> ids = ids(pack -> games.stream().anyMatch(game -> speaksFor(pack, game)), "encounters");
        return rulebook.encounters().values().stream()
                .filter(table -> ids.contains(table.id()))
                .toList();
    }

    /** Finds an encounter table of any game. For a misspelled name, those of this table's games are suggested. */
    public EncounterTable encounters(String typed) {
        EncounterTable table = rulebook.encounters().get(Rulebook.id(typed));
        if (table == null) {
            throw Spelling.unknown(
                    "encounter table",
                    typed,
                    encounters().stream().map(EncounterTable::id).toList());
        }
        return table;
    }

    /** Each as its game has it, and so twice if two games differ on it. */
    public List<Condition> conditions() {
        return games.stream()
                .flatMap(game -> ids(pack -> speaksFor(pack, game), "conditions").stream()
                        .map(id -> rulebook.conditions().get(id))
                        .filter(Objects::nonNull)
                        .map(condition -> condition.in(game)))
                .filter(condition -> condition.definition().listed())
                .distinct()
                .toList();
    }

    /** What the table's games say under this name, each once. */
    public List<Rulebook.Topic> topics(String name) {
        return games.stream()
                .map(game -> rulebook.topic(name, game))
                .distinct()
                .filter(topic -> !topic.text().isEmpty())
                .toList();
    }

    /** The ids of the saves, or of the skills, that the games' sheets have. */
    public List<String> stats(Stat.Category kind) {
        return games.stream()
                .flatMap(game -> game.stats().stream())
                .filter(stat -> stat.kind() == kind)
                .map(Stat::id)
                .distinct()
                .toList();
    }

    public List<String> damageTypes() {
        return games.stream()
                .flatMap(game -> game.damageTypes().stream())
                .distinct()
                .toList();
    }

    /** The kinds of harm that the games' own hazards and things are saved against. */
    public List<String> harms() {
        return rulebook.saves().stream()
                .filter(harm -> Rulebook.SORTS.contains(harm) || mentions(Pattern.quote(":" + harm)))
                .toList();
    }

    /** A save, such as {@code fort:poison}, by the name that the first game has for it. */
    public String save(String shared) {
        String[] parts = shared.split(":", 2);
        Stat own = games.get(0).stat(parts[0]);
        return own == null || own.kind() != Stat.Category.SAVE
                ? shared
                : own.id() + shared.substring(parts[0].length());
    }

    /** A label that names the games which have this thing; empty if any of this table's games has it. */
    public String markOf(Function<Catalog, Stream<String>> sort, String id) {
        Predicate<GameSystem> has =
                game -> sort.apply(new Catalog(rulebook, List.of(game))).anyMatch(id::equals);
        return games.stream().anyMatch(has) ? "" : mark(has);
    }

    /** The things of this sort that only other games have, each with its mark. */
    public Map<String, String> othersOf(Function<Catalog, Stream<String>> sort) {
        Map<String, String> marks = new LinkedHashMap<>();
        for (GameSystem game : Games.played()) {
            sort.apply(new Catalog(rulebook, List.of(game)))
                    .distinct()
                    .forEach(id -> marks.merge(id, game.title(), (earlier, next) -> earlier + ", " + next));
        }
        sort.apply(this).forEach(marks::remove);
        return marks;
    }

    /** The games that have a row of this hazard; empty if each of this list's games has one. */
    public String markOf(Hazard hazard) {
        Predicate<GameSystem> has = game -> hazard.in(game).belongsIn(game);
        return games.stream().allMatch(has) ? "" : mark(has);
    }

    private static String mark(Predicate<GameSystem> has) {
        return Games.played().stream().filter(has).map(GameSystem::title).collect(Collectors.joining(", "));
    }

    /** Whether this pack is one of the games' own, or is homebrew. */
    public boolean uses(Rulebook.Source pack) {
        return !Packs.isBuiltIn(pack.name()) || games.stream().anyMatch(game -> speaksFor((Pack) pack, game));
    }

    /** Whether the games' own packs, or any homebrew, hold this pattern. */
    boolean mentions(String regex) {
        Pattern words = Pattern.compile(regex);
        return packs().anyMatch(pack -> uses(pack) && words.matcher(pack.text()).find());
    }

    /** Whether the words on this climate's card were written for these games. Its temperatures serve every game. */
    public boolean describes(Climate climate) {
        return packs().anyMatch(pack ->
                uses(pack) && pack.ids().getOrDefault("climates", List.of()).contains(climate.id()));
    }

    /** What a week of a built-in climate does in the first game, from the topics of its own pack; empty if they do not say. */
    public String weekIn(Climate climate) {
        Rulebook.Topic week = rulebook.topics().get(Rulebook.topicKey(games.get(0), climate.id() + "-week"));
        return week == null
                ? ""
                : week.text() + " "
                        + rulebook.topic("climate-party", games.get(0)).text();
    }

    /** The kinds of hazard that the games' own rows have. */
    public Set<HazardKind> kinds() {
        return rulebook.hazardsOf(games).stream()
                .filter(hazard -> games.stream().anyMatch(hazard::isOwnIn))
                .map(hazard -> HazardKind.parse(hazard.kind()))
                .collect(Collectors.toSet());
    }

    /**
     * Whether a pack applies to this game. One with no system applies to the games that list it, or to all if none
     * does.
     */
    private static boolean speaksFor(Pack pack, GameSystem game) {
        return pack.game() == null
                ? game.packs().contains(pack.name())
                        || Games.played().stream().noneMatch(any -> any.packs().contains(pack.name()))
                : game.equals(pack.game());
    }

    private boolean isNamed(String id) {
        return packs().anyMatch(pack -> pack.game() != null
                && games.contains(pack.game())
                && pack.text().contains(id));
    }

    private Stream<Pack> packs() {
        return rulebook.packs().stream().map(Pack.class::cast);
    }

    private Set<String> ids(Predicate<Pack> wanted, String... sections) {
        return packs().filter(wanted)
                .map(Pack::ids)
                .flatMap(ids -> Stream.of(sections).flatMap(section -> ids.getOrDefault(section, List.of()).stream()))
                .map(Rulebook::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
