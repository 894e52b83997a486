package peril.pack;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.HouseRule;
import peril.games.Games;
import peril.route.Route;
import peril.text.Spelling;
import peril.text.UserText;

/** Every house rule: the choice of game, those that each game lists, and the size of a hex. */
public final class HouseRuleList {

    /** Cached for each list of games in the registry, since the rules are listed whenever a state is stored or read. */
    private static final Map<List<GameSystem>, List<HouseRule>> ALL = new ConcurrentHashMap<>();

    private HouseRuleList() {}

    public static List<HouseRule> all() {
        return ALL.computeIfAbsent(List.copyOf(Games.played()), games -> at(games, true));
    }

    /** Those that matter at a table which plays these games, with the rules for objects if it has any. */
    public static List<HouseRule> at(List<GameSystem> games, boolean hasObjects) {
        return Stream.of(
                        Stream.of(Games.systemRule()),
                        games.stream().flatMap(game -> game.houseRules().stream()),
                        Games.OBJECTS.houseRules().stream().filter(rule -> hasObjects),
                        Stream.of(Route.HEX))
                .flatMap(rules -> rules)
                .distinct()
                .toList();
    }

    public static HouseRule named(String typed) {
        List<HouseRule> all = all();
        String id = UserText.key(typed);
        return all.stream()
                .filter(rule -> rule.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        "rule", typed, all.stream().map(HouseRule::id).toList()));
    }
}
