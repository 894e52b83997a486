package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text into blocks. A blank line separates two, except where a block has blank lines between its own parts. */
final class Blocks {

    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\\R\\w+:.{0,2000}?\\R---(?=\\R)");
    private static final Pattern NEW_LINE = Pattern.compile("(?<=\n)");

    private final List<Block> blocks = new ArrayList<>();
    private final StringBuilder open = new StringBuilder();
    private int line;
    private int paragraphs;
    private boolean hasSave;
    private boolean hasStage;

    private Blocks() {}

    static List<Block> of(String pasted) {
        Matcher front = FRONT_MATTER.matcher(pasted);
        int skipped = front.lookingAt() ? (int) front.group().lines().count() : 0;
        List<String> lines = pasted.lines().toList();
        Blocks cut = new Blocks();
        int from = skipped;
        for (int i = skipped; i <= lines.size(); i++) {
            if (i == lines.size() || lines.get(i).isBlank()) {
                String paragraph = String.join("\n", lines.subList(from, i));
                cut.paragraph(from + 1, Enrichers.plain(paragraph));
                from = i + 1;
            }
        }
        cut.close();
        return cut.blocks;
    }

    /** Blocks that follow each other with no blank line are parted where a line starts with a name and its traits. */
    private void paragraph(int at, String text) {
        StringBuilder part = new StringBuilder();
        boolean staged = false;
        int start = at;
        String[] lines = NEW_LINE.split(text, -1);
        for (int i = 0; i < lines.length; i++) {
            if (staged
                    && part.toString().matches("(?s).*(?:[).]|death|dead)\n")
                    && new Block(0, lines[i]).heading().marked()) {
                add(start, part.toString().strip());
                part.setLength(0);
                staged = false;
                start = at + i;
            }
            part.append(lines[i]);
            staged = part.length() <= Block.LONGEST
                    && (staged || !Labels.stages(lines[i]).isEmpty());
        }
        add(start, part.toString().strip());
    }

    private void add(int at, String paragraph) {
        if (paragraph.isEmpty()) {
            return;
        }
        List<MatchResult> stages = Labels.stages(paragraph);
        boolean save = Labels.hasSave(paragraph);
        if (startsBlock(paragraph, save, stages)) {
            close();
            line = at;
        }
        open.append(open.isEmpty() ? "" : "\n").append(paragraph);
        paragraphs++;
        hasSave |= save;
        hasStage |= !stages.isEmpty() || Labels.effect(open.toString()) != null;
    }

    private boolean startsBlock(String paragraph, boolean save, List<MatchResult> stages) {
        Heading heading = new Block(0, paragraph).heading();
        if (open.isEmpty() || heading.marked()) {
            return true;
        }
        boolean named =
                !heading.name().isEmpty() && !Traits.isKnown(heading.name().split(" ", 2)[0]);
        if (!hasStage) {
            return (hasSave && save) || (named && save && !stages.isEmpty());
        }
        if (save || stages.stream().anyMatch(stage -> Labels.number(stage) == 1)) {
            return true;
        }
        // A block that has had no blank line so far ends at one, unless its stages go on.
        return stages.isEmpty()
                && ((named && !paragraph.endsWith("."))
                        || (paragraphs == 1 && heading.facts().isEmpty()));
    }

    private void close() {
        if (!open.isEmpty()) {
            blocks.add(new Block(line, open.toString()));
        }
        open.setLength(0);
        paragraphs = 0;
        hasSave = false;
        hasStage = false;
    }
}
