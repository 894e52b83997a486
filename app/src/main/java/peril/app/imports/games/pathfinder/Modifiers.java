package peril.app.imports.games.pathfinder;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;

/** Bonuses and penalties as Pathfinder 2e stacks them: of each type the best and the worst, and all that have none. */
final class Modifiers {
    private final Map<String, Sum> typed = new LinkedHashMap<>();
    private final List<Sum> untyped = new ArrayList<>();

    void add(String type, int value, String source) {
        if (value == 0) {
            return;
        }
        if (type.isEmpty() || type.equals("untyped")) {
            untyped.add(Sum.of(value, source));
        } else {
            typed.merge(
                    type + Integer.signum(value),
                    Sum.of(value, source),
                    (old, rival) -> Math.abs(rival.value()) > Math.abs(old.value()) ? rival : old);
        }
    }

    Sum total() {
        return untyped.stream().reduce(typed.values().stream().reduce(Sum.NOTHING, Sum::plus), Sum::plus);
    }

    /** The ability's modifier, and for the trained their level and twice their rank. */
    static Sum proficiency(String ability, int modifier, int level, int rank) {
        Sum sum = Scores.term(ability, modifier);
        return rank <= 0
                ? sum
                : sum.plus(level, "level")
                        .plus(
                                2 * rank,
                                List.of("trained", "expert", "master", "legendary")
                                        .get(Math.min(rank, 4) - 1));
    }
}
