package peril.app.imports.games.pathfinder;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.files.Json;
import peril.text.English;
import peril.text.UserText;

/** Pathbuilder 2e's "Export JSON". It has final scores and ranks, and folds feats such as Toughness into its hit points. */
final class Pathbuilder {
    private static final int BULWARK = 3;

    /** What bears on hazards, but only at times or in ways that the export does not record. */
    private static final Pattern BEARING =
            Pattern.compile("(?i)fast recovery|breath control|juggernaut|mountain's stoutness|.*(resist|immun).*");

    /** Heritages that give a resistance, which older exports leave out. */
    private static final Pattern RESISTANT =
            Pattern.compile("(?i)(charhide|snow|arctic|forge|strong-blooded|desert|wintertouched|winter) .*");

    private final Json build;
    private final Draft draft;
    private final int level;

    private Pathbuilder(Json build, Draft draft) {
        this.build = build;
        this.draft = draft;
        this.level = build.at("level").whole();
    }

    static boolean isOne(Json json) {
        return build(json).has("attributes.classhp") && build(json).has("proficiencies");
    }

    private static Json build(Json json) {
        return json.has("build") ? json.at("build") : json;
    }

    static Draft read(String file, Json json) {
        Json build = build(json);
        return Draft.read(
                file, build.at("name").text(), PathfinderReader.GAME, draft -> new Pathbuilder(build, draft).fill());
    }

    private void fill() {
        Json attributes = build.at("attributes");
        draft.put(
                Draft.HP,
                Sum.of(attributes.at("ancestryhp").whole(), "ancestry")
                        .plus(attributes.at("bonushp").wholeOr(0), "bonus")
                        .plus(Sum.of(attributes.at("classhp").whole(), "class")
                                .plus(modifier("con"), "Con")
                                .plus(attributes.at("bonushpPerLevel").wholeOr(0), "feats")
                                .perLevel(level)));
        draft.put(Draft.LEVEL, level);
        draft.put(
                "con-mod",
                new Sum(
                        modifier("con"),
                        "the modifier for a score of "
                                + build.at("abilities.con").whole()));
        draft.put("fort", total("fortitude", "con"));
        draft.put("reflex", total("reflex", "dex"));
        draft.put("will", total("will", "wis"));
        Draft.SKILLS.forEach(skill -> draft.put(skill, total(skill, "wis")));
        if (attributes.has("speed")) {
            speed(attributes);
        }
        features();
    }

    /** The export gives neither the penalty of armor nor the Str that eases it. */
    private void speed(Json attributes) {
        draft.put(
                Draft.SPEED,
                Sum.stated(attributes.at("speed").whole())
                        .plus(attributes.at("speedBonus").wholeOr(0), "bonus"));
        build.at("armor").each().stream()
                .filter(armor -> armor.at("worn").isTrue() && armor.at("prof").is("heavy"))
                .forEach(armor -> draft.uncounted("any penalty to Speed from heavy armor"));
    }

    private int modifier(String ability) {
        return Scores.modifier(build.at("abilities." + ability).whole());
    }

    private Sum total(String name, String ability) {
        boolean save = !Draft.SKILLS.contains(name);
        Json proficiency = build.at("proficiencies." + name);
        int bonus = save ? proficiency.whole() : proficiency.wholeOr(0);
        if (!List.of(0, 2, 4, 6, 8).contains(bonus)) {
            throw proficiency.refuse("is not 0, 2, 4, 6 or 8");
        }
        List<Json> worn = build.at("armor").each().stream()
                .filter(armor -> armor.at("worn").isTrue())
                .toList();
        Modifiers modifiers = new Modifiers();
        if (save) {
            worn.forEach(
                    armor -> modifiers.add("item", resilience(armor.at("res").text()), "resilient rune"));
        }
        for (Json mod : build.at("mods." + English.capital(name)).each()) {
            String type = UserText.key(mod.key()).replaceAll("bonus|penalty", "");
            if (type.equals("status") || type.equals("circumstance")) {
                draft.uncounted(English.signed(mod.whole()) + " " + type + " on " + English.capital(name));
            } else if (name.equals("reflex")
                    && mod.whole() >= BULWARK
                    && worn.stream().anyMatch(armor -> armor.at("prof").is("heavy"))) {
                draft.uncounted("bulwark (Reflex against damage only)");
            } else {
                // A potency bonus is the automatic form of an item bonus.
                modifiers.add(type.equals("potency") ? "item" : type, mod.whole(), type);
            }
        }
        return Modifiers.proficiency(ability, modifier(ability), level, bonus / 2)
                .plus(modifiers.total());
    }

    private static int resilience(String rune) {
        String name = UserText.key(rune);
        return !name.contains("resilient") ? 0 : name.contains("major") ? 3 : name.contains("greater") ? 2 : 1;
    }

    private void features() {
        List<String> features = Stream.concat(
                        build.at("specials").texts().stream(),
                        build.at("feats").each().stream()
                                .flatMap(feat -> feat.texts().stream().limit(1)))
                .toList();
        draft.darkvision(
                features.stream().anyMatch(feature -> UserText.key(feature).endsWith("darkvision")));
        draft.has(PathfinderReader.DIEHARD, features.stream().anyMatch(PathfinderReader.DIEHARD::equalsIgnoreCase));
        features.stream().filter(BEARING.asMatchPredicate()).forEach(draft::uncounted);
        if (features.contains("Toughness")
                && build.at("attributes.bonushpPerLevel").wholeOr(0) == 0) {
            draft.uncounted("Toughness, for which the file adds no hit points");
        }
        if (build.has("resistances")) {
            draft.defenses()
                    .addAll(
                            Defense.RESIST,
                            String.join(", ", build.at("resistances").texts()));
        } else if (RESISTANT.matcher(build.at("heritage").text()).matches()) {
            draft.uncounted("any resistance of a " + build.at("heritage").text());
        }
    }
}
