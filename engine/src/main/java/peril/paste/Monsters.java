package peril.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.UserText;

/** Finds the stat blocks in pasted text, of whatever game, and the name of each. */
public final class Monsters {
    private static final int LONGEST = 1_000_000;
    private static final int MOST_SITE_LINES = 6;
    private static final Pattern TITLE = Pattern.compile(
            "(?i)(?!XP\\b|Challenge\\b)(\\p{L}.{0,99}?)(?:[ :,(]{1,3}|(?-i:(?=Creature|CR)))(?:(?:Creature|NPC) ?-?\\d{1,2}|CR:? ?\\d[\\d/]{0,3})\\)?(?:[;,/ ].*)?");
    /** Older adventures put sex, race and class between a name and its rank. */
    private static final Pattern DESCRIPTION = Pattern.compile("(?i)(?:[:,] (?:fe)?male .*|: .*;|;)$");

    private static final Pattern BARE_RANK = Pattern.compile("(?i)Creature ?-?\\d{1,2}");
    private static final Pattern SIZE = Pattern.compile(
            "(?i)(?:Size/Type:? )?(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)(?:-size)?(?: or \\w+)? "
                    + "(?:swarm|aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical beast"
                    + "|monstro\\w+|ooze|outsider|plant|undead|vermin)\\b.{0,100}");

    /** What a site or a book sets under a name: its source, a notice, a link or a button. */
    private static final Pattern SITE_TEXT = Pattern.compile(
            "(?i)(?:source|sources|tags?|environments?|habitat|treasure|xp|challenge|cr|page|pg|srd)\\b[:. ].*"
                    + "|(?:legacy|homebrew|official|remastered)(?: content| version)?|.*\\b(?:learn|read|show|see) more\\b.*"
                    + "|(?:add to|view|jump to|back to|go to|click|sign in|log in) .*|edit|share|print|save|copy|advertisement"
                    + "|(?:monster manual|basic rules|free rules|system reference document|bestiary|monster core)\\b.*"
                    + "|.*(?:https?://|www\\.|\\b(?:p|pg|page)\\.? ?\\d).*|\\P{L}*|(?:\\S+ ){4,}+\\S+[.!?]");

    private static final Pattern LIKE_A_NAME =
            Pattern.compile("\\P{Ll}\\S*(?: (?:\\P{Ll}\\S*|of|the|an?|and|in|on|de|von)){0,12}");

    private static final Pattern HTML = Pattern.compile(
            "(?i)\\s*<(?:!doctype html|html|body|main|article|section|div|table|h\\d|p|b|strong|span)[\\s>]");
    private static final Pattern BLOCK_END = Pattern.compile("(?i)(?:</(?:h\\d|p|tr|div|li)>|<[bh]r ?/?>)(?! *\\R)");

    private static final Pattern PARAGRAPH = Pattern.compile("(?is)<p\\b[^<>]{0,500}>.{0,8000}?</p>");

    private Monsters() {}

    public static boolean holdsOne(String text) {
        return text.length() <= LONGEST && StatLines.areOfACreature(String.join("\n", StatLines.of(printed(text))));
    }

    /** Whether it starts as a web page's source does, and not as a program's export. */
    public static boolean isHtml(String text) {
        return HTML.matcher(text).lookingAt();
    }

    private static String printed(String text) {
        return isHtml(text)
                ? BLOCK_END.matcher(unwrapped(Columns.withTabs(text))).replaceAll("$0\n")
                : FencedBlocks.printed(text);
    }

    /** A line break in a page's source is only a space. Blank lines follow, so that later ones keep their numbers. */
    private static String unwrapped(String html) {
        return PARAGRAPH
                .matcher(html)
                .replaceAll(found -> Matcher.quoteReplacement(found.group().replaceAll("\\s++", " ")
                        + "\n".repeat((int) found.group().lines().count() - 1)));
    }

    /** Each stat block, in order. What stands above the first is in none of them. */
    public static List<Monster> in(String copied) {
        if (!holdsOne(copied)) {
            return List.of();
        }
        String text = printed(copied);
        List<String> pasted = text.lines().toList();
        List<String> lines = StatLines.of(text);
        List<Integer> starts = starts(lines);
        List<Monster> monsters = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            int start = starts.get(i);
            int end = i + 1 < starts.size() ? starts.get(i + 1) : pasted.size();
            Monster block =
                    new Monster(start + 1, name(lines.get(start)), String.join("\n", pasted.subList(start, end)));
            monsters.addAll(Columns.apart(block, lineAbove(lines, start)));
        }
        return monsters;
    }

    /** Whether a block's first line is one of its figures, and no name. */
    public static boolean isNoName(String name) {
        return SIZE.matcher(name).matches() || StatLines.haveFigures(name);
    }

    static boolean isSize(String line) {
        return SIZE.matcher(line).matches();
    }

    private static String lineAbove(List<String> lines, int start) {
        int above = start - 1;
        while (above >= 0 && lines.get(above).isEmpty()) {
            above--;
        }
        return above < 0 ? "" : lines.get(above);
    }

    private static String name(String line) {
        Matcher title = TITLE.matcher(line);
        return title.matches() ? Markup.name(DESCRIPTION.matcher(title.group(1)).replaceFirst("")) : line;
    }

    /** The line of each name: one that ends in a rank, or stands above a size and a type; failing that, the first. */
    private static List<Integer> starts(List<String> lines) {
        List<Integer> starts = new ArrayList<>();
        int first = -1;
        int figures = -1;
        boolean open = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.isEmpty()) {
                continue;
            }
            first = first < 0 ? i : first;
            boolean under = i > first
                    && (SIZE.matcher(line).matches() || BARE_RANK.matcher(line).matches());
            if (!open && (under || TITLE.matcher(line).matches())) {
                starts.add(under ? nameAbove(lines, i, figures) : i);
                open = true;
            }
            // Until its hit points have come, a block's own lines may look like another's title.
            if (StatLines.HIT_POINTS.matcher(line).find()) {
                if (starts.isEmpty()) {
                    starts.add(first);
                }
                open = false;
                figures = i;
            }
        }
        if (open
                && starts.size() > 1
                && !StatLines.haveFigures(
                        String.join("\n", lines.subList(starts.get(starts.size() - 1), lines.size())))) {
            starts.remove(starts.size() - 1);
        }
        return starts.isEmpty() ? List.of(first) : starts;
    }

    /**
     * The nearest line above a size that is not a site's own text. If that does not look like a name, a higher line
     * that the block goes on to mention is preferred.
     *
     * @param floor the last line that surely belongs to the previous block
     */
    private static int nameAbove(List<String> lines, int size, int floor) {
        List<Integer> above = new ArrayList<>();
        for (int i = size - 1; i >= 0 && (above.isEmpty() || i > floor) && above.size() <= MOST_SITE_LINES; i--) {
            if (!lines.get(i).isEmpty()) {
                above.add(i);
            }
        }
        List<Integer> likely = above.stream()
                .filter(i -> !SITE_TEXT.matcher(lines.get(i)).matches())
                .toList();
        if (likely.isEmpty() || LIKE_A_NAME.matcher(lines.get(likely.get(0))).matches()) {
            return (likely.isEmpty() ? above : likely).get(0);
        }
        String block = UserText.key(String.join(" ", lines.subList(size, Math.min(lines.size(), size + 100))));
        return likely.stream()
                .filter(i -> block.contains("the " + UserText.key(lines.get(i))))
                .findFirst()
                .orElse(likely.get(0));
    }
}
