package peril.app.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.imports.document.Listing;
import peril.app.imports.draft.Draft;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.creature.HarmRules;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.World;

/** Turns a draft into the commands that bring a character in, or up to date, and says what those will do. */
final class Recruit {
    private static final LineContext NO_FILES = LineContext.withoutFiles("An import loads no pack.", false);

    private final Draft draft;
    private final String choice;
    private final @Nullable Sheet known;
    private final Move move;
    private final Figures figures;
    private final Belongings belongings;
    private final Wounds wounds;
    private final OptionalInt heldHp;
    private final @Nullable Vitals vitals;
    private final List<String> lines = new ArrayList<>();
    private final Sheet sheet;
    private final World world;

    /**
     * Refuses with every fault in the draft.
     *
     * @param group where a newcomer goes whose file names none; may be empty
     */
    Recruit(Candidate candidate, String group, World start) {
        Draft draft = candidate.draft();
        draft.fault().ifPresent(fault -> {
            throw fault;
        });
        String name = draft.name().text();
        if (name.isEmpty()) {
            throw new Refusal("There are figures here but no name.", "Add one, or remove them.");
        }
        this.move = Move.of(draft, start);
        World before = move.world();
        Creature creature = before.find(name).orElse(null);
        GameSystem game = move.game();
        lines.addAll(move.lines());
        this.draft = draft;
        this.choice = candidate.choice();
        this.known = creature == null ? null : checked(creature.sheet(), game);
        this.figures = new Figures(draft, game, known == null);
        String joins = group(draft, group);
        // A stat block that joins the party is someone's companion, and has a hero's chances.
        if (known == null
                && draft.isMonster()
                && game.harm().killsMonstersAtZero()
                && !UserText.key(joins).equals(Sheet.PARTY)) {
            draft.has(HarmRules.MONSTER, true);
        }
        this.belongings = new Belongings(draft, game, known, before.rulebook());
        String line = line(name, game, joins, before);
        this.world = rehearse(line, before);
        this.sheet = world.creature(name).sheet();
        boolean changes = !sheet.equals(known);
        this.heldHp = changes && creature != null ? Standing.heldHp(creature, line, before) : OptionalInt.empty();
        if (changes) {
            lines.add(heldHp.isPresent() ? line + " --" + Draft.CURRENT_HP + " " + heldHp.getAsInt() : line);
        }
        this.vitals = creature == null ? null : creature.vitals();
        this.wounds = new Wounds(draft, sheet, vitals);
        for (String more : wounds.lines()) {
            World unused = rehearse(more, world);
            lines.add(more);
        }
    }

    static World rehearse(String line, World world) {
        return command(line, world).rehearse(world);
    }

    static Command command(String line, World world) {
        return Language.read(Words.split(line), world, NO_FILES);
    }

    private static String group(Draft draft, String asked) {
        if (!draft.group().isEmpty()) {
            return draft.group();
        }
        return asked.isEmpty() && draft.isMonster() ? Import.FOES : asked;
    }

    private static Sheet checked(Sheet known, GameSystem game) {
        if (known.isObject()) {
            throw new Refusal(known.name() + " is the name of an object.", "Choose another, or remove the object.");
        }
        if (!known.game().equals(game)) {
            throw new Refusal(
                    known.name() + " is in the game under the " + known.game().title() + " system, and this is a "
                            + game.title() + " character.",
                    "Rename one of them, or remove them first.");
        }
        return known;
    }

    private String line(String name, GameSystem game, String group, World before) {
        StringJoiner line = new StringJoiner(" ")
                .add(known == null ? "add" : "set")
                .add(Words.quote(known == null ? name : known.name()));
        // Name the game unless it is both the first and the table's default, so that amending an earlier rule cannot
        // change it.
        if (known == null
                && !(game.equals(Games.usual(before.rules()))
                        && game.equals(Games.played().get(0)))) {
            line.add("--system " + game.id());
        }
        if (known == null && !group.isEmpty()) {
            line.add("--group " + Words.quote(group));
        }
        List<String> options = Stream.concat(figures.options().stream(), belongings.options().stream())
                .toList();
        options.forEach(line::add);
        if (options.isEmpty() && known != null) {
            // A row may say nothing new, and set needs something to set.
            line.add("--hp " + known.stats().get(Stat.HP));
        }
        return line.toString();
    }

    List<String> lines() {
        return lines;
    }

    /** The world with the sheet that they will have. */
    World world() {
        return world;
    }

    Sheet sheet() {
        return sheet;
    }

    List<String> unknownBelongings() {
        return belongings.unknown();
    }

    Preview preview() {
        List<Preview.Value> values = new ArrayList<>(figures.values(known, sheet));
        list("Gear and traits", known == null ? List.of() : gear(known), gear(sheet), values);
        list(
                "Defenses",
                known == null ? List.of() : known.defenses().phrases(),
                sheet.defenses().phrases(),
                values);
        list("Appetite", known == null ? List.of() : appetite(known), appetite(sheet), values);
        boolean apart = known == null && !sheet.group().equals(Sheet.PARTY);
        if (apart) {
            values.add(new Preview.Value(PartyColumns.GROUP, "", sheet.group(), ""));
        }
        values.addAll(wounds.values());
        return new Preview(
                sheet.name(),
                choice,
                known == null
                        ? Preview.Action.NEW
                        : lines.isEmpty() ? Preview.Action.UNCHANGED : Preview.Action.UPDATED,
                sheet.game().title(),
                Stream.of(
                                figures.phrases(),
                                sheet.defenses().phrases(),
                                gear(sheet),
                                appetite(sheet),
                                wounds.phrases(),
                                apart ? List.of("in " + sheet.group()) : List.<String>of())
                        .flatMap(List::stream)
                        .collect(Collectors.joining(", ")),
                values,
                remarks(),
                uncounted(),
                List.of());
    }

    private static List<String> gear(Sheet sheet) {
        return sheet.gear().stream().map(Gear::name).toList();
    }

    private static List<String> appetite(Sheet sheet) {
        return sheet.routine().appetite().phrases().toList();
    }

    private void list(String label, List<String> before, List<String> after, List<Preview.Value> values) {
        if (!before.equals(after)) {
            values.add(new Preview.Value(label, known == null ? "" : listed(before), listed(after), ""));
        }
    }

    private static String listed(List<String> things) {
        return things.isEmpty() ? "none" : String.join(", ", things);
    }

    private List<String> remarks() {
        List<String> remarks = new ArrayList<>(figures.remarks(known, sheet));
        heldHp.ifPresent(hp -> remarks.add(
                hp > 0
                        ? "Left with 1 hit point, as the same wounds under the new maximum would bring them down."
                        : "Stays at " + hp + " hit points, as a new sheet does not change how near death they are."));
        if (heldHp.isEmpty() && known != null && vitals != null) {
            Standing.movedHp(vitals, known, sheet).ifPresent(remarks::add);
        }
        remarks.addAll(wounds.remarks(heldHp.isPresent()));
        if (!draft.group().isEmpty() && !UserText.key(draft.group()).equals(UserText.key(sheet.group()))) {
            remarks.add("Stays in " + sheet.group() + ", though the file has " + Refusal.quote(draft.group()) + ".");
        }
        remarks.addAll(move.remarks());
        remarks.addAll(draft.remarks());
        return remarks;
    }

    private String uncounted() {
        List<String> uncounted = Stream.of(draft.uncounted(), belongings.uncounted(), wounds.uncounted())
                .flatMap(List::stream)
                .map(UserText::printable)
                .toList();
        return uncounted.isEmpty() ? "" : "Not counted: " + Listing.of(uncounted, "; ") + ".";
    }
}
