package peril.app.imports;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.app.imports.document.Datum;
import peril.app.imports.document.Numerals;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.app.imports.table.Table;
import peril.app.imports.table.TableRow;
import peril.creature.Gear;
import peril.files.Content;
import peril.games.Games;
import peril.hazard.Creature;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/** A spreadsheet with a character in each row. */
final class PartyTable {
    private static final Pattern CLASS_LEVEL = Pattern.compile("(\\p{L}[\\p{L}' ().-]{0,60}?) ?\\(?(\\d{1,2})\\)?");
    private static final Pattern LEVEL_FIRST = Pattern.compile(
            "(?i)^(?:(?:level|lvl|lv|l)\\.? ?)?(\\d{1,2})(?:st|nd|rd|th)?(?:[ -]level)? (\\p{L}\\D{0,60})$");
    private static final Pattern CONDITION = Pattern.compile("(\\p{L}{1,20})(?: level)? ?\\(?(\\d{1,2})?\\)?");
    private static final Pattern NO = Pattern.compile("(?i)0( ?ft\\.?)?|no?|none|false");

    private PartyTable() {}

    static List<Draft> read(
            String file, Content content, World world, Consumer<String> remarks, Consumer<String> encoding) {
        Table<String> table = Table.read(file, content, PartyColumns.headings(), encoding);
        if (table.rows().size() > World.MOST_CREATURES) {
            throw new Refusal("This has over 2,000 rows, and a game holds no more characters.", "Remove some.")
                    .at(file);
        }
        table.remarks().forEach(remarks);
        if (!table.heading(PartyColumns.CLASS).isEmpty()) {
            remarks.accept(Refusal.quote(table.heading(PartyColumns.CLASS))
                    + " is read only for levels and Hit Dice, as in Fighter 3/Rogue 2.");
        }
        List<TableRow<String>> rows =
                table.rows().stream().map(AbilityCells::sorted).toList();
        GameGuess games = new GameGuess(rows, world);
        FormerNames former = new FormerNames(
                world, rows.stream().map(row -> row.get(PartyColumns.NAME).text()));
        return rows.stream()
                .map(row -> Draft.read(row.get(PartyColumns.NAME), "", draft -> {
                    former.follow(draft);
                    games.settle(row, draft);
                    Datum group = row.get(PartyColumns.GROUP);
                    draft.group(group.isBlank() ? "" : group.text());
                    figures(row, draft);
                    games.reader(draft)
                            .ifPresent(reader -> reader.readClasses(
                                    classes(row), row.get(PartyColumns.HIT_DICE).text(), draft));
                    AbilityCells.fill(
                            row,
                            Games.named(draft.game()),
                            world.find(draft.name().text()).map(Creature::sheet),
                            draft);
                    new SavesCell(row)
                            .fill(
                                    Optional.ofNullable(draft.figures().get(Draft.LEVEL))
                                            .flatMap(level -> AbilityCells.number(level.datum())),
                                    draft);
                    belongings(row, draft, world);
                    conditions(row, draft);
                }))
                .toList();
    }

    private static void figures(TableRow<String> row, Draft draft) {
        PartyColumns.stats().forEach(stat -> draft.put(stat.id(), row.get(stat.id())));
        Draft.APPETITES.forEach(option -> draft.put(option, row.get(option)));
        Datum level = row.get(row.get(Draft.LEVEL).isBlank() ? PartyColumns.CLASS_LEVEL : Draft.LEVEL);
        draft.put(Draft.LEVEL, level);
        classLevels(level.isBlank() ? row.get(PartyColumns.CLASS) : level)
                .or(() -> level.isBlank() ? hitDice(row.get(PartyColumns.HIT_DICE)) : Optional.empty())
                .ifPresent(sum -> draft.put(Draft.LEVEL, sum));
        Datum current = row.get(PartyColumns.CURRENT_HP);
        Datum source = current.isBlank() ? row.get(Draft.HP) : current;
        draft.put(
                Draft.CURRENT_HP,
                Numerals.current(source.text())
                        .map(now -> new Datum(source.place(), now))
                        .orElse(current));
        if (row.get(Draft.HP).isBlank() && Numerals.current(current.text()).isPresent()) {
            draft.put(Draft.HP, current);
        }
        draft.put(Draft.TEMP_HP, row.get(PartyColumns.TEMP_HP));
        draft.put(Draft.HIT_DICE_LEFT, row.get(PartyColumns.HIT_DICE_LEFT));
    }

    /** The sum of "Fighter 3/Rogue 2"; empty unless every class has its level. */
    private static Optional<Sum> classLevels(Datum cell) {
        List<Sum> levels = new ArrayList<>();
        for (String part : cell.text().split("[/,;+&]", -1)) {
            Matcher taken =
                    CLASS_LEVEL.matcher(LEVEL_FIRST.matcher(part.strip()).replaceFirst("$2 $1"));
            if (!taken.matches()) {
                return Optional.empty();
            }
            levels.add(Sum.of(Integer.parseInt(taken.group(2)), taken.group(1)));
        }
        return levels.stream().reduce(Sum::plus);
    }

    /** The classes that a row names, each with its levels, or 1 if it gives none. */
    private static Map<String, Integer> classes(TableRow<String> row) {
        Map<String, Integer> classes = new LinkedHashMap<>();
        Stream.of(PartyColumns.CLASS, PartyColumns.CLASS_LEVEL, Draft.LEVEL)
                .map(row::get)
                .filter(cell -> !cell.isBlank())
                .limit(1)
                .flatMap(cell -> Stream.of(cell.text().split("[/,;+&]", -1)))
                .forEach(part -> {
                    Matcher taken = CLASS_LEVEL.matcher(
                            LEVEL_FIRST.matcher(part.strip()).replaceFirst("$2 $1"));
                    boolean counted = taken.matches();
                    classes.merge(
                            counted ? taken.group(1) : part,
                            counted ? Integer.parseInt(taken.group(2)) : 1,
                            Integer::sum);
                });
        return classes;
    }

    private static Optional<Sum> hitDice(Datum cell) {
        String dice = cell.asNumber().text().replaceFirst("^\\d{1,3}$", "$0d8");
        return dice.matches("[1-9]\\d{0,2}d\\d.*") ? Optional.of(Scores.hitDice(dice)) : Optional.empty();
    }

    /** A filled Gear or Traits cell replaces what was held of its sort; a race or a sense is added. */
    private static void belongings(TableRow<String> row, Draft draft, World world) {
        List<Gear> held = world.find(draft.name().text())
                .map(known -> known.sheet().gear())
                .orElse(List.of());
        held.stream()
                .filter(thing -> !row.get(thing.trait() ? PartyColumns.TRAITS : PartyColumns.GEAR)
                        .isBlank())
                .forEach(thing -> draft.has(thing.id(), false));
        Stream.of(PartyColumns.GEAR, PartyColumns.TRAITS, PartyColumns.RACE, PartyColumns.SENSES)
                .map(row::get)
                .filter(cell -> !cell.isBlank())
                .flatMap(cell -> Stream.of(cell.text().split("[,;|/&]| and ", -1)))
                .map(String::strip)
                .filter(word -> !word.isEmpty() && !word.equalsIgnoreCase(Belongings.NONE))
                .forEach(word ->
                        draft.has(UserText.key(word).startsWith(Draft.DARKVISION) ? Draft.DARKVISION : word, true));
        draft.darkvision(isYes(row.get(PartyColumns.DARKVISION)));
        for (Defense defense : Defense.values()) {
            Datum cell = row.get(PartyColumns.heading(defense));
            if (!cell.isBlank()) {
                draft.defenses().addAll(defense, cell.text());
            }
        }
    }

    private static void conditions(TableRow<String> row, Draft draft) {
        Datum listed = row.get(PartyColumns.CONDITIONS);
        for (String part : isYes(listed) ? listed.text().split("[,;]", -1) : new String[0]) {
            Matcher named = CONDITION.matcher(UserText.key(part));
            if (named.matches() && PartyColumns.conditions().contains(named.group(1))) {
                draft.condition(named.group(1), named.group(2) == null ? 0 : Integer.parseInt(named.group(2)));
            } else if (!part.isBlank()) {
                draft.uncounted("the condition " + Refusal.quote(part.strip()));
            }
        }
        for (String id : PartyColumns.conditions()) {
            Datum cell = row.get(id).asNumber();
            if (isYes(cell) && cell.text().matches("(?i)\\d{1,3}|yes|y|x|true")) {
                draft.condition(id, cell.text().matches("\\d+") ? Integer.parseInt(cell.text()) : 0);
            } else if (isYes(cell)) {
                draft.uncounted(id + " " + Refusal.quote(cell.text()));
            }
        }
    }

    private static boolean isYes(Datum cell) {
        return !cell.isBlank() && !NO.matcher(cell.asNumber().text()).matches();
    }
}
