package peril.app.web.hazards;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import peril.app.homebrew.OwnPack;
import peril.app.web.http.Html;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.kinds.Format;
import peril.pack.kinds.HazardKind;
import peril.pack.yaml.Field;

/** The keys of a pack as the form for a new hazard has them: which, and under what labels. */
final class HazardKeys {
    static final Set<String> OF_THE_CARD = Set.of("name", "text", "symptoms");
    static final String ALIASES = "aliases";

    private static final Map<String, String> LABELS = Map.ofEntries(
            Map.entry("text", "Description"),
            Map.entry(ALIASES, "Other names"),
            Map.entry("initial", "Initial effect"),
            Map.entry("secondary", "Secondary effect"),
            Map.entry("dc-plus", "Added to the DC"),
            Map.entry("dc-rises", "Rise in DC"),
            Map.entry("cure", "Successes to cure"),
            Map.entry("gorging", "Eased by eating"),
            Map.entry("hit", "Can be massive"),
            Map.entry("success", "On a success"),
            Map.entry("at-once", "First roll at once"),
            Map.entry("grace-per-con", "Grace per Con"),
            Map.entry("late", "First roll late by"),
            Map.entry("success-ends", "A success ends it"),
            Map.entry("until-success", "Until a success"),
            Map.entry("longest", "Longest time"),
            Map.entry("down", "Stages down"),
            Map.entry("up", "Stages up"),
            Map.entry("columns", "Lengths of stay"));

    /** Where a pack's own help speaks of its keys. */
    private static final Map<String, String> HINTS = Map.of(
            "dc", "What a save must reach.",
            "protection", "The word for what keeps it out, if gear or a trait does.");

    private HazardKeys() {}

    static List<Field> of(HazardKind kind) {
        return Stream.concat(
                        kind.fields().stream(),
                        Format.HAZARD.stream()
                                .filter(field -> OF_THE_CARD.contains(field.name())
                                        || field.name().equals(ALIASES)))
                .toList();
    }

    /** The keys of a stored hazard, if the form has a place for every one. */
    static Optional<Map<?, ?>> stored(Hazard hazard, Rulebook rulebook) {
        Set<String> known = new HashSet<>(Set.of("kind"));
        of(HazardKind.parse(hazard.kind())).forEach(field -> known.add(field.name()));
        return OwnPack.keys(hazard, rulebook).filter(keys -> known.containsAll(keys.keySet()));
    }

    static String label(String key) {
        return LABELS.getOrDefault(key, Html.label(key));
    }

    static String hint(Field field) {
        return HINTS.getOrDefault(field.name(), field.help());
    }

    /** A key's default or example, as it is typed in a form. */
    static String usual(Field field) {
        return field.value().replaceAll("^\\[|]$", "");
    }
}
