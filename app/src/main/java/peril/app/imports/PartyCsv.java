package peril.app.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.table.Csv;
import peril.creature.Defenses;
import peril.creature.GameSystem;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.hazard.Creature;
import peril.text.English;
import peril.world.World;

/** The party's sheets as CSV, which {@link Import} reads back. It has the columns of the games that are in play. */
public final class PartyCsv {
    private PartyCsv() {}

    /** To be saved as UTF-8. It starts with a byte-order mark, without which Excel misreads accents. */
    public static String of(World world) {
        List<Sheet> sheets = world.characters().stream().map(Creature::sheet).toList();
        List<GameSystem> games = Games.played().stream()
                .filter(game -> sheets.isEmpty()
                        ? game.equals(Games.usual(world.rules()))
                        : sheets.stream().anyMatch(sheet -> sheet.game().equals(game)))
                .toList();
        List<Stat> stats = PartyColumns.stats(games);
        List<List<Object>> rows = new ArrayList<>();
        rows.add(row(
                Stream.of(PartyColumns.NAME, PartyColumns.SYSTEM),
                stats.stream().map(PartyColumns::heading),
                Stream.of(PartyColumns.GEAR, PartyColumns.TRAITS),
                Stream.of(Defense.values()).map(PartyColumns::heading),
                Stream.of(PartyColumns.GROUP),
                Draft.APPETITES.stream().map(English::capital)));
        for (Sheet sheet : sheets) {
            Routine.Appetite appetite = sheet.routine().appetite();
            Defenses defenses = sheet.defenses();
            rows.add(row(
                    Stream.of(sheet.name(), sheet.game().id()),
                    stats.stream().map(stat -> cell(stat, sheet)),
                    Stream.of(Belongings.list(sheet.gear(), false), Belongings.list(sheet.gear(), true)),
                    Stream.of(
                                    Defenses.typed(defenses.resist()),
                                    Defenses.typed(defenses.weak()),
                                    String.join(",", defenses.immune()))
                            .map(list -> list.isEmpty() ? Belongings.NONE : list),
                    Stream.of(sheet.group()),
                    Stream.of(appetite.eats(), appetite.drinks()).map(English::decimal)));
        }
        return '\uFEFF' + Csv.write(rows);
    }

    private static Object cell(Stat column, Sheet sheet) {
        // Two games may each have a stat of one id, under different labels.
        Stat stat = sheet.game().stats().stream()
                .filter(own -> own.id().equals(column.id()))
                .findFirst()
                .orElse(column);
        if (!sheet.stats().has(stat)) {
            return "";
        }
        int value = sheet.stats().get(stat);
        return stat.dice().isEmpty() ? value : stat.write(value);
    }

    /** A small table to start from, with the columns that matter most in the table's own game. */
    public static List<List<Object>> sample(World world) {
        List<Stat> stats = Games.usual(world.rules()).keyStats();
        return List.of(
                row(
                        Stream.of(PartyColumns.NAME, "Max HP", "Current HP"),
                        stats.stream().map(PartyColumns::heading)),
                row(
                        Stream.of("Scout", 22, 14),
                        stats.stream().map(stat -> stat.kind() == Stat.Category.SCORE ? 13 : 3)),
                row(Stream.of("Doc", 18, ""), stats.stream().map(stat -> stat.kind() == Stat.Category.SCORE ? 9 : 2)));
    }

    private static List<Object> row(Stream<?>... parts) {
        return Stream.of(parts).<Object>flatMap(cells -> cells).toList();
    }
}
