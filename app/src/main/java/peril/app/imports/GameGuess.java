package peril.app.imports;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.document.Datum;
import peril.app.imports.draft.Draft;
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
    private static final String PERCENTILE = "special";
    private static final List<String> NOT_PERCENTILE =
            List.of("con", "dex", "wis", "fort", "reflex", "will", "con-save", "con-mod");

    /** Other names for each game, without their spaces and stops. */
    private static final Map<String, String> ALSO = Map.of(
            Draft.D20,
            "d20modern|(dnd|d&d)?35e?|pf1e?|pathfinder1e?",
            PERCENTILE,
            "percentile|d100|d%",
            Draft.FIFTH,
            "(dnd|d&d)5e?|5thedition",
            Draft.PATHFINDER,
            "pf2|pathfinder2e?");

    private final World world;
    private final GameSystem usual;
    private final GameSystem suggested;

    GameGuess(List<TableRow<String>> rows, World world) {
        this.world = world;
        this.usual = Games.usual(world.rules());
        List<TableRow<String>> unsaid = rows.stream()
                .filter(row -> row.get(PartyColumns.SYSTEM).isBlank())
                .toList();
        Set<String> ids = unsaid.stream().flatMap(GameGuess::given).collect(Collectors.toSet());
        List<Stat> filled = Games.played().stream()
                .flatMap(game -> game.keyStats().stream())
                .distinct()
                .filter(stat -> !stat.isCalled("endurance") && ids.contains(stat.id()))
                .toList();
        // A modifier beside its score is on the sheets of every game.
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

    /** The stats that a row gives. A proficiency bonus, or any ability's save, tells as much as a Con save. */
    private static Stream<String> given(TableRow<String> row) {
        List<String> listed = new SavesCell(row).ids();
        boolean proficient =
                (AbilityCells.number(row.get(PartyColumns.PROFICIENCY)).isPresent()
                                && row.get("fort").isBlank())
                        || listed.stream().anyMatch(id -> id.endsWith("-save"));
        return Stream.of(
                        row.values().keySet().stream().filter(id -> !row.get(id).isBlank()),
                        listed.stream(),
                        proficient ? Stream.of("con-save") : Stream.<String>empty())
                .flatMap(ids -> ids);
    }

    /** The table's own game is allowed to know a stat by another name. */
    private boolean holds(GameSystem game, Stat stat) {
        return game.typedStats().contains(stat) || (game.equals(usual) && game.stat(stat.id()) != null);
    }

    void settle(TableRow<String> row, Draft draft) {
        Datum system = row.get(PartyColumns.SYSTEM);
        Creature known = world.find(draft.name().text()).orElse(null);
        if (!system.isBlank()) {
            draft.game(system.read(GameGuess::named));
        } else if (known != null) {
            draft.game((known.sheet().isObject() ? usual : known.sheet().game()).id());
        } else if (!row.get("endurance").isBlank()
                && NOT_PERCENTILE.stream().allMatch(id -> row.get(id).isBlank())) {
            draft.game(PERCENTILE);
            draft.remark("Taken as percentile, having Endurance and no Con or saves. A System column can say d20.");
        } else {
            draft.game(suggested.id());
            if (!suggested.equals(usual)) {
                draft.remark(
                        "Taken as " + suggested.title() + ", from the columns. A System column can say otherwise.");
            }
        }
    }

    private static String named(String typed) {
        String word = UserText.key(typed).replaceAll("[ .]", "");
        return Games.ids().stream()
                .filter(id -> id.equals(word) || word.matches(ALSO.getOrDefault(id, "")))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown("system", typed, Games.ids()));
    }
}
