package peril.games.thirdedition.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import peril.paste.Affliction;
import peril.paste.Markup;
import peril.paste.Paste;
import peril.text.Refusal;

/** Cuts a text into blocks, each with one save, and reads them. A blank line parts two, unless a figure of the first follows it. */
final class Paragraphs {
    /** Groups 1 and 2 are the save and its DC. */
    static final String SAVE =
            "\\b(fort(?:itude)?|ref(?:lex)?|will)\\.?(?: save)?,?\\s\\(?DC:?\\s?(\\d{1,3})(?!\\w)\\)?";

    private static final Pattern HAS_SAVE = Pattern.compile("(?i)" + SAVE);
    private static final Pattern GOES_ON =
            Pattern.compile("(?i)(?:onset|frequency|initial|secondary|effects?|cure)\\b");
    private static final int LONGEST_TEXT = 1_000_000;
    private static final int LONGEST_BLOCK = 8000;

    /** Reads the keys of one block's row, or refuses it with the cause. */
    @FunctionalInterface
    interface Reader {
        /** {@code name} replaces the printed one, unless it is empty. */
        Map<String, Object> keys(String block, String name, PrintedEffect.Words words);
    }

    private record Block(int line, StringBuilder text) {}

    private Paragraphs() {}

    static Paste read(String text, String name, PrintedEffect.Words words, Reader reader) {
        if (text.length() > LONGEST_TEXT) {
            throw new Refusal("This is over 1,000,000 letters long.", "Split it.");
        }
        List<Block> blocks = blocks(text);
        if (blocks.isEmpty() || blocks.size() > Paste.MOST_BLOCKS) {
            throw blocks.isEmpty()
                    ? new Refusal("This holds no affliction.", "Paste one with its save and its effect.")
                    : new Refusal("This holds over 1,000 blocks.", "Split it.");
        }
        List<Affliction> read = new ArrayList<>();
        List<Paste.Unread> unread = new ArrayList<>();
        for (Block block : blocks) {
            String printed = block.text().toString();
            try {
                if (printed.length() > LONGEST_BLOCK) {
                    throw new Refusal(
                            "It is over 8,000 letters long.",
                            "Paste the affliction alone, with a blank line after it.");
                }
                Map<String, Object> keys = reader.keys(printed, blocks.size() == 1 ? name : "", words);
                read.add(new PrintedRow(block.line(), String.valueOf(keys.get("name")), keys));
            } catch (Refusal refusal) {
                unread.add(new Paste.Unread(
                        block.line(), Markup.trimmed(printed.lines().findFirst().orElse("")), refusal.first()));
            }
        }
        return new Paste(words.game(), "", List.copyOf(read), List.copyOf(unread));
    }

    private static List<Block> blocks(String text) {
        List<Block> blocks = new ArrayList<>();
        List<String> lines = text.lines().toList();
        boolean hasSave = true;
        int from = 0;
        for (int i = 0; i <= lines.size(); i++) {
            if (i < lines.size() && !lines.get(i).isBlank()) {
                continue;
            }
            String paragraph =
                    Markup.plain(String.join("\n", lines.subList(from, i)), words -> words.replace('\u2014', '-'));
            if (!paragraph.isEmpty()) {
                if (blocks.isEmpty() || (hasSave && !GOES_ON.matcher(paragraph).lookingAt())) {
                    blocks.add(new Block(from + 1, new StringBuilder(paragraph)));
                    hasSave = false;
                } else {
                    blocks.get(blocks.size() - 1).text().append('\n').append(paragraph);
                }
                hasSave |= HAS_SAVE.matcher(paragraph).find();
            }
            from = i + 1;
        }
        return blocks;
    }
}
