package peril.app.imports.games.fifth;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.imports.document.WalkingSpeed;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.app.imports.foundry.Actor;
import peril.app.imports.foundry.Formula;
import peril.files.Json;

/** The figures of a dnd5e actor, worked out as that system does. */
final class Dnd5e {
    private final Actor actor;
    private final Draft draft;
    private final ActiveEffects effects;
    private final List<Actor.Item> classes;
    private final Map<String, Integer> references = new HashMap<>();

    Dnd5e(Actor actor, Draft draft) {
        this.actor = actor;
        this.draft = draft;
        this.effects = new ActiveEffects(actor, draft);
        this.classes = actor.items("class").toList();
    }

    void fill() {
        Sum level = level();
        int rating = actor.at("details.cr").exists() && actor.is("npc")
                ? Math.max((int) actor.at("details.cr").decimal(), classes.isEmpty() ? 0 : level.value())
                : level.value();
        Stream.of("prof", "attributes.prof").forEach(name -> references.put(name, Scores.proficiency(rating)));
        references.put("details.level", level.value());
        classes.forEach(taken -> references.put(
                "classes." + taken.at("identifier").text() + ".levels",
                taken.at("levels").whole()));
        draft.put(Draft.LEVEL, level);
        for (String ability : Scores.SHORT) {
            String path = "abilities." + ability + ".value";
            Sum score = effects.applied(path, Sum.stated(actor.at(path).whole()), references);
            references.put(path, score.value());
            references.put("abilities." + ability + ".mod", Scores.modifier(score.value()));
            draft.put(ability, score);
        }
        Scores.SHORT.forEach(ability -> draft.put(ability + "-save", save(ability)));
        Draft.SKILLS.forEach(name -> draft.put(name, skill("skills." + name.substring(0, 3))));
        speed().ifPresent(feet -> draft.put(Draft.SPEED, feet));
        Sum hp = hitPoints(level.value());
        draft.put(Draft.HP, hp);
        draft.put(Draft.CURRENT_HP, actor.at("attributes.hp.value").wholeOr(hp.value()));
        draft.put(Draft.TEMP_HP, actor.at("attributes.hp.temp").wholeOr(0));
        fillHitDice(level.value());
        Dnd5eTraits.fill(actor, effects, draft);
        effects.nameUnused();
    }

    private Sum level() {
        return classes.stream()
                .map(taken -> Sum.of(taken.at("levels").whole(), taken.name()))
                .reduce(Sum::plus)
                .orElseGet(() -> actor.is("npc")
                        ? Scores.hitDice(actor.at("attributes.hp.formula").text())
                        : Scores.level(actor.system()
                                .first("details.level.value", "details.level")
                                .wholeOr(0)));
    }

    /** A monster with no class takes its Hit Dice from the formula for its hit points. */
    private void fillHitDice(int level) {
        HitDiceRead.fill(
                classes.isEmpty()
                        ? HitDiceRead.in(actor.at("attributes.hp.formula").text())
                        : classes.stream()
                                .flatMap(taken ->
                                        HitDiceRead.in(taken.system()
                                                        .first("hd.denomination", "hitDice")
                                                        .text())
                                                .stream()
                                                .map(die -> new HitDiceRead.Pool(
                                                        taken.at("levels").whole(), die.sides())))
                                .toList(),
                draft);
        int spent = classes.isEmpty()
                ? actor.at("attributes.hd.spent").wholeOr(0)
                : classes.stream()
                        .mapToInt(taken ->
                                taken.system().first("hd.spent", "hitDiceUsed").wholeOr(0))
                        .sum();
        draft.put(Draft.HIT_DICE_LEFT, level - spent);
    }

    private int modifier(String ability) {
        return references.getOrDefault("abilities." + ability + ".mod", 0);
    }

    private boolean flag(String name) {
        return actor.json().at("flags.dnd5e." + name).isTrue() || effects.sets("flags.dnd5e." + name);
    }

    private Sum save(String ability) {
        String path = "abilities." + ability;
        return check(
                ability,
                path + ".proficient",
                Math.max(flag("diamondSoul") ? 1 : 0, leastShare("save")),
                path + ".bonuses.save",
                "bonuses.abilities.save",
                "save",
                "d20");
    }

    /** Where the sheet is silent, the species gives it. Before version 1.1 it was one line of text. */
    private Optional<Sum> speed() {
        Optional<Json> movement = Stream.concat(
                        Stream.of(actor.at("attributes.movement")),
                        actor.items("race").map(race -> race.at("movement")))
                .filter(each -> each.first("walk", "speeds.walk").exists())
                .findFirst();
        if (movement.isEmpty()) {
            return WalkingSpeed.in(actor.at("attributes.speed.value").text()).map(Sum::stated);
        }
        String walk = movement.get().first("walk", "speeds.walk").text();
        Optional<Integer> feet =
                movement.get().at("units").is("m") ? WalkingSpeed.in(walk + " m") : Formula.value(walk, references);
        if (feet.isEmpty()) {
            draft.uncounted("a Speed of " + walk);
        }
        return feet.map(Sum::stated)
                .map(stored -> effects.applied("attributes.movement.walk", stored, references))
                .map(stored -> effects.applied("attributes.movement.speeds.walk", stored, references))
                .map(stored -> stored.plus(bonus("attributes.movement.bonus")));
    }

    private Sum skill(String path) {
        String chosen = actor.at(path + ".ability").text();
        String ability = Scores.SHORT.contains(chosen) ? chosen : "wis";
        return check(
                ability,
                path + ".value",
                Math.max(flag("jackOfAllTrades") ? 0.5 : 0, Math.max(leastShare("check"), leastShare("skill"))),
                path + ".bonuses.check",
                "abilities." + ability + ".bonuses.check",
                "bonuses.abilities.check",
                "bonuses.abilities.skill",
                "check",
                "d20");
    }

    /** Since dnd5e 6, the share of the proficiency bonus that every roll of a kind has at least. */
    private double leastShare(String roll) {
        String path = "rolls.ability." + roll + ".proficiency";
        return effects.highest(path, actor.at(path).exists() ? actor.at(path).decimal() : 0);
    }

    /** @param least the share of the proficiency bonus that a feature gives whatever the sheet says */
    private Sum check(String ability, String proficient, double least, String... bonuses) {
        double stored = actor.at(proficient).exists() ? actor.at(proficient).decimal() : 0;
        int changed = effects.applied(proficient, Sum.stated((int) stored), references)
                .value();
        double share = Math.max(least, changed == (int) stored ? stored : Math.min(changed, 2));
        return Stream.of(bonuses)
                .map(this::bonus)
                .reduce(
                        Scores.term(ability, modifier(ability))
                                .plus(
                                        (int) (share * references.getOrDefault("prof", 0)),
                                        share > 1 ? "expertise" : "proficiency"),
                        Sum::plus);
    }

    private Sum bonus(String path) {
        String formula = actor.system().first(MovedKeys.newer(path), path).text();
        Sum stored = Formula.value(formula, references)
                .map(value -> Sum.NOTHING.plus(value, "bonus"))
                .orElseGet(() -> {
                    draft.uncounted(formula + " in " + path);
                    return Sum.NOTHING;
                });
        return effects.applied(path, stored, references);
    }

    /** A stored maximum is the player's override, and takes no bonus. */
    private Sum hitPoints(int level) {
        Json stored = actor.at("attributes.hp.max");
        if (actor.at("attributes.hp.tempmax").wholeOr(0) != 0) {
            draft.uncounted(
                    "a passing change of " + actor.at("attributes.hp.tempmax").whole() + " to maximum hit points");
        }
        Sum perLevel = bonus("attributes.hp.bonuses.level");
        Sum overall = bonus("attributes.hp.bonuses.overall");
        if (stored.exists() || classes.isEmpty()) {
            return effects.applied("attributes.hp.max", Sum.stated(stored.whole()), references);
        }
        Sum sum = classes.stream()
                .map(this::hitDice)
                .reduce(Sum.NOTHING, Sum::plus)
                .plus(Sum.NOTHING.plus(modifier("con"), "Con").plus(perLevel).perLevel(level))
                .plus(overall);
        return effects.applied("attributes.hp.max", sum, references);
    }

    private Sum hitDice(Actor.Item taken) {
        Json die = taken.system().first("hd.denomination", "hitDice");
        if (!die.text().matches("d\\d{1,2}")) {
            throw die.refuse("is not a Hit Die");
        }
        int faces = Integer.parseInt(die.text().substring(1));
        Json rolls = taken.at("advancement").each().stream()
                .filter(advancement -> advancement.at("type").is("HitPoints"))
                .map(advancement -> advancement.at("value"))
                .findFirst()
                .orElse(taken.at("advancement.HitPoints"));
        int total = 0;
        for (int level = 1; level <= taken.at("levels").whole(); level++) {
            Json roll = rolls.at(Integer.toString(level));
            int gained = roll.is("max") ? faces : roll.is("avg") ? faces / 2 + 1 : roll.whole();
            // A level gives at least 1, however low the Con.
            total += Math.max(gained, 1 - modifier("con"));
        }
        return Sum.of(total, "from " + taken.name() + " Hit Dice");
    }
}
