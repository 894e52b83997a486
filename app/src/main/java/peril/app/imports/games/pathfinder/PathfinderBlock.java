package peril.app.imports.games.pathfinder;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.statblock.Block;
import peril.text.Refusal;

/** A Pathfinder 2e stat block. */
final class PathfinderBlock {
    private static final Pattern ATTRIBUTES = Block.compile(Scores.SHORT.stream()
            .map(name -> name + " ?:? ?" + Block.SIGNED)
            .collect(Collectors.joining(" ?[,;]? ", "\\b", "")));

    private PathfinderBlock() {}

    /** It prints modifiers where the d20 family prints scores. */
    static boolean isOne(Block block) {
        return block.find("\\bStr ?:? ?[+-] ?\\d|\\bCreature ?-?\\d").isPresent()
                && block.find("\\bStr ?:? [1-9]\\d?, Dex").isEmpty();
    }

    static void fill(Block block, Draft draft) {
        MatchResult attributes = block.only(ATTRIBUTES, "attribute modifiers");
        draft.put(Draft.HP, block.hitPoints());
        MatchResult level = block.before(attributes)
                .find("(?:Creature|NPC|Level) ?(-?\\d{1,2})\\b|\\A[^\\n]{1,100} (\\d{1,2})\\n")
                .orElseThrow(() -> new Refusal(
                        "This stat block has no level.", "Write it after the name, like: Guard Creature 1"));
        draft.put(Draft.LEVEL, Block.number(level.group(level.group(1) != null ? 1 : 2)));
        int con = Block.number(attributes.group(1 + Scores.SHORT.indexOf("con")));
        draft.put("con-mod", con);
        block.saves(draft);
        int wis = Block.number(attributes.group(1 + Scores.SHORT.indexOf("wis")));
        Draft.SKILLS.forEach(skill -> draft.put(skill, block.skill(skill).orElse(wis)));
        block.speed(draft);
        draft.darkvision(block.before(attributes).hasDarkvision());
        if (block.find("(?m)^(?-i:Diehard)\\b|\\bFeats [^\\n]{0,300}\\b(?-i:Diehard)\\b")
                .isPresent()) {
            draft.has(PathfinderReader.DIEHARD, true);
        }
        draft.defenses().complete();
        block.list("Immunities").ifPresent(list -> draft.defenses().addAll(Defense.IMMUNE, list));
        block.list("Weakness(?:es)?").ifPresent(list -> draft.defenses().addAll(Defense.WEAK, list));
        block.list("Resistances?").ifPresent(list -> draft.defenses().addAll(Defense.RESIST, list));
        block.find("\\b(?:regeneration|fast healing) \\d+")
                .ifPresent(found -> draft.uncounted(Block.flat(found.group())));
    }
}
