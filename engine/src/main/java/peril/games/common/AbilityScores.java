package peril.games.common;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;

/** Six scores, each with a modifier that is part of some totals on the sheet. */
public final class AbilityScores {
    private AbilityScores() {}

    public static Stream<Stat> stats() {
        return Ability.ALL.stream().map(Ability::stat);
    }

    /** Level 1, scores of 10, and each of these saves and skills at its ability's modifier. */
    public static Map<Stat, Integer> withDefaults(Map<Stat, Integer> typed, List<Stat> stats) {
        Map<Stat, Integer> all = new HashMap<>(typed);
        all.putIfAbsent(Stat.LEVEL, 1);
        stats().forEach(score -> all.putIfAbsent(score, Ability.AVERAGE));
        for (Stat stat : stats) {
            Ability ability = stat.ability();
            if (ability != null && stat.isAdded()) {
                all.putIfAbsent(stat, Ability.modifier(all.getOrDefault(ability.stat(), Ability.AVERAGE)));
            }
        }
        return all;
    }

    /** A new score moves the totals that rest on it, and a new Con the hit points, unless those are typed too. */
    public static Map<Stat, Integer> corrected(Sheet sheet, Map<Stat, Integer> typed) {
        Map<Stat, Integer> next = sheet.stats().toMap();
        next.putAll(withTotals(sheet, typed));
        Integer con = typed.get(Stat.CON);
        if (con != null) {
            next.put(
                    Stat.HP,
                    hitPoints(
                            sheet,
                            change(sheet, Ability.CON, con),
                            typed.getOrDefault(Stat.LEVEL, sheet.get(Stat.LEVEL))));
        }
        next.putAll(typed);
        return next;
    }

    /** These numbers, plus a new value for each total that depends on one of their scores and was not given itself. */
    public static Map<Stat, Integer> withTotals(Sheet sheet, Map<Stat, Integer> numbers) {
        Map<Stat, Integer> moved = new HashMap<>(numbers);
        for (Stat stat : sheet.game().stats()) {
            Ability ability = stat.ability();
            Integer score = ability == null ? null : numbers.get(ability.stat());
            if (ability != null && score != null && stat.isAdded()) {
                moved.putIfAbsent(stat, sheet.get(stat) + change(sheet, ability, score));
            }
        }
        return moved;
    }

    /** How far the modifier for this score is from the sheet's own. */
    public static int change(Sheet sheet, Ability ability, int score) {
        return Ability.modifier(score) - Ability.modifier(sheet.get(ability.stat()));
    }

    /** The sheet's hit points once its Con modifier has moved this far. They do not fall below the level. */
    public static int hitPoints(Sheet sheet, int change, int level) {
        int hp = sheet.get(Stat.HP);
        return Math.max(hp + level * change, Math.min(level, hp));
    }

    /** What a total or an ability adds to a roll, once the ability's modifier has changed by {@code change}. */
    public static int moved(Sheet sheet, Stat stat, int change) {
        return change + (stat.isAdded() ? sheet.get(stat) : Ability.modifier(sheet.get(stat)));
    }
}
