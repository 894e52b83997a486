package peril.app.imports.games.wasteland;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import peril.app.imports.games.GameReader;
import peril.creature.stats.Stat;

/** The percentile game's part of an import. Its characters come only in spreadsheets. */
public final class PercentileReader implements GameReader {
    private static final Set<String> OF_OTHER_GAMES =
            Set.of("con", "dex", "wis", "fort", "reflex", "will", "con-save", "con-mod");

    @Override
    public String game() {
        return "special";
    }

    @Override
    public String otherNames() {
        return "percentile|d100|d%";
    }

    @Override
    public List<Stat> tellingStats() {
        return List.of();
    }

    @Override
    public Optional<String> claim(Clues row) {
        return row.filled().contains("endurance") && Collections.disjoint(row.filled(), OF_OTHER_GAMES)
                ? Optional.of("Taken as percentile, having Endurance and no Con or saves. A System column can say d20.")
                : Optional.empty();
    }
}
