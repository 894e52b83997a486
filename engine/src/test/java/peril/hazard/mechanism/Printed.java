package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.Table;
import peril.creature.stats.Ability;

/** A cell of a rulebook's table, such as "1d2 Str*, 1d2 Con*", and the rolls and harm that it must bring on Ox. */
final class Printed {
    private static final Pattern PART = Pattern.compile("((\\d+)(?:d(\\d+)([-+]\\d+)?)?)(?: (\\w+))?(\\*)?");

    private final List<String> dice = new ArrayList<>();
    private final List<Integer> faces = new ArrayList<>();
    private final Map<Ability, Integer> harm = new EnumMap<>(Ability.class);
    private int stars;
    private int dc;

    /** Null is an empty cell. */
    Printed(String cell) {
        for (Matcher part = PART.matcher(cell == null ? "" : cell); part.find(); ) {
            int total = Integer.parseInt(part.group(2));
            if (part.group(3) != null) {
                int sides = Integer.parseInt(part.group(3));
                dice.add(part.group(1));
                faces.addAll(Collections.nCopies(total, sides));
                total = total * sides + (part.group(4) == null ? 0 : Integer.parseInt(part.group(4)));
            }
            if (part.group(5) != null) {
                harm.put(Ability.parse(part.group(5)), total);
            }
            stars += part.group(6) == null ? 0 : 1;
        }
        dice.addAll(Collections.nCopies(stars, "1d20"));
        faces.addAll(Collections.nCopies(stars, 20));
    }

    Printed afterFailedSave(int against) {
        dc = against;
        dice.add(0, "1d20");
        faces.add(0, 1);
        return this;
    }

    /** Plays the lines with every damage die at its highest, and checks the dice asked for, the DCs and the harm. */
    Table playAt(Table table, String lines) {
        Map<Ability, Integer> expected = scores(table);
        harm.forEach((ability, points) -> expected.merge(ability, -points, Integer::sum));

        table.play(lines, faces.toArray(Integer[]::new));

        assertThat(table.rolled()).isEqualTo(dice);
        assertThat(scores(table)).isEqualTo(expected);
        assertThat(table.log().split(", DC " + dc + ",", -1)).hasSize(dc == 0 ? 1 : 2 + stars);
        return table;
    }

    private static Map<Ability, Integer> scores(Table table) {
        Map<Ability, Integer> scores = new EnumMap<>(Ability.class);
        Ability.ALL.forEach(ability -> scores.put(ability, table.score("Ox", ability)));
        return scores;
    }
}
