package peril.app.web.hazards;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.homebrew.OwnPack;
import peril.app.views.format.Json;
import peril.app.web.http.FormData;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.PackWriter;
import peril.pack.Packs;
import peril.pack.kinds.HazardKind;
import peril.pack.yaml.Field;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * A filled form for a homebrew hazard, which has been checked against the packs in use.
 *
 * @param edited the hazard that it takes the place of; null for a new one
 * @param text the pack that holds it alone
 * @param rulebook with it in use
 */
record HazardDraft(String id, @Nullable Hazard edited, Map<String, Object> keys, String text, Rulebook rulebook) {
    /** Refuses beside the field at fault. */
    static HazardDraft of(FormData form, Rulebook rulebook) {
        Hazard edited = edited(form, rulebook);
        String id = id(form.get("name"), edited, rulebook);
        Map<String, Object> keys = keys(form);
        try {
            return checked(form, id, edited, keys, rulebook);
        } catch (Refusal neededElsewhere) {
            if (edited == null || edited.id().equals(id)) {
                throw neededElsewhere;
            }
            // Another pack refers to it by its old name, so keep that as an alias.
            return checked(form, id, edited, withAlias(keys, edited.id()), rulebook);
        }
    }

    private static HazardDraft checked(
            FormData form, String id, @Nullable Hazard edited, Map<String, Object> keys, Rulebook rulebook) {
        String text = OwnPack.text(id, keys);
        try {
            Rulebook tried = edited == null
                    ? Packs.add(rulebook, file(id), text)
                    : Packs.replace(rulebook, edited.card().pack(), file(id), text);
            return new HazardDraft(id, edited, keys, text, tried);
        } catch (Refusal refusal) {
            throw new DraftFault(form, file(id), text).of(refusal);
        }
    }

    /** Whether the form is for a hazard that is no longer there. */
    static boolean isGone(FormData form, Rulebook rulebook) {
        String id = Rulebook.id(form.get("edit"));
        return form.has("edit")
                && !rulebook.hazards().containsKey(rulebook.aliases().getOrDefault(id, id));
    }

    static @Nullable Hazard edited(FormData form, Rulebook rulebook) {
        if (isGone(form, rulebook)) {
            throw new Refusal(
                    "That hazard was renamed or deleted after this form opened.",
                    "Reload the page, which keeps what you changed.");
        }
        Hazard hazard = form.has("edit") ? rulebook.hazard(form.get("edit")) : null;
        if (hazard != null && HazardKeys.stored(hazard, rulebook).isEmpty()) {
            throw new Refusal("That hazard has more to it than the form holds.", "Download its pack, and edit that.");
        }
        return hazard;
    }

    private static String id(String name, @Nullable Hazard edited, Rulebook rulebook) {
        String id = PackWriter.id(name);
        if (id.isEmpty()) {
            throw new Refusal("The hazard has no name.", "Give it one, like Glow Rot.").about("name");
        }
        if (edited != null
                && (id.equals(edited.id()) || name.equals(edited.card().name()))) {
            return edited.id();
        }
        String meant = rulebook.aliases().getOrDefault(id, id);
        for (Hazard other : rulebook.hazards().values()) {
            if (!other.equals(edited)
                    && (other.id().equals(meant)
                            || PackWriter.id(other.card().name()).equals(id))) {
                throw new Refusal("That name is in use, for " + other.card().name() + ".", "Give this one another.")
                        .about("name");
            }
        }
        if (rulebook.packs().stream().anyMatch(pack -> pack.name().equals(OwnPack.name(id)))) {
            throw new Refusal("That name is in use, for a pack.", "Give this one another.").about("name");
        }
        return id;
    }

    private static Map<String, Object> keys(FormData form) {
        HazardKind kind = HazardKind.parse(form.get("kind"));
        Map<String, Object> keys = Json.object("kind", UserText.word(kind), "name", "");
        boolean saveIsOptional =
                kind.fields().stream().anyMatch(field -> field.name().equals("dc") && !field.required());
        for (Field field : HazardKeys.of(kind)) {
            // A DC alone is enough: the save is then the one that its empty field shows.
            boolean implied = field.name().equals("save") && !form.has("save") && form.has("dc") && saveIsOptional;
            String typed = implied ? field.value() : form.get(field.name());
            if (field.parts().isEmpty()) {
                keys.put(field.name(), value(field, field.name(), 0, typed));
            } else {
                List<Map<String, Object>> rows = group(form, field);
                keys.put(field.name(), field.type() == Field.Type.GROUP && !rows.isEmpty() ? rows.get(0) : rows);
            }
        }
        return keys;
    }

    private static List<Map<String, Object>> group(FormData form, Field group) {
        List<Map<String, String>> typed = rows(form, group);
        List<Map<String, Object>> rows = new ArrayList<>();
        for (Map<String, String> row : typed) {
            if (group.required() || row.values().stream().anyMatch(value -> !value.isEmpty())) {
                Map<String, Object> keys = new LinkedHashMap<>();
                for (Field part : group.parts()) {
                    String name = group.name() + "." + part.name();
                    keys.put(part.name(), value(part, name, rows.size(), row.getOrDefault(part.name(), "")));
                }
                rows.add(keys);
            }
        }
        return rows;
    }

    /** What is typed in each row of a group, by key. */
    static List<Map<String, String>> rows(FormData form, Field group) {
        List<Map<String, String>> rows = new ArrayList<>();
        for (Field part : group.parts()) {
            List<String> column = form.all(group.name() + "." + part.name());
            for (int row = 0; row < column.size(); row++) {
                if (row == rows.size()) {
                    rows.add(new HashMap<>());
                }
                rows.get(row).put(part.name(), column.get(row));
            }
        }
        return rows;
    }

    private static Object value(Field field, String name, int row, String typed) {
        if (field.required() && typed.isEmpty()) {
            throw new Refusal("This is needed.", "Fill it in, like " + HazardKeys.usual(field) + ".")
                    .inField(name, row);
        }
        return field.type() == Field.Type.WORDS ? List.of(typed.split(",", -1)) : typed;
    }

    static Map<String, Object> withAlias(Map<String, Object> keys, String alias) {
        Map<String, Object> more = new LinkedHashMap<>(keys);
        Stream<?> others = keys.get(HazardKeys.ALIASES) instanceof List<?> list ? list.stream() : Stream.empty();
        more.put(
                HazardKeys.ALIASES,
                Stream.concat(others, Stream.of(alias)).distinct().toList());
        return more;
    }

    static String file(String id) {
        return OwnPack.name(id) + ".yaml";
    }

    Hazard hazard() {
        return rulebook.hazard(id);
    }
}
