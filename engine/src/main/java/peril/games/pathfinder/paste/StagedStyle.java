package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.paste.Affliction;
import peril.paste.Markup;
import peril.paste.Monster;
import peril.paste.Paste;
import peril.paste.PasteStyle;
import peril.paste.StatLines;
import peril.text.Refusal;

/** A saving throw, and then numbered stages. */
public final class StagedStyle implements PasteStyle {
    private static final int LONGEST_TEXT = 1_000_000;
    private static final Pattern LABEL =
            Pattern.compile("(?i)stage\\s{0,3}\\d|saving\\s{1,3}throw[^\\t,;\\n]{1,20}\\d");
    private static final Pattern MODIFIERS = StatLines.compile("\\bStr ?:? ?(?:[+-] ?\\d{1,2}|0) ?[,;]? Dex\\b");
    private static final Pattern SCORES =
            StatLines.compile("\\bStr ?:? ?[1-9]\\d?(?: ?\\([^()]{0,20}\\))? ?[,;]? Dex\\b");
    private static final Pattern TITLE = Pattern.compile("[^.;(]{1,200}");

    @Override
    public GameSystem game() {
        return Games.named("pf2e");
    }

    @Override
    public String example() {
        return "Marsh Adder Venom (injury, poison) Saving Throw DC 19 Fortitude; Maximum Duration 6 rounds;"
                + " Stage 1 1d8 poison damage (1 round); Stage 2 …";
    }

    @Override
    public boolean recognises(String text) {
        return FoundryItems.recognises(text) || LABEL.matcher(text).find();
    }

    @Override
    public Paste read(String text, String name, Rulebook rulebook) {
        List<Block> blocks = new ArrayList<>(blocks(text));
        String title = blocks.size() > 1 && isTitle(blocks.get(0))
                ? Markup.trimmed(blocks.remove(0).text())
                : "";
        Clause clause = new Clause(rulebook, game());
        List<Affliction> afflictions = new ArrayList<>();
        List<Paste.Unread> unread = new ArrayList<>();
        for (Block block : blocks) {
            try {
                afflictions.add(
                        BlockReader.read(blocks.size() > 1 || name.isEmpty() ? block : block.named(name), clause));
            } catch (Refusal refusal) {
                unread.add(new Paste.Unread(block.line(), block.title(), refusal.first()));
            }
        }
        return new Paste(game(), title, List.copyOf(afflictions), List.copyOf(unread));
    }

    /** Only this game prints modifiers in place of scores. */
    @Override
    public boolean prints(Monster monster) {
        if (FoundryItems.recognises(monster.text())) {
            return monster.text().contains("\"fortitude\"");
        }
        String text = String.join(" ", StatLines.of(monster.text()));
        Matcher modifiers = MODIFIERS.matcher(text);
        // After a block that prints scores, "Str +2, Dex +4" is what a template or a race adds to them.
        return modifiers.find()
                && !SCORES.matcher(text).region(0, modifiers.start()).find()
                && StatLines.haveSaves(text);
    }

    @Override
    public Paste read(Monster monster, Rulebook rulebook) {
        Clause clause = new Clause(rulebook, game());
        return FoundryItems.recognises(monster.text())
                ? MonsterReader.read(FoundryItems.actions(monster.text()), FoundryItems.strikes(monster.text()), clause)
                : MonsterReader.read(Abilities.of(monster), Strikes.of(monster), clause);
    }

    @Override
    public List<Monster> monstersIn(String text) {
        return FoundryItems.recognises(text) ? FoundryItems.creature(text) : List.of();
    }

    private static List<Block> blocks(String text) {
        boolean json = FoundryItems.recognises(text);
        if (!json && text.length() > LONGEST_TEXT) {
            throw new Refusal("This is over 1,000,000 letters long.", "Split it.");
        }
        List<Block> blocks = json ? FoundryItems.of(text) : Blocks.of(text);
        if (blocks.isEmpty() || blocks.size() > Paste.MOST_BLOCKS) {
            throw blocks.isEmpty()
                    ? new Refusal("This holds no affliction.", "Paste one with its Saving Throw and its stages.")
                    : new Refusal("This holds over 1,000 blocks.", "Split it.");
        }
        return blocks;
    }

    private static boolean isTitle(Block block) {
        return block.name().isEmpty()
                && TITLE.matcher(block.text()).matches()
                && !Labels.hasAny(block.text())
                && !block.heading().marked();
    }
}
