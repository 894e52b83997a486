package peril.app.imports.games.fifth;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import peril.files.Json;

/** The modifiers that are in force on a D&amp;D Beyond character. The file also lists many that are not. */
final class BeyondModifiers {
    /** A bonus for each level counts for so many levels. */
    record Modifier(Json json, String source, int levels) {
        boolean is(String type) {
            return json.at("type").is(type);
        }

        String subject() {
            return json.at("subType").text();
        }

        /** When it applies; empty if always. */
        String restriction() {
            return source.equals("Rage")
                    ? "while raging"
                    : json.at("restriction").text();
        }
    }

    private record Feature(String name, int gained, int classLevel, boolean firstClass) {}

    private final List<Modifier> all = new ArrayList<>();

    BeyondModifiers(Json character, int level) {
        // From 2024 a background gives the ability increases, and those of an older species are void.
        boolean fromBackground = character.at("background.definition.grantedFeats").each().stream()
                .anyMatch(feat -> feat.at("name").text().contains("Ability Score"));
        add(character.at("modifiers.race"), "species", level);
        all.removeIf(modifier ->
                fromBackground && modifier.is("bonus") && modifier.subject().endsWith("-score"));
        add(character.at("modifiers.background"), "background", level);
        Map<String, String> feats = new HashMap<>();
        character
                .at("feats")
                .each()
                .forEach(feat -> feats.put(
                        feat.at("definition.id").text(),
                        feat.at("definition.name").text()));
        for (Json json : character.at("modifiers.feat").each()) {
            all.add(new Modifier(json, feats.getOrDefault(json.at("componentId").text(), "feat"), level));
        }
        addClasses(character, level);
        character.at("inventory").each().stream()
                .filter(BeyondModifiers::isInUse)
                .forEach(item -> add(
                        item.at("definition.grantedModifiers"),
                        item.at("definition.name").text(),
                        level));
    }

    private void add(Json modifiers, String source, int levels) {
        modifiers.each().forEach(json -> all.add(new Modifier(json, source, levels)));
    }

    private void addClasses(Json character, int level) {
        Map<String, Feature> features = features(character);
        for (Json json : character.at("modifiers.class").each()) {
            Feature feature =
                    features.getOrDefault(json.at("componentId").text(), new Feature("class", 0, level, true));
            boolean laterClassSave = !feature.firstClass()
                    && feature.gained() == 1
                    && json.at("type").is("proficiency")
                    && json.at("subType").text().endsWith("saving-throws");
            if (feature.gained() <= feature.classLevel() && !laterClassSave) {
                all.add(new Modifier(json, feature.name(), feature.classLevel()));
            }
        }
    }

    /** Class features by id, and the options chosen under them. */
    private static Map<String, Feature> features(Json character) {
        Map<String, Feature> features = new HashMap<>();
        for (Json taken : character.at("classes").each()) {
            Stream.of("definition.classFeatures", "subclassDefinition.classFeatures", "classFeatures")
                    .flatMap(path -> taken.at(path).each().stream())
                    .map(feature -> feature.has("definition") ? feature.at("definition") : feature)
                    .forEach(feature -> features.put(
                            feature.at("id").text(),
                            new Feature(
                                    feature.at("name").text(),
                                    feature.at("requiredLevel").wholeOr(1),
                                    taken.at("level").whole(),
                                    !taken.at("isStartingClass").is("false"))));
        }
        for (Json option : character.at("options.class").each()) {
            Feature parent = features.get(option.at("componentId").text());
            if (parent != null) {
                features.putIfAbsent(option.at("definition.id").text(), parent);
            }
        }
        character
                .at("optionalClassFeatures")
                .each()
                .forEach(swap -> features.computeIfPresent(
                        swap.at("affectedClassFeatureId").text(),
                        (id, replaced) -> new Feature(replaced.name(), 1, 0, true)));
        return features;
    }

    private static boolean isInUse(Json item) {
        Json kind = item.at("definition");
        return !kind.at("isConsumable").isTrue()
                && (item.at("equipped").isTrue() || kind.at("canEquip").is("false"))
                && (item.at("isAttuned").isTrue() || !kind.at("canAttune").isTrue());
    }

    List<Modifier> of(String type, Predicate<String> subject) {
        return all.stream()
                .filter(modifier -> modifier.is(type) && subject.test(modifier.subject()))
                .toList();
    }

    List<Modifier> of(String type, String... subjects) {
        return of(type, List.of(subjects)::contains);
    }
}
