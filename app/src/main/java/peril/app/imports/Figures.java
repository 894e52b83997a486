package peril.app.imports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.app.imports.document.Listing;
import peril.app.imports.document.Numerals;
import peril.app.imports.document.WalkingSpeed;
import peril.app.imports.draft.Draft;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.text.English;
import peril.text.Fault;
import peril.text.Message;
import peril.text.Refusal;

/** A draft's figures, as the stats that its game declares. */
final class Figures {
    /** No playable character has a score this low, and no modifier is higher. */
    static final int HIGHEST_MODIFIER = 7;

    private final Map<Stat, Integer> stats = new LinkedHashMap<>();
    private final Map<Stat, String> workings = new HashMap<>();
    private final List<String> placeless = new ArrayList<>();

    Figures(Draft draft, GameSystem game, boolean isNew) {
        List<Fault> faults = new ArrayList<>();
        Draft.Figure hp = draft.figures().get(Draft.HP);
        if (isNew && (hp == null || hp.datum().isBlank())) {
            faults.add(Fault.of(
                            Refusal.quote(draft.name().text()) + " has no hit points.",
                            "Give them, under a heading such as HP.")
                    .at((hp == null ? draft.name() : hp.datum()).place()));
        }
        for (Stat column : PartyColumns.stats()) {
            Draft.Figure figure = draft.figures().get(column.id());
            Stat stat = game.givenStat(column.id());
            if (figure == null || figure.datum().isBlank()) {
                continue;
            }
            try {
                if (stat != null) {
                    take(stat, column, figure);
                } else if (!game.ignoredStats().contains(column)) {
                    placeless.add(PartyColumns.heading(column));
                }
            } catch (Refusal refusal) {
                faults.addAll(refusal.at(figure.datum().place()).faults());
            }
        }
        Listing.refuseAny(faults);
    }

    private void take(Stat stat, Stat column, Draft.Figure figure) {
        String typed = stat.equals(Stat.HP)
                ? Numerals.maximum(figure.datum().text())
                : figure.datum().text();
        String number = stat.equals(Stat.SPEED)
                ? WalkingSpeed.in(typed).map(String::valueOf).orElseGet(() -> Numerals.whole(typed))
                : Numerals.whole(stat.dice().isEmpty() ? typed : withoutCount(typed));
        boolean score = column.kind() == Stat.Category.SCORE;
        if (score && !stat.isAdded() && number.matches("-\\d+|\\+[0-5]")) {
            throw new Refusal(
                    Refusal.quote(typed) + " looks like a modifier.", "Give the " + stat.label() + " score, like 13.");
        }
        int value = parse(stat, number);
        String working = figure.working();
        if (score && stat.isAdded() && value > HIGHEST_MODIFIER && !number.startsWith("+")) {
            // This game keeps the modifier alone.
            working = "the modifier for a score of " + value;
            value = Ability.modifier(value);
        }
        Integer other = stats.put(stat, value);
        if (other != null && other != value) {
            throw new Refusal(
                    "This gives " + stat.say(value) + ", but another column gives " + stat.say(other) + ".",
                    "Keep one.");
        }
        workings.put(stat, working);
    }

    /** A file has no options, so a refusal names the figure by its label alone. */
    private static int parse(Stat stat, String number) {
        try {
            return stat.parse(number);
        } catch (Refusal refusal) {
            throw refusal.map(fault -> new Fault(
                    fault.places(),
                    "",
                    0,
                    Message.of(fault.cause().inForm(name -> English.capital(stat.label()))),
                    fault.mends()));
        }
    }

    /** The die in "3d10". */
    private static String withoutCount(String dice) {
        return dice.replaceFirst("(?i)^\\d{1,3} ?d", "d");
    }

    List<String> options() {
        return stats.entrySet().stream()
                .map(stat -> "--" + stat.getKey().id() + " " + stat.getValue())
                .toList();
    }

    List<String> phrases() {
        return stats.entrySet().stream()
                .map(stat -> stat.getKey().say(stat.getValue()))
                .toList();
    }

    /** Those that the file gives, or for someone known those that change. */
    List<Preview.Value> values(@Nullable Sheet known, Sheet sheet) {
        return sheet.game().stats().stream()
                .filter(stat -> known == null
                        ? stats.containsKey(stat)
                        : !shown(stat, known).equals(shown(stat, sheet)))
                .map(stat -> new Preview.Value(
                        English.capital(stat.label()),
                        known == null ? "" : shown(stat, known),
                        shown(stat, sheet),
                        workings.getOrDefault(stat, "")))
                .toList();
    }

    private static String shown(Stat stat, Sheet sheet) {
        return !sheet.stats().has(stat) ? "none" : stat.write(sheet.stats().get(stat));
    }

    List<String> remarks(@Nullable Sheet known, Sheet sheet) {
        List<String> remarks = new ArrayList<>();
        String unsaid = sheet.game().stats().stream()
                .filter(stat -> sheet.stats().has(stat) && !stats.containsKey(stat))
                .filter(stat -> known == null
                        || known.stats().get(stat) != sheet.stats().get(stat))
                .map(stat -> stat.say(sheet.stats().get(stat)))
                .collect(Collectors.joining(", "));
        if (!unsaid.isEmpty()) {
            remarks.add((known == null ? "Defaulted: " : "Moved with the new scores: ") + unsaid + ".");
        }
        if (!placeless.isEmpty()) {
            remarks.add(notOnSheet(sheet.game(), placeless));
        }
        return remarks;
    }

    static String notOnSheet(GameSystem game, List<String> headings) {
        return "Not on a " + game.title() + " sheet: " + Listing.of(headings) + ".";
    }
}
