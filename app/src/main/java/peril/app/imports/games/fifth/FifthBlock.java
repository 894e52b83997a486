package peril.app.imports.games.fifth;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.statblock.Block;
import peril.text.English;
import peril.text.Refusal;

/** A 5e stat block, as printed in 2014 or 2024. */
final class FifthBlock {
    /** A score, then its modifier in brackets, or its modifier and its save. */
    private static final String SCORE = "(\\d{1,2})(?: ?\\( ?([+-]? ?\\d{1,2}) ?\\)| ([+-]\\d{1,2}) ([+-]?\\d{1,2}))?";

    private static final Pattern ABILITIES =
            Block.compile("\\b(?:" + String.join(" ", Scores.SHORT) + (" " + SCORE).repeat(6) + ")|\\b(?:"
                    + Scores.SHORT.stream()
                            .map(name -> name + " ?:? " + SCORE)
                            .collect(Collectors.joining(",? (?:(?:Ability )?(?:Score )?Mod Save ){0,3}"))
                    + ")");
    private static final String LABELS =
            "Saving Throws|Saves|Skills|(?:Damage |Condition )?(?:Vulnerabilit|Resistance|Immunit)\\w*|Gear|Senses|Languages|Challenge|CR|Proficiency Bonus|Traits|Actions";
    private static final Map<Defense, String> DEFENSES = Map.of(
            Defense.RESIST,
            "Resistances?",
            Defense.WEAK,
            "Vulnerabilit\\w+",
            Defense.IMMUNE,
            "(?<!Condition\\s)Immunit\\w+");

    private FifthBlock() {}

    static void fill(Block block, Draft draft) {
        MatchResult abilities = block.only(ABILITIES, "ability scores");
        draft.put(Draft.HP, block.before(abilities).hitPoints());
        String after = block.text().substring(abilities.end());
        Block head =
                new Block(block.place(), after.split("\\b(?:Languages|Challenge|CR|LANGUAGES|CHALLENGE)\\b", 2)[0]);
        String formula = block.find("\\b(?:hit points|hp) ?:? [\\d,]+ ?\\(([^()]{1,60})\\)")
                .map(dice -> dice.group(1))
                .orElse("");
        draft.put(Draft.LEVEL, Scores.hitDice(formula));
        HitDiceRead.fill(HitDiceRead.in(formula), draft);
        String saves = list(head, "Saving Throws|Saves").orElse("");
        for (int i = 0; i < Scores.SHORT.size(); i++) {
            ability(abilities, i, new Block(block.place(), saves), draft);
        }
        Draft.SKILLS.forEach(skill -> head.skill(skill).ifPresent(total -> draft.put(skill, total)));
        block.before(abilities).speed(draft);
        draft.darkvision(head.hasDarkvision());
        draft.defenses().complete();
        for (Defense defense : Defense.values()) {
            list(head, DEFENSES.getOrDefault(defense, "")).ifPresent(list -> defense(defense, list, draft));
        }
        list(head, "Condition Immunities").ifPresent(list -> defense(Defense.IMMUNE, list, draft));
        traits(
                new Block(
                        block.place(),
                        block.text().substring(0, abilities.start())
                                + list(head, "Gear").orElse("")),
                draft);
        block.find("\\b(Magic Resistance|Legendary Resistance|Undead Fortitude|Regeneration|Evasion)\\b")
                .ifPresent(trait -> draft.uncounted(Block.flat(trait.group(1))));
    }

    private static void ability(MatchResult abilities, int index, Block saves, Draft draft) {
        String name = Scores.SHORT.get(index);
        int group = 1 + 4 * index + (abilities.group(1) == null ? 4 * Scores.SHORT.size() : 0);
        int score = Block.number(abilities.group(group));
        String modifier = abilities.group(group + 1) != null ? abilities.group(group + 1) : abilities.group(group + 2);
        if (modifier != null && Block.number(modifier) != Scores.modifier(score)) {
            throw new Refusal(
                    English.capital(name) + " " + score + " does not have the modifier " + Block.flat(modifier) + ".",
                    "Mend one of them.");
        }
        draft.put(name, score);
        String save = saves.find("\\b" + name + "\\w* ?:? ?([+-]? ?\\d{1,3})")
                .map(found -> found.group(1))
                .orElse(abilities.group(group + 3));
        draft.put(name + "-save", save == null ? Scores.modifier(score) : Block.number(save));
    }

    private static Optional<String> list(Block head, String label) {
        List<String> lists = Block.compile("\\b(?:" + label + ") ?:? ([\\s\\S]{0,400}?)(?=\\b(?:" + LABELS
                        + ")\\b|(?<![,;\\s])\\n+(?-i:[A-Z][a-z]{3,})|\\z)")
                .matcher(head.text())
                .results()
                .map(found -> Block.flat(found.group(1)))
                .distinct()
                .limit(2)
                .toList();
        if (lists.size() > 1) {
            throw new Refusal(
                    "One line is given twice, as " + Refusal.quote(lists.get(0)) + " and " + Refusal.quote(lists.get(1))
                            + ".",
                    "Keep one.");
        }
        return lists.stream().findFirst();
    }

    /** "Bludgeoning, piercing and slashing from nonmagical attacks" is one entry, which no hazard can use. */
    private static void defense(Defense defense, String list, Draft draft) {
        for (String part : list.split("(?i);|, (?=bludgeoning, piercing,? and slashing (?:damage )?from)", -1)) {
            if (part.matches("(?i).*\\b(from|while|that|except)\\b.*")) {
                draft.uncounted(defense.noun() + " to " + part.strip());
            } else {
                draft.defenses().addAll(defense, part);
            }
        }
    }

    private static void traits(Block top, Draft draft) {
        draft.has(
                "medium-armor",
                top.find("\\b(hide armor|\\(hide|chain shirt|scale mail|breastplate|half.plate)\\b")
                        .isPresent());
        draft.has(
                "heavy-armor",
                top.find("\\b(ring mail|chain mail|splint|(?<!half.)plate)\\b").isPresent());
        if (top.find("\\bswim \\d").isPresent()) {
            draft.has("swim-speed", true);
        }
    }
}
