package peril.app.imports.games.fifth;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Sum;
import peril.app.imports.foundry.Actor;
import peril.app.imports.foundry.Formula;
import peril.files.Json;

/** The changes that a dnd5e actor's effects and items make to the stored values. */
final class ActiveEffects {
    /** In the order of their numbers, which is also the order in which Foundry applies them. */
    private static final List<String> MODES = List.of("custom", "multiply", "add", "downgrade", "upgrade", "override");

    private static final Pattern BEARING = Pattern.compile(
            "abilities\\.\\w+\\.(value|proficient|bonuses\\.save|save\\..*)|bonuses\\.abilities\\.save|attributes\\.hp\\..*|traits\\.d[rivm]\\..*"
                    + "|attributes\\.movement\\.(speeds\\.)?walk|rolls\\.ability\\.save\\..*|save|d20|flags\\..*(advantage|Advantage).*save.*|flags\\.dnd5e\\.halflingLucky");

    private static final String SUBTRACT = "subtract";

    /** Since dnd5e 6, a change of this type names a kind of roll, such as "save", in place of a path. */
    private static final String ROLL_BONUS = "dnd5e.bonus";

    /** The caveat says why it does not always apply, and is empty if it does. */
    private record Change(String source, String path, String mode, boolean negated, String value, String caveat) {}

    private final List<Change> changes = new ArrayList<>();
    private final Set<Change> used = new HashSet<>();
    private final Set<String> sources = new HashSet<>();
    private final Draft draft;

    ActiveEffects(Actor actor, Draft draft) {
        this.draft = draft;
        EffectsInForce.of(actor).forEach(this::add);
        changes.sort(Comparator.comparing(change -> MODES.indexOf(change.mode())));
    }

    static boolean isInUse(Actor.Item item) {
        boolean spent = item.is("consumable")
                && !item.system().first("type.value", "consumableType").text().matches("rod|trinket|wand");
        boolean unattuned = item.at("attunement").is("1")
                || (item.at("attunement").is("required") && !item.at("attuned").isTrue());
        return (spent || !item.at("equipped").is("false")) && !unattuned;
    }

    private void add(EffectsInForce.Acting acting) {
        Effect effect = acting.effect();
        for (Json change : effect.changes()) {
            int number = change.at("mode").isNumber() ? change.at("mode").whole() : -1;
            String mode = number >= 0 && number < MODES.size()
                    ? MODES.get(number)
                    : change.first("type", "mode").text();
            String path = Effect.path(change);
            String value = change.at("value").text();
            String caveat = !effect.isLasting() ? " (temporary)" : effect.isConditional(change) ? " (conditional)" : "";
            if (acting.paths().contains(path)) {
                changes.add(new Change(
                        acting.source(),
                        path,
                        mode.equals(SUBTRACT) || mode.equals(ROLL_BONUS) ? "add" : mode,
                        mode.equals(SUBTRACT),
                        value,
                        caveat));
            }
            sources.add(acting.source());
        }
    }

    boolean comeFrom(String source) {
        return sources.contains(source);
    }

    private List<Change> at(String path) {
        return changes.stream()
                .filter(change -> change.caveat().isEmpty() && change.path().equals(path))
                .toList();
    }

    /** A stored number after every lasting change to it. */
    Sum applied(String path, Sum stored, Map<String, Integer> references) {
        Sum sum = stored;
        for (Change change : at(path)) {
            Optional<Integer> read = Formula.value(change.value(), references);
            if (read.isPresent() && MODES.indexOf(change.mode()) >= MODES.indexOf("add")) {
                int value = change.negated() ? -read.get() : read.get();
                used.add(change);
                sum = switch (change.mode()) {
                    case "add" -> sum.plus(value, change.source());
                    case "upgrade" -> value > sum.value() ? Sum.of(value, change.source()) : sum;
                    case "downgrade" -> value < sum.value() ? Sum.of(value, change.source()) : sum;
                    default -> Sum.of(value, change.source());
                };
            }
        }
        return sum;
    }

    /** A stored list after every lasting change to it. A minus sign takes an entry out. */
    List<String> applied(String path, List<String> stored) {
        Set<String> list = new LinkedHashSet<>(stored);
        for (Change change : at(path)) {
            used.add(change);
            if (change.mode().equals("override")) {
                list.clear();
            }
            for (String entry : change.value().replaceAll("[\"\\[\\]]", "").split("[,;] ?", -1)) {
                if (entry.startsWith("-") || change.negated()) {
                    list.remove(entry.replaceFirst("^-", ""));
                } else if (!entry.isEmpty()) {
                    list.add(entry);
                }
            }
        }
        return List.copyOf(list);
    }

    /** The highest of a stored share of the proficiency bonus and any that a lasting change gives, up to 2. */
    double highest(String path, double stored) {
        double highest = stored;
        for (Change change : at(path)) {
            if (change.value().matches("0?\\.5|[012]")
                    && !change.negated()
                    && change.mode().matches("add|upgrade|override")) {
                used.add(change);
                highest = Math.max(highest, Double.parseDouble(change.value()));
            }
        }
        return Math.min(highest, 2);
    }

    boolean sets(String path) {
        return at(path).stream().anyMatch(change -> !change.value().matches("0|false|"));
    }

    /** Names the effects that bear on hazards, but are passing or could not be worked out. */
    void nameUnused() {
        changes.stream()
                .filter(change ->
                        !used.contains(change) && BEARING.matcher(change.path()).matches())
                .forEach(change -> draft.uncounted(change.source() + change.caveat()));
    }
}
