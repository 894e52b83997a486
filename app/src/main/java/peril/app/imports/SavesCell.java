package peril.app.imports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.app.imports.document.Datum;
import peril.app.imports.draft.D20Sheet;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.app.imports.table.TableRow;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** Saves listed in one cell: with their totals, as "Con +5, Wis +4", or by name alone if they are proficient. */
final class SavesCell {
    private static final Pattern ENTRY = Pattern.compile("([a-z]{3,12})\\.?:? ?\\(?([+-]?\\d{1,3})?\\)?");
    private static final String SAVE = "-save";

    /** The total under each save's id; empty if the save is only named. */
    private final Map<String, String> totals = new LinkedHashMap<>();

    private final TableRow<String> row;
    private final Datum cell;
    private boolean whollyRead = true;

    SavesCell(TableRow<String> row) {
        this.row = row;
        this.cell = row.get(PartyColumns.SAVES);
        for (String part :
                cell.isBlank() ? new String[0] : UserText.key(cell.text()).split("[,;/&]| and ", -1)) {
            Matcher entry = ENTRY.matcher(part.strip());
            Optional<String> id = entry.matches() ? save(entry.group(1)) : Optional.empty();
            id.ifPresent(save -> totals.put(save, entry.group(2) == null ? "" : entry.group(2)));
            whollyRead &= id.isPresent() || part.isBlank();
        }
    }

    private static Optional<String> save(String word) {
        for (int i = 0; i < Scores.LONG.size(); i++) {
            if (Scores.LONG.get(i).startsWith(word)) {
                return Optional.of(Scores.SHORT.get(i) + SAVE);
            }
        }
        return D20Sheet.SAVES.stream()
                .filter(id -> word.startsWith(id.substring(0, 3)))
                .findFirst();
    }

    /** The ids of the saves that the cell names. */
    List<String> ids() {
        return List.copyOf(totals.keySet());
    }

    /** A save's own column wins. */
    void fill(Optional<Integer> level, Draft draft) {
        totals.forEach((id, total) -> {
            if (row.get(id).isBlank() && !total.isEmpty()) {
                draft.put(id, new Datum(cell.place(), total));
            } else if (row.get(id).isBlank()) {
                proficient(id, level)
                        .ifPresentOrElse(
                                sum -> draft.put(id, sum),
                                () -> draft.uncounted("proficiency in " + English.capital(id.replace('-', ' '))));
            }
        });
        if (!whollyRead) {
            draft.uncounted("the rest of the saves in " + Refusal.quote(cell.text()));
        }
    }

    private Optional<Sum> proficient(String id, Optional<Integer> level) {
        String ability = id.replace(SAVE, "");
        Optional<Integer> bonus =
                AbilityCells.number(row.get(PartyColumns.PROFICIENCY)).or(() -> level.map(Scores::proficiency));
        return AbilityCells.modifier(row, ability)
                .flatMap(modifier ->
                        bonus.map(more -> Scores.term(ability, modifier).plus(more, "proficiency")));
    }
}
