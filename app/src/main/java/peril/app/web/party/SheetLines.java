package peril.app.web.party;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.web.forms.Input;
import peril.app.web.forms.ModifierFields;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.FormData;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.creature.stats.Track;
import peril.games.Games;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.UserText;
import peril.world.World;

/** The commands that a sheet's form stands for. Only what the GM changed is sent, so the rest may move on meanwhile. */
final class SheetLines {
    /** Ticked to keep a corrected score from moving the numbers that rest on it. */
    static final String KEEP = "keep";

    private SheetLines() {}

    static String add(FormData form, World world) {
        SheetForm blank = SheetForm.blank(form, world);
        ModifierFields.refuseScores(SheetForm.game(form, world), form::get);
        List<String> words = new ArrayList<>(List.of("add", name(form)));
        if (!form.has(SheetForm.FULL_HP)) {
            throw VerbForm.needed(SheetForm.FULL_HP, "Full HP");
        }
        for (SheetFields.Field field : blank.fields()) {
            Input input = field.input();
            if (form.has(input.name())) {
                words.addAll(List.of(input.name(), value(input, form)));
            }
        }
        for (SheetForm.Kit kit : blank.kit()) {
            if (form.has(kit.option())) {
                words.addAll(List.of(kit.option(), String.join(",", form.all(kit.option()))));
            }
        }
        GameSystem game = SheetForm.game(form, world);
        if (!game.equals(Games.usual(world.rules()))) {
            words.addAll(List.of(SheetForm.GAME, game.id()));
        }
        return line(words);
    }

    /** None if nothing was changed. */
    static List<String> edit(Creature creature, FormData form, World world) {
        SheetForm now = SheetForm.filled(creature, world);
        ModifierFields.refuseScores(creature.sheet().game(), form::get);
        List<String> options = new ArrayList<>();
        for (SheetFields.Field field : now.fields()) {
            Input input = field.input();
            boolean kept = form.has(KEEP) && field.section() == SheetFields.Section.STATS && form.has(input.name());
            boolean isOption = field.section() != SheetFields.Section.LEVELS
                    && !input.name().equals(SheetForm.GROUP);
            if (isOption && (kept || isChanged(input.name(), form))) {
                options.addAll(List.of(input.name(), value(input, form)));
            }
        }
        for (SheetForm.Kit kit : now.kit()) {
            Set<String> held = held(kit, form);
            if (!held.equals(Set.copyOf(kit.held()))) {
                options.addAll(List.of(kit.option(), held.isEmpty() ? "none" : String.join(",", held)));
            }
        }
        List<String> lines = new ArrayList<>();
        if (!options.isEmpty()) {
            lines.add(line(List.of("set", creature.name())) + " " + line(options));
        }
        for (Track track : creature.sheet().game().levels()) {
            if (isChanged(track.id(), form)) {
                int level = form.read(
                        track.id(), typed -> UserText.whole(typed, English.capital(track.label()), 0, track.most()));
                lines.add(line(List.of("condition", creature.name(), track.id() + " " + level)));
            }
        }
        if (isChanged(SheetForm.GROUP, form)) {
            lines.add(line(List.of(
                    "move",
                    creature.name(),
                    form.has(SheetForm.GROUP) ? VerbForm.value(form, SheetForm.GROUP) : Sheet.PARTY)));
        }
        if (isChanged(SheetForm.NAME, form)) {
            lines.add(line(List.of("rename", creature.name(), name(form))));
        }
        return lines;
    }

    static boolean isChanged(String field, FormData form) {
        return !form.get(field).equals(form.get(SheetForm.was(field)));
    }

    /** What is held now, with what the GM ticked and without what they unticked. */
    private static Set<String> held(SheetForm.Kit kit, FormData form) {
        List<String> before = form.all(SheetForm.was(kit.option()));
        List<String> after = form.all(kit.option());
        Set<String> held = new LinkedHashSet<>(kit.held());
        held.removeIf(id -> before.contains(id) && !after.contains(id));
        after.stream().filter(id -> !before.contains(id)).forEach(held::add);
        return held;
    }

    private static String name(FormData form) {
        if (!form.has(SheetForm.NAME)) {
            throw VerbForm.needed(SheetForm.NAME, "A name");
        }
        return VerbForm.value(form, SheetForm.NAME);
    }

    /** The command that takes it checks its bounds, and refuses it in the field's name. */
    private static String value(Input input, FormData form) {
        if (!form.has(input.name()) && input.control() == Input.Control.TEXT) {
            return input.placeholder();
        }
        if (!form.has(input.name())) {
            throw VerbForm.needed(input.name(), input.label());
        }
        return VerbForm.value(form, input.name());
    }

    private static String line(List<String> words) {
        return words.stream().map(Words::quote).collect(Collectors.joining(" "));
    }
}
