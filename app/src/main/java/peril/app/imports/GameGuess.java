package peril.app.imports;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.document.Datum;
import peril.app.imports.draft.Draft;
import peril.app.imports.games.GameReader;
import peril.app.imports.table.TableRow;
import peril.creature.GameSystem;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.hazard.Creature;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.World;

/** The game of a spreadsheet's row: what its System cell says, or the sheet of that name, or else what its columns suggest. */
final class GameGuess {

    private final World world;
    private final GameSystem usual;
    private final GameReaders games;
    private final GameSystem suggested;

    GameGuess(List<TableRow<String>> rows, World world) {
        this.world = world;
        this.usual = Games.usual(world.rules());
        this.games = new GameReaders(usual);
        List<TableRow<String>> unsaid = rows.stream()
                .filter(row -> row.get(PartyColumns.SYSTEM).isBlank())
                .toList();
        Set<String> ids = unsaid.stream().flatMap(this::given).collect(Collectors.toCollection(HashSet::new));
        List<Stat> filled = games.each(GameReader::tellingStats).stream()
                .filter(stat -> ids.remove(stat.id()))
                .toList();
        // A modifier beside its score says nothing about the game, since sheets of every game have both.
        List<Stat> telling = filled.stream()
                .filter(stat -> filled.stream()
                        .noneMatch(score -> score.kind() == Stat.Category.SCORE
                                && !score.equals(stat)
                                && stat.isCalled(score.id())))
                .toList();
        this.suggested = Stream.concat(Stream.of(usual), Games.played().stream())
                .min(Comparator.comparing(game ->
                        telling.stream().filter(stat -> !holds(game, stat)).count()))
                .orElse(usual);
    }

    /** The ids of the stats that a row gives. */
    private Stream<String> given(TableRow<String> row) {
        GameReader.Clues told = told(row);
        return Stream.of(told.filled(), told.listedSaves(), games.each(reader -> reader.impliedStats(told)))
                .flatMap(Collection::stream);
    }

    private static GameReader.Clues told(TableRow<String> row) {
        return new GameReader.Clues(
                row.values().keySet().stream()
                        .filter(id -> !row.get(id).isBlank())
                        .collect(Collectors.toSet()),
                new SavesCell(row).ids(),
                AbilityCells.number(row.get(PartyColumns.PROFICIENCY)).isPresent());
    }

    /** Whether the game has this stat. The table's own game may also know it by another name. */
    private boolean holds(GameSystem game, Stat stat) {
        return game.typedStats().stream().anyMatch(own -> own.id().equals(stat.id()))
                || (game.equals(usual) && game.givenStat(stat.id()) != null);
    }

    void settle(TableRow<String> row, Draft draft) {
        Datum system = row.get(PartyColumns.SYSTEM);
        Creature known = world.find(draft.name().text()).orElse(null);
        if (!system.isBlank()) {
            draft.game(system.read(this::named));
        } else if (known != null) {
            draft.game((known.sheet().isObject() ? usual : known.sheet().game()).id());
        } else {
            guess(told(row), draft);
        }
    }

    /** The reader of the game that {@link #settle} has chosen. */
    Optional<GameReader> reader(Draft draft) {
        return games.all().stream()
                .filter(reader -> reader.game().equals(draft.game()))
                .findFirst();
    }

    private void guess(GameReader.Clues row, Draft draft) {
        for (GameReader reader : games.all()) {
            Optional<String> remark = reader.claim(row);
            if (remark.isPresent()) {
                draft.game(reader.game());
                draft.remark(remark.get());
                return;
            }
        }
        draft.game(suggested.id());
        if (!suggested.equals(usual)) {
            draft.remark("Taken as " + suggested.title() + ", from the columns. A System column can say otherwise.");
        }
    }

    private String named(String typed) {
        String word = UserText.key(typed).replaceAll("[ .]", "");
        return Stream.concat(
                        Games.ids().stream().filter(id -> id.replace(".", "").equals(word)),
                        games.all().stream()
                                .filter(reader -> word.matches(reader.otherNames()))
                                .map(GameReader::game))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown("system", typed, Games.ids()));
    }
}
