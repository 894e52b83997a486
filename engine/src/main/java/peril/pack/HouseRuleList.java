package peril.pack;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.HouseRule;
import peril.games.Games;
import peril.hazard.mechanism.Disease;
import peril.hazard.mechanism.DosedPoison;
import peril.text.Spelling;
import peril.text.UserText;

/** Every house rule: the choice of game, each game's own, and those of the mechanisms. */
public final class HouseRuleList {
    private static final List<HouseRule> OF_MECHANISMS =
            List.of(Disease.GORGING_CURES, DosedPoison.DOSES_CLEAR, DosedPoison.VENOM_EVERY_ROUND);

    private HouseRuleList() {}

    public static List<HouseRule> all() {
        return of(Games.all());
    }

    /** Those that matter at a table which plays these games. */
    static List<HouseRule> of(Collection<GameSystem> games) {
        boolean shared = games.stream().anyMatch(game -> game.isCharacter() && game.playsSharedRules());
        return Stream.of(
                        Stream.of(Games.systemRule()),
                        games.stream().flatMap(game -> game.houseRules().stream()),
                        OF_MECHANISMS.stream().filter(rule -> shared))
                .flatMap(rules -> rules)
                .distinct()
                .toList();
    }

    /** The same, with the rules for objects if the table has any, or plays the shared hazards that corrode them. */
    public static List<HouseRule> at(List<GameSystem> games, boolean hasObjects) {
        boolean objects = hasObjects || games.stream().anyMatch(GameSystem::playsSharedRules);
        return of(Stream.concat(games.stream(), Stream.of(Games.OBJECTS).filter(game -> objects))
                .toList());
    }

    public static HouseRule named(String typed) {
        List<HouseRule> all = all();
        return all.stream()
                .filter(rule -> rule.id().equals(UserText.key(typed)))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        "rule", typed, all.stream().map(HouseRule::id).toList()));
    }
}
