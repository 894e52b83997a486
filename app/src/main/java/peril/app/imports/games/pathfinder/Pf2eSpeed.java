package peril.app.imports.games.pathfinder;

import java.util.Optional;
import peril.app.imports.document.WalkingSpeed;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.app.imports.foundry.Actor;
import peril.files.Json;

/** A pf2e actor's land Speed. An NPC states it; a character has the ancestry's, with their feats and armor. */
final class Pf2eSpeed {
    private static final int STEP = 5;
    /** Before the remaster, armor asked for a score and not a modifier. */
    private static final int LOWEST_SCORE = 8;

    private Pf2eSpeed() {}

    static void fill(Actor actor, RuleElements rules, int strength, Draft draft) {
        Json base = actor.items("ancestry")
                .map(ancestry -> ancestry.at("speed"))
                .findFirst()
                .orElse(actor.at("attributes.speed.value"));
        Optional<Integer> feet = WalkingSpeed.in(base.text());
        if (feet.isEmpty()) {
            return;
        }
        Sum sum = Sum.stated(feet.get());
        for (RuleElements.Rule rule : rules.holding(
                "BaseSpeed", rule -> rule.json().at("selector").text().startsWith("land"))) {
            int other = rules.value(rule).orElse(0);
            sum = other > sum.value() ? Sum.of(other, rule.item().name()) : sum;
        }
        sum = sum.plus(rules.modifiers("land-speed", "speed", "all-speeds").total());
        int penalty = actor.is("npc") ? 0 : armor(actor, strength);
        draft.put(Draft.SPEED, sum.plus(Math.max(penalty, Math.min(0, STEP - sum.value())), "armor"));
    }

    /** Enough Str takes 5 feet off its penalty, and a dwarf's Unburdened Iron all of it. */
    private static int armor(Actor actor, int strength) {
        if (actor.items("feat").anyMatch(feat -> feat.name().equals("Unburdened Iron"))) {
            return 0;
        }
        return actor.items("armor")
                .filter(armor -> armor.at("equipped.inSlot").isTrue()
                        || armor.at("equipped.value").isTrue())
                .mapToInt(armor -> {
                    int needed =
                            armor.system().first("strength.value", "strength").wholeOr(0);
                    boolean strong = strength >= (needed >= LOWEST_SCORE ? Scores.modifier(needed) : needed);
                    return Math.min(
                            0,
                            armor.system().first("speedPenalty", "speed.value").wholeOr(0) + (strong ? STEP : 0));
                })
                .min()
                .orElse(0);
    }
}
