package peril.app.imports.games.pathfinder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.app.imports.foundry.Actor;
import peril.files.Json;
import peril.text.Refusal;

/** The figures of a pf2e actor. An NPC states them; a character's are worked out as that system does. */
final class Pf2e {
    private static final List<String> RUNES = List.of("resilient", "greaterResilient", "majorResilient");

    private final Actor actor;
    private final Draft draft;
    private final int level;
    private final RuleElements rules;
    private final Map<String, Sum> attributes = new HashMap<>();

    /** 1 for an elite NPC, and -1 for a weak one. */
    private final int adjustment;

    Pf2e(Actor actor, Draft draft) {
        this.actor = actor;
        this.draft = draft;
        this.level = actor.at("details.level.value").whole();
        this.rules = new RuleElements(actor, level, draft);
        this.adjustment = actor.at("attributes.adjustment").is("elite")
                ? 1
                : actor.at("attributes.adjustment").is("weak") ? -1 : 0;
    }

    void fill() {
        for (String attribute : Scores.SHORT) {
            attributes.put(attribute, attribute(attribute));
            rules.refer("abilities." + attribute + ".mod", modifier(attribute));
        }
        Sum hp = (actor.is("npc") ? npcHitPoints() : hitPoints())
                .plus(rules.modifiers("hp-per-level").total().perLevel(level))
                .plus(rules.modifiers("hp").total());
        draft.put(Draft.HP, hp);
        // An elite creature of level 0 or less gains two levels, and a weak one of level 1 loses two.
        boolean twice = adjustment > 0 ? level < 1 : level == 1;
        draft.put(Draft.LEVEL, Math.max(-1, level + (twice ? 2 : 1) * adjustment));
        draft.put("con-mod", attributes.getOrDefault("con", Sum.NOTHING));
        draft.put("fort", save("fortitude", "con"));
        draft.put("reflex", save("reflex", "dex"));
        draft.put("will", save("will", "wis"));
        Draft.SKILLS.forEach(name -> draft.put(name, skill(name)));
        Pf2eSpeed.fill(actor, rules, modifier("str"), draft);
        draft.put(Draft.CURRENT_HP, actor.at("attributes.hp.value").wholeOr(hp.value()));
        draft.put(Draft.TEMP_HP, actor.at("attributes.hp.temp").wholeOr(0));
        Pf2eTraits.fill(actor, rules, draft);
    }

    private Sum attribute(String name) {
        String path = "abilities." + name;
        Sum base;
        if (actor.at(path + ".value").exists() && !actor.is("npc")) {
            int score = rules.applied(actor.at(path + ".value").whole(), path + ".value");
            base = new Sum(Scores.modifier(score), "the modifier for a score of " + score);
        } else if (actor.is("npc") || !actor.at("abilities").each().isEmpty()) {
            base = Sum.stated(actor.at(path + ".mod").wholeOr(0));
        } else {
            base = Boosts.modifier(actor, name, level);
            if (actor.items().stream()
                    .anyMatch(item -> item.at("apex.attribute").is(name)
                            && item.at("apex.selected").isTrue()
                            && RuleElements.isInUse(item))) {
                base = base.plus(Math.max(1, 4 - base.value()), "apex item");
            }
        }
        return base.plus(rules.applied(base.value(), path + ".mod") - base.value(), "features");
    }

    private int modifier(String attribute) {
        return attributes.getOrDefault(attribute, Sum.NOTHING).value();
    }

    private Sum hitPoints() {
        return Sum.of(given("ancestry"), "ancestry")
                .plus(Sum.of(given("class"), "class")
                        .plus(modifier("con"), "Con")
                        .plus(bonus("levelbonushp"), "bonus")
                        .perLevel(level))
                .plus(bonus("flatbonushp"), "bonus");
    }

    /** The oldest actors have these numbers typed on the sheet, and no item for them. */
    private int given(String part) {
        String path = "attributes." + part + "hp";
        Json hp = actor.items(part).findFirst().map(item -> item.at("hp")).orElse(actor.at(path));
        if (!hp.exists()) {
            throw new Refusal(
                    "This character has no " + part + ", so their hit points cannot be worked out.",
                    "Choose one in Foundry, and export them again.");
        }
        return rules.applied(hp.whole(), path);
    }

    private int bonus(String key) {
        return rules.applied(actor.at("attributes." + key).wholeOr(0), "attributes." + key);
    }

    private Sum npcHitPoints() {
        int change = adjustment > 0
                ? (level >= 20 ? 30 : level >= 5 ? 20 : level >= 2 ? 15 : 10)
                : (level >= 21 ? 30 : level >= 6 ? 20 : level >= 3 ? 15 : level >= 1 ? 10 : 0);
        return Sum.stated(actor.at("attributes.hp.max").whole())
                .plus(adjustment * change, adjustment > 0 ? "elite" : "weak");
    }

    private Sum adjusted(int stated) {
        return Sum.stated(stated).plus(2 * adjustment, adjustment > 0 ? "elite" : "weak");
    }

    private Sum save(String name, String attribute) {
        Modifiers modifiers = rules.modifiers(name, "saving-throw", attribute + "-based", "all");
        if (actor.is("npc")) {
            return adjusted(actor.at("saves." + name + ".value").whole()).plus(modifiers.total());
        }
        actor.items("armor")
                .filter(armor -> RuleElements.isInUse(armor) && RuleElements.isInvested(armor))
                .forEach(armor -> modifiers.add(
                        "item",
                        armor.at("runes.resilient")
                                .wholeOr(RUNES.indexOf(
                                                armor.at("resiliencyRune.value").text())
                                        + 1),
                        "resilient rune"));
        int rank = actor.items().stream()
                .map(item -> item.at(
                                item.is("class")
                                        ? "savingThrows." + name
                                        : "subfeatures.proficiencies." + name + ".rank")
                        .wholeOr(0))
                .reduce(actor.at("saves." + name + ".rank").wholeOr(0), Math::max);
        return Modifiers.proficiency(
                        attribute, modifier(attribute), level, rules.applied(rank, "saves." + name + ".rank"))
                .plus(modifiers.total());
    }

    private Sum skill(String name) {
        String full = "skills." + name;
        String brief = name.substring(0, 3);
        Sum modifiers = rules.modifiers(name, "skill-check", "wis-based", "all").total();
        if (actor.is("npc")) {
            Json stated = actor.items("lore")
                    .filter(skill -> skill.name().equalsIgnoreCase(name))
                    .map(skill -> skill.at("mod.value"))
                    .findFirst()
                    .orElse(actor.at(full + ".base"));
            return adjusted(stated.wholeOr(modifier("wis"))).plus(modifiers);
        }
        boolean trained = actor.items().stream()
                .flatMap(item -> item.at("trainedSkills.value").texts().stream())
                .anyMatch(skill -> skill.startsWith(brief));
        int rank = Math.max(
                trained ? 1 : 0,
                actor.system()
                        .first(full + ".rank", "skills." + brief + ".rank")
                        .wholeOr(0));
        return Modifiers.proficiency(
                        "wis", modifier("wis"), level, rules.applied(rank, full + ".rank", "skills." + brief + ".rank"))
                .plus(modifiers);
    }
}
