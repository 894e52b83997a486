package peril.app.views.cards;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.hazard.Hazard;
import peril.hazard.Mechanism;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.text.UserText;

/** Finds hazards by any word on their cards. */
public final class HazardSearch {
    private HazardSearch() {}

    /** The hazards that match every one of these words. A plural finds its singular, and an alias its condition. */
    public static List<Hazard> find(Catalog catalog, String typed) {
        Rulebook rulebook = catalog.rulebook();
        List<List<String>> words = Stream.of(UserText.key(typed).split("[ ,]+", -1))
                .map(word -> spellings(word, rulebook))
                .toList();
        Map<String, String> aliases = new HashMap<>();
        rulebook.aliases().forEach((alias, id) -> aliases.merge(id, alias, (first, next) -> first + " " + next));
        return catalog.hazards().stream()
                .filter(any -> catalog.rows(any).stream().anyMatch(hazard -> {
                    String text = description(hazard) + " " + aliases.getOrDefault(hazard.id(), "");
                    // Working out the figures is most of the cost, so the words are tried without them first.
                    return holdsAll(text, words) || holdsAll(text + " " + figures(hazard), words);
                }))
                .toList();
    }

    private static List<String> spellings(String word, Rulebook rulebook) {
        return List.of(
                word,
                word.replaceFirst("(?<=\\p{L}{2}[\\p{L}&&[^s]])s$", ""),
                word.replaceFirst("(?<=s|x|ch|sh)es$", ""),
                rulebook.conditionAliases().getOrDefault(word, word));
    }

    private static boolean holdsAll(String text, List<List<String>> words) {
        String key = UserText.key(text);
        return words.stream().allMatch(spellings -> spellings.stream().anyMatch(key::contains));
    }

    private static String description(Hazard hazard) {
        Hazard.Card card = hazard.card();
        return String.join(
                " ",
                hazard.id(),
                hazard.kind(),
                card.category(),
                card.pack(),
                card.name(),
                card.text(),
                card.symptoms());
    }

    /** Routes, saves, damage and conditions, with every choice of options that the card shows. */
    private static String figures(Hazard hazard) {
        return hazard.card().examples().stream()
                .flatMap(options -> hazard.with(options).figures().stream())
                .map(Mechanism.Figure::value)
                .collect(Collectors.joining(" "));
    }
}
