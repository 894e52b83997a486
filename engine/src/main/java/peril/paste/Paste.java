package peril.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.text.Refusal;

/**
 * What a pasted text holds.
 *
 * @param title a line above the first block; may be empty
 */
public record Paste(String title, List<Affliction> afflictions, List<Unread> unread) {
    /** The game whose blocks these are. */
    public static final String GAME = "pf2e";

    static final int MOST_BLOCKS = 1000;
    private static final int LONGEST_TEXT = 1_000_000;
    private static final Pattern PACK_KEY = Pattern.compile("(?im)(?:^|[{,]) {0,20}[\"']?(?:pack|hazards)[\"']? ?:");
    private static final Pattern LABEL =
            Pattern.compile("(?i)stage[\\s\u00A0]{0,3}\\d|saving[\\s\u00A0]{1,3}throw[^\\t,;\\n]{1,20}\\d");
    private static final Pattern TITLE = Pattern.compile("[^.;(]{1,200}");

    /** A block that could not be read, with the cause and the mend. Its line is 0 if that is not known. */
    public record Unread(int line, String name, String cause) {
        public String say() {
            return Refusal.quote(name) + " cannot be read. " + cause;
        }
    }

    /** Whether a table of these games would have such blocks to paste. */
    public static boolean isFor(List<GameSystem> games) {
        return games.contains(Games.named(GAME));
    }

    /** Whether this text is afflictions as they are printed, and not a pack. */
    public static boolean recognises(String text) {
        return !PACK_KEY.matcher(text).find()
                && (FoundryItems.recognises(text) || LABEL.matcher(text).find());
    }

    /**
     * Reads every block.
     *
     * @param name replaces the name of a text that is one block, unless it is empty
     * @param rulebook says which conditions can be played
     */
    public static Paste read(String text, String name, Rulebook rulebook) {
        List<Block> blocks = new ArrayList<>(blocks(text));
        String title = blocks.size() > 1 && isTitle(blocks.get(0))
                ? Markup.trimmed(blocks.remove(0).text())
                : "";
        Clause clause = new Clause(rulebook, Games.named(GAME));
        List<Affliction> afflictions = new ArrayList<>();
        List<Unread> unread = new ArrayList<>();
        for (Block block : blocks) {
            try {
                afflictions.add(
                        BlockReader.read(blocks.size() > 1 || name.isEmpty() ? block : block.named(name), clause));
            } catch (Refusal refusal) {
                unread.add(new Unread(block.line(), block.title(), refusal.getMessage()));
            }
        }
        return new Paste(title, List.copyOf(afflictions), List.copyOf(unread));
    }

    private static List<Block> blocks(String text) {
        boolean json = FoundryItems.recognises(text);
        if (!json && text.length() > LONGEST_TEXT) {
            throw new Refusal("This is over 1,000,000 letters long.", "Split it.");
        }
        List<Block> blocks = json ? FoundryItems.of(text) : Blocks.of(text);
        if (blocks.isEmpty() || blocks.size() > MOST_BLOCKS) {
            throw new Refusal(
                    blocks.isEmpty()
                            ? "This holds no affliction. Paste one with its Saving Throw and its stages."
                            : "This holds over 1,000 blocks. Split it.");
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
