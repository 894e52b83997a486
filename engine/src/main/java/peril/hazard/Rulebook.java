package peril.hazard;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.creature.Target;
import peril.creature.stats.Stat;
import peril.effect.ConditionParser;
import peril.games.Games;
import peril.terrain.Terrain;
import peril.text.Spelling;
import peril.text.UserText;

/**
 * All that the packs in use define. Keys are ids in lower case.
 *
 * @param aliases other names for hazards
 * @param conditionAliases other words for conditions, as books print them
 * @param saves the kinds of harm that a bonus may be against
 * @param topics the rules that belong to no one hazard, by the cause that the log gives or by kind of hazard
 * @param withRoles one row of each hazard that the weather, or a lack of food or water, may bring on
 */
public record Rulebook(
        List<Source> packs,
        Map<String, Hazard> hazards,
        Map<String, String> aliases,
        Map<String, Gear> gear,
        Map<String, Light> lights,
        Map<String, Condition> conditions,
        Map<String, String> conditionAliases,
        Set<String> saves,
        Map<String, Topic> topics,
        Map<String, Item> items,
        Map<String, Climate> climates,
        Map<String, Terrain> terrains,
        Map<String, EncounterTable> encounters,
        Collection<Hazard> withRoles) {
    /** The sorts of hazard that may be named in place of one. */
    public static final List<String> SORTS = List.of("poison", "disease");

    private static final int MOST_COMPARED = 200;
    private static final Pattern NEW_CONDITION = Pattern.compile("\\p{L}[\\p{L}\\d-]{0,59}");

    /** The text that a pack was read from. */
    public interface Source {
        /** The name that the pack gives itself. */
        String name();

        String text();

        /** Whether any effect in the pack may gain or lose this thing. If in doubt, it returns true. */
        boolean mayHaul(String thing);
    }

    /** A rule in a few sentences, and the rulings on it. */
    public record Topic(String text, List<String> rulings) {}

    /** An id as it is looked up: "Blood Fly Virus" is {@code blood-fly-virus}. */
    public static String id(String typed) {
        return UserText.key(typed).replace(' ', '-').replace('_', '-');
    }

    public Hazard hazard(String typed) {
        return find("hazard", hazards.containsKey(id(typed)) ? typed : aliases.getOrDefault(id(typed), typed), hazards);
    }

    /** The id of a hazard, or else {@code poison} or {@code disease}. */
    public String hazardOrSort(String typed) {
        return SORTS.contains(id(typed)) ? id(typed) : hazard(typed).id();
    }

    /** The rows that a creature of this game meets, of the hazards that have such a role. */
    public List<Hazard> broughtOn(GameSystem game, Predicate<Role> by) {
        List<Hazard> rows = new ArrayList<>();
        for (Hazard hazard : withRoles) {
            Hazard row = hazard.in(game);
            if ((row.game() == null || game.equals(row.game())) && by.test(row.role())) {
                rows.add(row);
            }
        }
        return List.copyOf(rows);
    }

    public Item item(String typed) {
        return find("item", typed, items);
    }

    public Climate climate(String typed) {
        return find("climate", typed, climates);
    }

    /** The topic of this name, or an empty topic if there is none. */
    public Topic topic(String name) {
        return topics.getOrDefault(name, new Topic("", List.of()));
    }

    /** This game's own version of the topic, if its pack has one, or else the shared one. */
    public Topic topic(String name, GameSystem game) {
        return topics.getOrDefault(topicKey(game, name), topic(name));
    }

    /** The key in {@code topics} for a game's own version of a topic. */
    public static String topicKey(GameSystem game, String name) {
        return game.id() + " " + name;
    }

    public Gear gear(String typed) {
        return find("gear or trait", typed, gear);
    }

    public Light light(String typed) {
        return find("light", typed, lights);
    }

    /** A known condition, or a new one that changes no roll. A likely misspelling of a known one is refused. */
    public Condition condition(String typed) {
        return condition(typed, Games.all());
    }

    /**
     * The same for a table of these games. A word that is close to another game's condition is not taken for a
     * misspelling.
     */
    public Condition condition(String typed, Collection<GameSystem> games) {
        Condition condition = conditionNamed(typed);
        String id = condition.id();
        if (!conditions.containsKey(id)) {
            List<String> alike = conditions.keySet().stream()
                    .limit(MOST_COMPARED)
                    .filter(near -> near.charAt(0) == id.charAt(0) && near.length() > 5)
                    .filter(near -> declaresCondition(near, games))
                    .toList();
            if (Spelling.nearMiss(id, alike).isPresent()) {
                throw Spelling.unknown("condition", typed, alike);
            }
        }
        return condition;
    }

    /** The condition of exactly this name, with no check for misspelling. */
    public Condition conditionNamed(String typed) {
        String id = id(typed);
        Condition known = conditions.get(conditions.containsKey(id) ? id : conditionAliases.getOrDefault(id, id));
        if (known == null && !NEW_CONDITION.matcher(id).matches()) {
            throw Spelling.unknown("condition", typed, conditions.keySet());
        }
        return known == null ? Condition.plain(id) : known;
    }

    /** Whether a pack has a condition of this id for any game, or for one of these. */
    public boolean declaresCondition(String id, Collection<GameSystem> games) {
        Condition known = conditions.get(id);
        return known != null && !known.isOnlyForOtherGames(games);
    }

    public boolean namesHazard(String id) {
        return hazards.containsKey(id) || aliases.containsKey(id);
    }

    /** A condition with its particulars, as {@link Condition#toString} writes it. */
    public Condition particular(String typed) {
        return ConditionParser.parse(typed, this::condition);
    }

    /**
     * Like {@link #particular}, for a condition that a creature of this game already has, even if no pack still
     * defines it.
     */
    public Condition held(String text, GameSystem game) {
        return ConditionParser.parse(text, id -> conditions.getOrDefault(id, Condition.plain(id)))
                .in(game);
    }

    /** The hazards that belong at a table of these games: each one's own rows, and any homebrew for all games that can befall them. */
    public List<Hazard> hazardsOf(Collection<GameSystem> games) {
        return hazards.values().stream()
                .flatMap(hazard -> games.stream()
                        .map(hazard::in)
                        .filter(row -> games.stream().anyMatch(row::belongsIn))
                        .limit(1))
                .toList();
    }

    /** Reads what a bonus is to, or what is rolled. */
    public Target target(String typed) {
        Target target = Target.parse(typed, Games.all());
        boolean save = target.shared()
                .map(stat -> stat.kind() == Stat.Category.SAVE)
                .orElse(!target.roll().equals(Target.POISON_RESISTANCE));
        if (!target.against().isEmpty() && !(save && saves.contains(target.against()))) {
            throw Spelling.unknown(
                    "roll",
                    typed,
                    saves.stream().map(against -> "fort:" + against).toList());
        }
        return target;
    }

    private static <T> T find(String what, String typed, Map<String, T> known) {
        T found = known.get(id(typed));
        if (found == null) {
            throw Spelling.unknown(what, typed, known.keySet());
        }
        return found;
    }

    @Override
    public String toString() {
        return packs.stream().map(Source::name).toList().toString();
    }
}
