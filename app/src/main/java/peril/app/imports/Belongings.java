package peril.app.imports;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import peril.app.imports.document.Datum;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.creature.Sheet;
import peril.hazard.Rulebook;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/** A draft's gear, traits, appetite and defenses, as options; and the words among them that no pack knows. */
final class Belongings {
    static final String NONE = "none";

    private final List<String> options = new ArrayList<>();
    private final List<String> unknown = new ArrayList<>();
    private final List<String> uncounted = new ArrayList<>();

    Belongings(Draft draft, GameSystem game, @Nullable Sheet known, Rulebook rulebook) {
        List<Gear> held = known == null ? List.of() : known.gear();
        Set<Gear> gear = new LinkedHashSet<>(held);
        draft.belongings().forEach((word, has) -> {
            Gear thing = rulebook.gear().get(Rulebook.id(word));
            if (thing == null && has) {
                unknown.add(Refusal.quote(word));
            } else if (thing != null && has) {
                gear.add(thing);
            } else {
                gear.remove(thing);
            }
        });
        if (!gear.equals(Set.copyOf(held))) {
            options.add("--gear " + Words.quote(list(List.copyOf(gear), false)));
            options.add("--trait " + Words.quote(list(List.copyOf(gear), true)));
        }
        for (String option : Draft.APPETITES) {
            Draft.Figure figure = draft.figures().get(option);
            if (figure != null && !figure.datum().isBlank()) {
                options.add(appetite(option, figure.datum(), rulebook));
            }
        }
        World empty = World.fresh(rulebook);
        draft.defenses().entries().forEach((defense, entries) -> {
            List<String> taken = entries.stream()
                    .filter(entry -> isTaken(defense, entry, game, empty))
                    .toList();
            if (!taken.isEmpty()
                    || (known != null && !known.defenses().phrases().isEmpty())) {
                options.add(option(defense, taken.isEmpty() ? NONE : String.join(",", taken)));
            }
        });
    }

    /** A spreadsheet may write a half as "1,5". A fault is laid at its own cell. */
    private static String appetite(String option, Datum cell, Rulebook rulebook) {
        String typed = "--" + option + " " + Words.quote(cell.text().replaceFirst("^(\\d+),([05]0?)$", "$1.$2"));
        try {
            World unused = Recruit.rehearse("add Anyone --hp 1 " + typed, World.fresh(rulebook));
            return typed;
        } catch (Refusal noAppetite) {
            throw new Refusal(
                            English.capital(option) + " cannot be " + Refusal.quote(cell.text()) + ".",
                            "Give the shares that they take each day, like 1, 3 or 0.5.")
                    .at(cell.place());
        }
    }

    private static String option(Defense defense, String list) {
        return "--" + UserText.word(defense) + " " + Words.quote(list);
    }

    /** Whether this game accepts the defense. Games differ, so it is found out by trying an {@code add} command. */
    private boolean isTaken(Defense defense, String entry, GameSystem game, World empty) {
        try {
            World unused =
                    Recruit.rehearse("add Anyone --hp 1 --system " + game.id() + " " + option(defense, entry), empty);
            return true;
        } catch (Refusal notInThisGame) {
            uncounted.add(defense.noun() + " to " + entry.replace(':', ' '));
            return false;
        }
    }

    /** The ids of the traits, or of the rest, as a command or a cell takes them. */
    static String list(List<Gear> gear, boolean traits) {
        StringJoiner ids = new StringJoiner(",").setEmptyValue(NONE);
        gear.stream().filter(thing -> thing.trait() == traits).forEach(thing -> ids.add(thing.id()));
        return ids.toString();
    }

    List<String> options() {
        return options;
    }

    List<String> unknown() {
        return unknown;
    }

    List<String> uncounted() {
        return uncounted;
    }
}
