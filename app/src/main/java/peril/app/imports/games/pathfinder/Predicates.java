package peril.app.imports.games.pathfinder;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import peril.app.imports.foundry.Actor;
import peril.app.imports.foundry.Formula;
import peril.files.Json;
import peril.text.UserText;

/** Judges the conditions on a pf2e rule. What the sheet does not settle, such as "against poison", is neither true nor false. */
final class Predicates {
    /** In rising order, so that "and" is the least of its parts and "or" the greatest. */
    enum Truth {
        NEVER,
        SOMETIMES,
        ALWAYS;

        static Truth of(boolean known) {
            return known ? ALWAYS : NEVER;
        }

        Truth not() {
            return this == SOMETIMES ? this : of(this == NEVER);
        }
    }

    private static final Pattern SETTLED = Pattern.compile("(class|feat|feature|heritage|ancestry|level):[^:]+");

    private final Set<String> facts = new HashSet<>();
    private final int level;

    Predicates(Actor actor, int level) {
        this.level = level;
        facts.add("level:" + level);
        for (Actor.Item item : actor.items()) {
            String slug = item.at("slug").exists()
                    ? item.at("slug").text()
                    : UserText.key(item.name())
                            .replace("'", "")
                            .replaceAll("[^a-z0-9]+", " ")
                            .strip()
                            .replace(' ', '-');
            facts.add(item.json().at("type").text() + ":" + slug);
            if (item.is("feat")) {
                facts.add("feature:" + slug);
            }
        }
    }

    Truth judge(Json predicate) {
        if (predicate.isList() || !predicate.exists()) {
            return all(predicate.each());
        }
        if (predicate.isObject()) {
            return predicate.each().stream()
                    .map(this::operation)
                    .min(Truth::compareTo)
                    .orElse(Truth.ALWAYS);
        }
        String fact = predicate.text().replaceFirst("^self:", "");
        return SETTLED.matcher(fact).matches() ? Truth.of(facts.contains(fact)) : Truth.SOMETIMES;
    }

    private Truth operation(Json operation) {
        List<Json> parts = operation.isList() ? operation.each() : List.of(operation);
        return switch (operation.key()) {
            case "all", "and" -> all(parts);
            case "any", "or" -> parts.isEmpty() ? Truth.ALWAYS : any(parts);
            case "not", "nor" -> any(parts).not();
            case "nand" -> all(parts).not();
            case "gte", "gt", "lte", "lt" ->
                parts.size() == 2 && parts.get(0).is("self:level")
                        ? Formula.value(
                                        operation.key() + "(" + level + ","
                                                + parts.get(1).text() + ")",
                                        Map.of())
                                .map(result -> Truth.of(result == 1))
                                .orElse(Truth.SOMETIMES)
                        : Truth.SOMETIMES;
            default -> Truth.SOMETIMES;
        };
    }

    private Truth all(List<Json> parts) {
        return parts.stream().map(this::judge).min(Truth::compareTo).orElse(Truth.ALWAYS);
    }

    private Truth any(List<Json> parts) {
        return parts.stream().map(this::judge).max(Truth::compareTo).orElse(Truth.NEVER);
    }
}
