package peril.pack.yaml;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import peril.text.Refusal;
import peril.text.Spelling;

/** What an author meant by a key that a pack does not have. */
final class UnknownKeys {
    /** Each key, with the words that books and other tools use for it. */
    private static final Map<String, List<String>> KNOWN_AS = Map.ofEntries(
            Map.entry("pack", List.of("name", "title", "id")),
            Map.entry("source", List.of("author", "book")),
            Map.entry("hazards", List.of("diseases", "poisons", "afflictions")),
            Map.entry("gear", List.of("items", "equipment")),
            Map.entry("kind", List.of("type", "mechanism")),
            Map.entry("text", List.of("description", "desc", "notes", "note")),
            Map.entry("routes", List.of("infection", "vector", "delivery", "transmission")),
            Map.entry("dc", List.of("difficulty", "fort", "fortitude")),
            Map.entry("incubation", List.of("onset")),
            Map.entry("initial", List.of("primary", "damage", "effect")),
            Map.entry("damage", List.of("effect")),
            Map.entry("effect", List.of("damage")),
            Map.entry("interval", List.of("frequency", "every", "duration")),
            Map.entry("rounds", List.of("duration")),
            Map.entry("burns", List.of("duration", "lasts")),
            Map.entry("radius", List.of("range")),
            Map.entry("longest", List.of("duration", "maximum-duration", "max-duration")),
            Map.entry("protects", List.of("protection", "immune", "immunity", "immunities")));

    private UnknownKeys() {}

    static Optional<String> meant(String stray, List<String> keys) {
        return Spelling.nearMiss(stray, keys)
                .or(() -> keys.stream()
                        .filter(key -> KNOWN_AS.getOrDefault(key, List.of()).contains(stray))
                        .findFirst())
                .or(() -> keys.stream()
                        .filter(key -> stray.startsWith(key + "-") || stray.endsWith("-" + key))
                        .findFirst());
    }

    static Refusal unknown(String stray, Node value, List<String> keys) {
        String unknown = "Unknown key " + Refusal.quote(stray) + ".";
        Optional<String> meant = meant(stray, keys);
        if (meant.isPresent()) {
            return new Refusal(unknown, "Did you mean " + meant.get() + "?");
        }
        return value.isBlank()
                ? new Refusal(
                        unknown,
                        "If it is the rest of the value before it, put quotes round the whole: between { and }, a comma ends a value.")
                : Spelling.unknown("key", stray, keys);
    }
}
