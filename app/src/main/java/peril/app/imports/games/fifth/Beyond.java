package peril.app.imports.games.fifth;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.app.imports.games.fifth.BeyondModifiers.Modifier;
import peril.files.Json;

/** D&amp;D Beyond's character JSON. */
final class Beyond {
    private static final Map<Defense, String> DEFENSES =
            Map.of(Defense.RESIST, "resistance", Defense.WEAK, "vulnerability", Defense.IMMUNE, "immunity");

    /** In the order of their ids, from 1. */
    static final List<String> CONDITIONS = List.of(
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious");

    private static final String DARKVISION = "2";
    private static final Map<String, String> ARMOR = Map.of("medium-armor", "2", "heavy-armor", "3");

    private Beyond() {}

    static boolean isOne(Json json) {
        return character(json).has("baseHitPoints") && character(json).has("stats");
    }

    private static Json character(Json json) {
        return json.has("baseHitPoints") ? json : json.first("data", "character");
    }

    static Draft read(String file, Json json) {
        Json character = character(json);
        return Draft.read(file, character.at("name").text(), FifthReader.GAME, draft -> fill(character, draft));
    }

    private static void fill(Json character, Draft draft) {
        Sum level = character.at("classes").each().stream()
                .map(taken -> Sum.of(
                        taken.at("level").whole(), taken.at("definition.name").text()))
                .reduce(Sum::plus)
                .orElseThrow(() -> character.at("classes").refuse("holds no class"));
        if (!character.at("modifiers").isObject()) {
            throw character.at("modifiers").refuse("is missing");
        }
        BeyondModifiers modifiers = new BeyondModifiers(character, level.value());
        BeyondTotals totals = new BeyondTotals(character, modifiers, level.value(), draft);
        Sum hp = totals.hitPoints();
        draft.put(Draft.HP, hp);
        draft.put(Draft.LEVEL, level);
        for (int ability = 0; ability < Scores.SHORT.size(); ability++) {
            draft.put(Scores.SHORT.get(ability), totals.score(ability));
            draft.put(Scores.SHORT.get(ability) + "-save", totals.save(ability));
        }
        Draft.SKILLS.forEach(skill -> draft.put(skill, totals.skill(skill)));
        BeyondSpeed.fill(character, modifiers, totals.score(0).value(), draft);
        draft.put(
                Draft.CURRENT_HP,
                Math.max(0, hp.value() - character.at("removedHitPoints").wholeOr(0)));
        draft.put(Draft.TEMP_HP, character.at("temporaryHitPoints").wholeOr(0));
        hitDice(character.at("classes").each(), level.value(), draft);
        defenses(character, modifiers, draft);
        traits(character, modifiers, draft);
        conditions(character, draft);
    }

    private static void hitDice(List<Json> classes, int level, Draft draft) {
        HitDiceRead.fill(
                classes.stream()
                        .flatMap(taken -> taken.has("definition.hitDice")
                                ? Stream.of(new HitDiceRead.Pool(
                                        taken.at("level").whole(),
                                        taken.at("definition.hitDice").whole()))
                                : HitDiceRead.ofClass(
                                        taken.at("definition.name").text(),
                                        taken.at("level").whole())
                                        .stream())
                        .toList(),
                draft);
        draft.put(
                Draft.HIT_DICE_LEFT,
                level
                        - classes.stream()
                                .mapToInt(taken -> taken.at("hitDiceUsed").wholeOr(0))
                                .sum());
    }

    /** Names a modifier that applies only at times. */
    static boolean isUnrestricted(Modifier modifier, Draft draft) {
        if (!modifier.restriction().isEmpty()) {
            draft.uncounted(describe(modifier) + " (" + modifier.restriction() + ")");
        }
        return modifier.restriction().isEmpty();
    }

    private static String describe(Modifier modifier) {
        return modifier.source() + ": " + modifier.json().at("type").text() + " on "
                + modifier.subject().replace('-', ' ');
    }

    private static void defenses(Json character, BeyondModifiers modifiers, Draft draft) {
        draft.defenses().complete();
        for (Defense defense : Defense.values()) {
            modifiers.of(DEFENSES.getOrDefault(defense, ""), any -> true).stream()
                    .filter(modifier -> isUnrestricted(modifier, draft))
                    .forEach(modifier -> draft.defenses().add(defense, modifier.subject(), 0));
        }
        BeyondDefenses.fill(character, draft);
        for (String edge : List.of("advantage", "disadvantage")) {
            modifiers.of(edge, subject -> subject.endsWith("saving-throws")).stream()
                    .filter(modifier -> isUnrestricted(modifier, draft))
                    .forEach(modifier -> draft.uncounted(describe(modifier)));
        }
    }

    private static void traits(Json character, BeyondModifiers modifiers, Draft draft) {
        draft.darkvision(!modifiers.of("set-base", Draft.DARKVISION).isEmpty()
                || !modifiers.of("sense", Draft.DARKVISION).isEmpty()
                || character.at("customSenses").each().stream()
                        .anyMatch(sense -> sense.at("senseId").is(DARKVISION)
                                && sense.at("distance").wholeOr(0) > 0));
        ARMOR.forEach((id, type) -> draft.has(
                id,
                character.at("inventory").each().stream()
                        .anyMatch(item -> item.at("equipped").isTrue()
                                && item.at("definition.armorTypeId").is(type))));
        if (character.at("race.weightSpeeds.normal.swim").wholeOr(0) > 0
                || !modifiers.of("set", "innate-speed-swimming").isEmpty()) {
            draft.has("swim-speed", true);
        }
    }

    private static void conditions(Json character, Draft draft) {
        for (Json condition : character.at("conditions").each()) {
            int id = condition.at("id").whole();
            String name = id >= 1 && id <= CONDITIONS.size() ? CONDITIONS.get(id - 1) : "in condition " + id;
            if (!name.equals("exhaustion")) {
                draft.uncounted("being " + name);
            } else if (condition.at("level").wholeOr(0) > 0) {
                draft.condition(name, condition.at("level").whole());
            }
        }
    }
}
