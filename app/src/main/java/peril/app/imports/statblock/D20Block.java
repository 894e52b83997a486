package peril.app.imports.statblock;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.app.imports.draft.D20Sheet;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;

/** A stat block of the d20 family: 3.5, d20 Modern or the first Pathfinder. */
public final class D20Block {
    private static final Pattern ABILITIES = Block.compile(Scores.SHORT.stream()
            .map(name -> name + " ?:? ?(\\d{1,3}|-{1,2}|Ø)(?: ?\\([^()]{0,20}\\))?")
            .collect(Collectors.joining(" ?[,;]? ?", "\\b", "")));
    private static final String ENERGY = "(?:acid|cold|electricity|fire|sonic)";

    private D20Block() {}

    public static void fill(Block block, Draft draft) {
        MatchResult abilities = block.only(ABILITIES, "ability scores");
        draft.put(Draft.HP, block.before(abilities).hitPoints());
        draft.put(
                Draft.LEVEL,
                Scores.hitDice(block.find(
                                "\\b(?:Hit Dice|HD) ?:? (\\d[^;(]{0,80})|\\bhp \\d+ ?(?:each )?\\(([^()]{1,80})\\)")
                        .map(dice ->
                                dice.group(dice.group(1) != null ? 1 : 2).replaceFirst("(?s)^(\\d+)\\s+HD.*", "$1d8"))
                        .orElse("")));
        for (int i = 0; i < Scores.SHORT.size(); i++) {
            D20Sheet.score(
                    draft,
                    Scores.SHORT.get(i),
                    block.datum(abilities.group(i + 1).replace('Ø', '-')));
        }
        block.saves(draft);
        block.speed(draft);
        Block top = block.before(abilities);
        draft.darkvision(top.hasDarkvision());
        Block.compile("\\b(Survival|Wilderness Lore|Heal|Treat Injury) " + Block.SIGNED)
                .matcher(block.text())
                .results()
                .forEach(skill -> D20Sheet.skill(
                        draft, Block.flat(skill.group(1)), block.datum(skill.group(2)), block.datum("")));
        block.find("\\(currently (-?\\d{1,6})\\)")
                .ifPresent(now -> draft.put(Draft.CURRENT_HP, Block.number(now.group(1))));
        top.list("Immune").ifPresent(list -> draft.defenses().addAll(Defense.IMMUNE, list));
        top.list("Resist").ifPresent(list -> draft.defenses().addAll(Defense.RESIST, list));
        qualities(top, "\\bresistance to ((?:" + ENERGY + " \\d+,? ?(?:and )?){1,5})", Defense.RESIST, draft);
        qualities(top, "\\b(" + ENERGY + " )resistance (\\d+)", Defense.RESIST, draft);
        qualities(
                top,
                "\\bimmun(?:e|ity) to ((?:(?:" + ENERGY + "|poison|disease)\\b,? ?(?:and )?){1,7})",
                Defense.IMMUNE,
                draft);
        qualities(top, "\\bvulnerab\\w+ to (" + ENERGY + ")", Defense.WEAK, draft);
        block.find("\\b(?:DR|damage reduction) \\d+/[^,;\\n]{0,30}")
                .ifPresent(found -> draft.uncounted(Block.flat(found.group())));
    }

    /** Older books print defenses among the special qualities, which come before any prose. */
    private static void qualities(Block top, String pattern, Defense defense, Draft draft) {
        Block.compile(pattern)
                .matcher(top.text())
                .results()
                .forEach(found -> D20Sheet.defense(
                        draft,
                        defense,
                        Block.flat(found.group(1) + (found.groupCount() > 1 ? found.group(2) : ""))
                                .replaceFirst(" and$", "")));
    }
}
