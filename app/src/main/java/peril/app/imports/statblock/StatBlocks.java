package peril.app.imports.statblock;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.app.imports.document.Datum;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Reading;
import peril.text.Refusal;
import peril.text.UserText;

/** Finds the stat blocks in pasted text, with the name and the game of each. */
public final class StatBlocks {
    private static final int LONGEST = 1_000_000;
    private static final Pattern MARKUP =
            Pattern.compile("^\\{\\{.*|^\\}\\}|::|\\]\\([^()\\s]{0,300}\\)|:?-{3,}+:?|[*_#>|`\\[\\]]");
    private static final Pattern TITLE = Pattern.compile(
            "(?i)(?!XP\\b|Challenge\\b)(\\p{L}.{0,99}?)(?:[ :,(]{1,3}|(?-i:(?=Creature|CR)))(?:(?:Creature|NPC) ?-?\\d{1,2}|CR:? ?\\d[\\d/]{0,3})\\)?(?:[;,/ ].*)?");
    /** Older adventures put sex, race and class between a name and its rank. */
    private static final Pattern DESCRIPTION = Pattern.compile("(?i)(?:[:,] (?:fe)?male .*|: .*;|;)$");

    private static final Pattern BARE_RANK = Pattern.compile("(?i)Creature ?-?\\d{1,2}");
    private static final Pattern SIZE = Pattern.compile(
            "(?i)(?:Size/Type:? )?(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)(?:-size)?(?: or \\w+)? "
                    + "(?:swarm|aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical beast"
                    + "|monstro\\w+|ooze|outsider|plant|undead|vermin)\\b.{0,100}");

    private StatBlocks() {}

    public static boolean holdsOne(String text) {
        return text.length() <= LONGEST && new Block("", String.join("\n", lines(text))).looksLikeOne();
    }

    public static List<Draft> read(String file, String text, List<Reading<Block>> readings) {
        List<String> lines = lines(text);
        List<Integer> starts = starts(lines);
        List<Draft> drafts = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            int start = starts.get(i);
            String place = file + ":" + (start + 1);
            Block block = new Block(
                    place,
                    String.join("\n", lines.subList(start, i + 1 < starts.size() ? starts.get(i + 1) : lines.size())));
            Matcher title = TITLE.matcher(lines.get(start));
            drafts.add(draft(
                    new Datum(
                            place,
                            title.matches()
                                    ? DESCRIPTION.matcher(title.group(1)).replaceFirst("")
                                    : lines.get(start)),
                    block,
                    readings));
        }
        return drafts;
    }

    private static Draft draft(Datum name, Block block, List<Reading<Block>> readings) {
        return Reading.read(readings, block, name, draft -> {
            draft.markMonster();
            if (SIZE.matcher(name.text()).matches() || new Block("", name.text()).hasFigures()) {
                throw new Refusal(
                        "This stat block does not start with a name.", "Put the name on a line of its own above it.");
            }
        });
    }

    private static List<String> lines(String text) {
        return UserText.plain(text)
                .lines()
                .map(line -> MARKUP.matcher(line)
                        .replaceAll(" ")
                        .replaceAll(" +", " ")
                        .strip()
                        .replaceFirst("^- (?=\\p{L})", ""))
                .toList();
    }

    /** The line of each name: one that ends in a rank, or stands above a size and a type; failing that, the first. */
    private static List<Integer> starts(List<String> lines) {
        List<Integer> starts = new ArrayList<>();
        int first = -1;
        int previous = -1;
        boolean open = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.isEmpty()) {
                continue;
            }
            first = first < 0 ? i : first;
            boolean under = previous >= 0
                    && (SIZE.matcher(line).matches() || BARE_RANK.matcher(line).matches());
            if (!open && (under || TITLE.matcher(line).matches())) {
                starts.add(under ? previous : i);
                open = true;
            }
            // Until its hit points have come, a block's own lines may look like another's title.
            if (Block.HIT_POINTS.matcher(line).find()) {
                if (starts.isEmpty()) {
                    starts.add(first);
                }
                open = false;
            }
            previous = i;
        }
        if (open
                && starts.size() > 1
                && !new Block("", String.join("\n", lines.subList(starts.get(starts.size() - 1), lines.size())))
                        .hasFigures()) {
            starts.remove(starts.size() - 1);
        }
        return starts.isEmpty() ? List.of(first) : starts;
    }
}
