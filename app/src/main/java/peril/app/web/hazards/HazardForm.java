package peril.app.web.hazards;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.creature.GameSystem;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.pack.PackWriter;
import peril.pack.kinds.HazardKind;
import peril.pack.yaml.Field;
import peril.text.Refusal;

/**
 * The form for a homebrew hazard, made from the keys of its kind. A field holds what the address says, or else what
 * the hazard being edited has, or else an example.
 *
 * @param edited the id of the hazard being edited; empty for a new one
 * @param version that of its pack; empty for a new one
 * @param notice why the form is not the one that was asked for; usually empty
 * @param rare fields that have defaults and are not filled in, which are kept folded away
 */
record HazardForm(
        String edited,
        String version,
        String notice,
        HazardKind kind,
        List<HazardKind> kinds,
        List<Input> card,
        List<Input> inputs,
        List<Group> groups,
        List<Input> rare) {
    /** Keys whose defaults would make a new form's hazard do nothing. */
    private static final Map<String, String> STARTERS =
            Map.of("doses.threshold", "25", "doses.damage", "1d6", "doses.rounds", "3", "stages.effect", "1d6");

    /** The other kinds are built round rules that only some games have, and are offered where the game's own rows use them. */
    private static final Set<HazardKind> IN_EVERY_GAME =
            Set.of(HazardKind.STRIKE, HazardKind.SURROUNDINGS, HazardKind.STAGED, HazardKind.ONGOING);

    private static final Set<String> USUAL = Set.of("routes", "save", "dc", "secondary", "onset", "frequency");

    /** These serve a pack's options and cases, which the form does not have. They are shown only if filled in. */
    private static final Set<String> FOR_PACK_FILES = Set.of("dc-plus", "severity");

    /** A key that holds keys of its own: one row of them, or any number. */
    record Group(Field field, List<List<Input>> rows) {}

    /** After a renaming, Back leads to the old id with the new name. The form then edits the hazard of that name. */
    static HazardForm of(FormData query, Catalog catalog) {
        if (!HazardDraft.isGone(query, catalog.rulebook())) {
            return of(query, catalog, "");
        }
        String gone = Refusal.quote(query.get("edit")) + " was renamed or deleted";
        return Optional.ofNullable(catalog.rulebook().hazards().get(PackWriter.id(query.get("name"))))
                .filter(named -> HazardKeys.stored(named, catalog.rulebook()).isPresent())
                .map(named -> of(
                        query.with("edit", named.id()),
                        catalog,
                        gone + ". This form edits " + named.card().name() + "."))
                .orElseGet(() -> of(query.with("edit", ""), catalog, gone + ", so this form makes a new hazard."));
    }

    private static HazardForm of(FormData query, Catalog catalog, String notice) {
        Rulebook rulebook = catalog.rulebook();
        GameSystem game = catalog.games().get(0);
        Map<String, String> usual = game.usualHazard();
        HazardKind usualKind = HazardKind.parse(Objects.requireNonNull(usual.get("kind")));
        Set<HazardKind> own = catalog.kinds();
        Hazard edited = HazardDraft.edited(query, rulebook);
        Map<Object, Object> stored = new HashMap<>();
        if (edited != null) {
            stored.put("name", edited.card().name());
            HazardKeys.stored(edited, rulebook).ifPresent(stored::putAll);
        }
        HazardKind kind = query.has("kind")
                ? HazardKind.parse(query.get("kind"))
                : edited == null ? usualKind : HazardKind.parse(edited.kind());
        boolean examples = edited == null || HazardKind.parse(edited.kind()) != kind;
        Map<String, String> starters = new HashMap<>(STARTERS);
        if (game.hasAbilityHarm()) {
            starters.put("stages.effect", "1d4 Con");
        }
        if (kind == usualKind) {
            starters.putAll(usual);
        }
        starters.computeIfPresent("save", (key, save) -> catalog.save(save));
        stored.putIfAbsent("causes", anyDisease(rulebook));
        List<Input> card = new ArrayList<>();
        List<Input> inputs = new ArrayList<>();
        List<Group> groups = new ArrayList<>();
        List<Input> rare = new ArrayList<>();
        for (Field field : HazardKeys.of(kind)) {
            Object value = stored.get(field.name());
            if (!field.parts().isEmpty()) {
                groups.add(group(field, value, query, starters));
                continue;
            }
            Input input = input("", field, value, examples, starters).keeping(query);
            if (field.name().equals("save")) {
                input = input.otherwise(catalog.save(HazardKeys.usual(field)));
            }
            if (HazardKeys.OF_THE_CARD.contains(field.name())) {
                card.add(input);
            } else if (field.required()
                    || USUAL.contains(field.name())
                    || (kind == HazardKind.ONGOING && Set.of("success", "cure").contains(field.name()))
                    || (kind == HazardKind.ACTION
                            && Set.of("on-hit", "success", "repeat").contains(field.name()))
                    || !input.value().isEmpty()) {
                inputs.add(input);
            } else if (!FOR_PACK_FILES.contains(field.name())) {
                rare.add(input);
            }
        }
        inputs.sort(Comparator.comparing(input -> !Set.of("save", "dc").contains(input.name())));
        return new HazardForm(
                edited == null ? "" : edited.id(),
                edited == null ? "" : PackVersion.of(edited.card().pack(), rulebook),
                notice,
                kind,
                Stream.of(HazardKind.values())
                        .filter(each -> own.contains(each) || each == kind || IN_EVERY_GAME.contains(each))
                        .toList(),
                card,
                inputs,
                groups,
                rare);
    }

    private static String anyDisease(Rulebook rulebook) {
        return rulebook.hazards().values().stream()
                .filter(hazard -> HazardKind.parse(hazard.kind()) == HazardKind.DISEASE)
                .map(Hazard::id)
                .findFirst()
                .orElse("");
    }

    private static Group group(Field field, @Nullable Object value, FormData query, Map<String, String> starters) {
        List<? extends Map<String, String>> typed = HazardDraft.rows(query, field);
        List<?> items = !typed.isEmpty()
                ? typed
                : value instanceof List<?> list ? list : List.of(value == null ? Map.of() : value);
        return new Group(
                field,
                items.stream()
                        .map(item -> (Map<?, ?>) item)
                        .map(item -> field.parts().stream()
                                .map(part -> input(
                                        field.name() + ".",
                                        part,
                                        item.get(part.name()),
                                        item.isEmpty() && field.required(),
                                        starters))
                                .toList())
                        .toList());
    }

    private static Input input(
            String prefix, Field field, @Nullable Object value, boolean example, Map<String, String> starters) {
        String name = prefix + field.name();
        String label = HazardKeys.label(field.name());
        Input input = field.type() == Field.Type.YES_OR_NO
                ? Input.select(name, label, List.of("", field.value().equals("yes") ? "no" : "yes"))
                : Input.text(name, label, List.of());
        String usual = HazardKeys.usual(field);
        String starter = example ? starters.getOrDefault(name, field.required() ? usual : "") : "";
        String fallback = field.required() ? "" : field.name().equals("dc") ? "no save" : usual;
        return input.with(value == null ? starter : typed(value))
                .otherwise(fallback)
                .hinting(HazardKeys.hint(field));
    }

    private static String typed(Object value) {
        if (value instanceof List<?> words) {
            return words.stream().map(String::valueOf).collect(Collectors.joining(", "));
        }
        return value instanceof Boolean flag ? flag ? "yes" : "no" : value.toString();
    }
}
