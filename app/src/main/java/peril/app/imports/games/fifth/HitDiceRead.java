package peril.app.imports.games.fifth;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Sum;
import peril.creature.stats.Stat;
import peril.text.UserText;

/** A character's Hit Dice, as the one size that a sheet holds. */
final class HitDiceRead {
    private static final Pattern DICE = Pattern.compile("(?i)(?<![\\d/])(\\d{0,3}) ?d(\\d{1,3})");
    private static final Map<Integer, List<String>> CLASSES = Map.of(
            6, List.of("sorcerer", "wizard"),
            8, List.of("artificer", "bard", "cleric", "druid", "monk", "rogue", "warlock"),
            10, List.of("fighter", "paladin", "ranger"),
            12, List.of("barbarian"));

    /** So many dice of so many sides. */
    record Pool(int count, int sides) {}

    private HitDiceRead() {}

    /** The dice in "3d10 + 2d6 + 5". */
    static List<Pool> in(String formula) {
        return DICE.matcher(formula)
                .results()
                .limit(100)
                .map(die -> new Pool(
                        die.group(1).isEmpty() ? 1 : Integer.parseInt(die.group(1)), Integer.parseInt(die.group(2))))
                .toList();
    }

    /** The dice of so many levels in a class of the book, which may be named with its subclass. */
    static Optional<Pool> ofClass(String name, int levels) {
        List<String> words = List.of(UserText.key(name).split("\\P{L}+", -1));
        List<Pool> found = CLASSES.entrySet().stream()
                .filter(classes -> classes.getValue().stream().anyMatch(words::contains))
                .map(classes -> new Pool(levels, classes.getKey()))
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** If there are several sizes, the commonest is kept. A tie goes to the largest. */
    static void fill(List<Pool> pools, Draft draft) {
        Map<Integer, Integer> counts =
                pools.stream().collect(Collectors.groupingBy(Pool::sides, Collectors.summingInt(Pool::count)));
        counts.keySet().stream()
                .max(Comparator.<Integer, Integer>comparing(counts::get).thenComparing(Comparator.naturalOrder()))
                .ifPresent(sides -> {
                    if (!Stat.HIT_DIE.dice().contains("d" + sides)) {
                        draft.uncounted("a Hit Die of d" + sides);
                        return;
                    }
                    draft.put(Draft.HIT_DIE, Sum.stated(sides));
                    if (counts.size() > 1) {
                        draft.remark(
                                "Has Hit Dice of several sizes. A sheet holds one, so all count as d" + sides + ".");
                    }
                });
    }
}
