package peril.app.imports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import peril.app.imports.document.Datum;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.app.imports.table.TableRow;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.creature.stats.Stat;
import peril.text.English;
import peril.text.Refusal;

/** A row's abilities, which people keep as scores or as modifiers. */
final class AbilityCells {
    private static final int FEWEST_TO_TELL = 3;
    /**
     * The highest unsigned figure that is taken as a modifier. It is lower than for signed ones, since it may be a
     * very low score.
     */
    private static final int HIGHEST_UNSIGNED = 5;

    private AbilityCells() {}

    /** Figures that cannot be scores are moved to the columns for modifiers. */
    static TableRow<String> sorted(TableRow<String> row) {
        List<String> filled =
                Scores.SHORT.stream().filter(id -> !row.get(id).isBlank()).toList();
        boolean signed =
                filled.stream().anyMatch(id -> row.get(id).asNumber().text().matches("[+-]\\d+|0"));
        int highest = signed ? Figures.HIGHEST_MODIFIER : HIGHEST_UNSIGNED;
        boolean modifiers = filled.size() >= FEWEST_TO_TELL
                && filled.contains("con")
                && (signed || row.get(PartyColumns.SYSTEM).isBlank())
                && filled.stream()
                        .allMatch(id -> row.get(PartyColumns.modifier(id)).isBlank()
                                && number(row.get(id))
                                        .filter(value -> value <= highest)
                                        .isPresent());
        if (!modifiers) {
            return row;
        }
        Map<String, Datum> values = new HashMap<>(row.values());
        for (String id : filled) {
            values.put(PartyColumns.modifier(id), row.get(id));
            values.remove(id);
        }
        return new TableRow<>(row.place(), values);
    }

    /** Uses or names each modifier that the row's game does not keep as it is. */
    static void fill(TableRow<String> row, GameSystem game, Optional<Sheet> known, Draft draft) {
        List<String> placeless = new ArrayList<>();
        for (String ability : Scores.SHORT) {
            String column = PartyColumns.modifier(ability);
            Datum cell = row.get(column);
            Stat score = game.givenStat(ability);
            if (cell.isBlank() || (score != null && score.id().equals(column))) {
                continue;
            }
            draft.put(column, new Datum(cell.place(), ""));
            if (score == null) {
                placeless.add(English.capital(ability) + " mod");
            } else if (row.get(ability).isBlank()) {
                standIn(cell, score, known, draft);
            } else if (!modifier(row, ability).equals(number(cell))) {
                draft.uncounted(English.capital(ability) + " mod " + Refusal.quote(cell.text())
                        + ", which is not that of the score");
            }
        }
        if (!placeless.isEmpty()) {
            draft.remark(Figures.notOnSheet(game, placeless));
        }
    }

    /**
     * Turns a modifier into a score. Two scores share each modifier, so an existing character keeps theirs if it
     * fits.
     */
    private static void standIn(Datum cell, Stat score, Optional<Sheet> known, Draft draft) {
        int modifier = number(cell)
                .orElseThrow(() -> new Refusal(Refusal.quote(cell.text()) + " is no modifier.", "Give one like +2.")
                        .at(cell.place()));
        if (known.filter(sheet -> sheet.stats().has(score)
                        && Scores.modifier(sheet.stats().get(score)) == modifier)
                .isEmpty()) {
            draft.put(
                    score.id(),
                    new Sum(
                            modifier == -5 ? 1 : 10 + 2 * modifier,
                            "the lower score for a modifier of " + English.signed(modifier)));
        }
    }

    static Optional<Integer> modifier(TableRow<String> row, String ability) {
        return number(row.get(ability)).map(Scores::modifier).or(() -> number(row.get(PartyColumns.modifier(ability))));
    }

    static Optional<Integer> number(Datum cell) {
        return Optional.of(cell.asNumber().text())
                .filter(text -> text.matches("[+-]?\\d{1,3}"))
                .map(Integer::parseInt);
    }
}
