package peril.app.imports.games.fifth;

import java.util.List;
import java.util.Map;

/** The keys that dnd5e 6 moved. The reader knows each by its older name. */
final class MovedKeys {
    /** The older and the newer form, with a star for an ability, a skill or a kind of roll. */
    private static final List<Map.Entry<String, String>> MOVES = List.of(
            Map.entry("bonuses.abilities.*", "rolls.ability.*.bonus"),
            Map.entry("abilities.*.bonuses.save", "abilities.*.save.roll.bonus"),
            Map.entry("abilities.*.bonuses.check", "abilities.*.check.roll.bonus"),
            Map.entry("skills.*.bonuses.check", "skills.*.roll.bonus"));

    private MovedKeys() {}

    static String older(String path) {
        String older = path;
        for (Map.Entry<String, String> move : MOVES) {
            older = moved(older, move.getValue(), move.getKey());
        }
        return older;
    }

    static String newer(String path) {
        String newer = path;
        for (Map.Entry<String, String> move : MOVES) {
            newer = moved(newer, move.getKey(), move.getValue());
        }
        return newer;
    }

    private static String moved(String path, String from, String to) {
        String start = from.substring(0, from.indexOf('*'));
        String end = from.substring(from.indexOf('*') + 1);
        return path.length() >= from.length() && path.startsWith(start) && path.endsWith(end)
                ? to.replace("*", path.substring(start.length(), path.length() - end.length()))
                : path;
    }
}
