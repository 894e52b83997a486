package peril.paste;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import peril.text.Refusal;

/** A text as it is copied from a site or a note, with a menu above its afflictions and notices below them. */
public final class WebPage {
    private static final int LONGEST = 1_000_000;
    private static final int LONGEST_MENU_LINE = 600;
    private static final int WORDS_QUOTED = 6;
    private static final Pattern DC = Pattern.compile("\\bDC:? ?\\d|(?i:\\bsaving throw)");
    private static final Pattern RULES = Pattern.compile(DC + "|\\dd\\d|(?i:\\bstage ?\\d)");

    /** Nothing above one of these is part of an affliction. */
    private static final Pattern MENU =
            Pattern.compile("(?i)home(?: ?[>»›|/].*)?|[^>»›]{1,60}(?:\\S ?[»›]|\\S >)[^>»›]{1,60}[>»›].*"
                    + "|(?:.* - )?(?:archives of nethys|\\w*pfsrd|(?:the )?hypertext \\w+ srd)\\b.*"
                    + "|search(?: this site|\\.*)|skip to (?:main )?content|(?:log|sign) ?in");

    private static final Pattern BUTTON =
            Pattern.compile("(?i)legacy content|there is a (?:legacy|remastered) version here\\.?|advertisement");
    private static final Pattern NOTICE = Pattern.compile(
            "(?i)(?:section 15|site owner|copyright|©|privacy policy|terms of (?:use|service)|join our discord"
                    + "|this (?:web)?site uses|all rights reserved|open game license|report a problem)(?!\\p{L}).*");
    private static final Pattern SOURCE = Pattern.compile("Source\\b.*");
    private static final Pattern LEVEL = Pattern.compile("(?i)(.*?)(?:Item|Level|Poison|Disease|Curse) -?\\d{1,2}\\+?");
    private static final Pattern LATER_SECTION =
            Pattern.compile("(?i)## (?!\\W*(?:onset|frequency|cure|effect|initial|secondary|special|stage|max)).*");

    private final List<String> pasted;
    private final List<String> lines;
    private final BitSet passedOver = new BitSet();

    private WebPage(String text) {
        pasted = text.length() > LONGEST ? List.of(text) : text.lines().toList();
        lines = pasted.stream().map(line -> line.replace('\u00A0', ' ').strip()).toList();
    }

    public static WebPage ofAfflictions(String text) {
        WebPage page = new WebPage(text);
        page.findMenu();
        page.findNotices();
        page.findLaterSections();
        return page;
    }

    /**
     * Removes a site's notices from the end of a stat block. A block starts at its name, so there is no menu to
     * remove.
     */
    public static Monster withoutNotices(Monster monster) {
        WebPage page = new WebPage(monster.text());
        page.findNotices();
        return page.passedOver.isEmpty() ? monster : new Monster(monster.line(), monster.name(), page.text());
    }

    public boolean isBare() {
        return passedOver.isEmpty();
    }

    /** The site's own lines are left blank, so that the others keep their numbers. */
    public String text() {
        return IntStream.range(0, pasted.size())
                .mapToObj(i -> passedOver.get(i) ? "" : pasted.get(i))
                .collect(Collectors.joining("\n"));
    }

    /** A sentence for each run of lines that was passed over. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        for (int from = passedOver.nextSetBit(0); from >= 0; ) {
            int end = passedOver.nextClearBit(from);
            String words = Pattern.compile("\\s+")
                    .splitAsStream(Markup.oneLine(
                            String.join(" ", lines.subList(from, end)).strip()))
                    .limit(WORDS_QUOTED)
                    .collect(Collectors.joining(" "));
            remarks.add("Passed over as the page's own text: "
                    + (end - from == 1 ? "line " + end : "lines " + (from + 1) + " to " + end) + ", from "
                    + Refusal.quote(words) + ".");
            from = passedOver.nextSetBit(end);
        }
        return remarks;
    }

    private void findMenu() {
        int rules = next(RULES, 0);
        int menu = last(MENU, 0, rules);
        if (rules == lines.size()) {
            return;
        }
        if (menu >= 0) {
            int source = last(SOURCE, menu + 1, rules);
            passedOver.set(0, Math.max(menu + 1, source < 0 ? 0 : nameAbove(source, menu)));
        }
        IntStream.range(0, rules).filter(i -> is(BUTTON, i)).forEach(passedOver::set);
    }

    /** A name stands beside or above its level, and where there is none, above its source. */
    private int nameAbove(int source, int menu) {
        int level = last(LEVEL, menu + 1, source);
        if (level >= 0 && !LEVEL.matcher(lines.get(level)).replaceFirst("$1").isBlank()) {
            return level;
        }
        int name = (level < 0 ? source : level) - 1;
        while (name > menu && (lines.get(name).isEmpty() || is(BUTTON, name))) {
            name--;
        }
        return name;
    }

    /** After the last figures a notice runs to the end. Between two afflictions it runs to a blank line. */
    private void findNotices() {
        int rules = next(RULES, 0);
        for (int i = rules + 1; i < lines.size(); i++) {
            if (!is(NOTICE, i)) {
                continue;
            }
            rules = rules < i ? next(RULES, i) : rules;
            int end = rules == lines.size() ? rules : i;
            while (end < rules && !lines.get(end).isEmpty()) {
                end++;
            }
            if (end < rules || end == lines.size()) {
                passedOver.set(i, end);
                i = end;
            }
        }
    }

    /** A note about one affliction may go on, under headings of its own, to advice that has no figures. */
    private void findLaterSections() {
        boolean aboutOne = lines.stream().filter(line -> line.startsWith("# ")).count() == 1
                && lines.stream().filter(line -> line.contains("DC")).count() == 1;
        int section = lines.size();
        for (int i = lines.size() - 1; i >= 0 && !RULES.matcher(figures(i)).find(); i--) {
            section = is(LATER_SECTION, i) ? i : section;
        }
        if (aboutOne) {
            passedOver.set(section, lines.size());
        }
    }

    /** Advice speaks of saving throws too, but gives no DC. */
    private String figures(int line) {
        return lines.get(line).replaceAll("(?i)saving throw", "");
    }

    private boolean is(Pattern whole, int line) {
        return lines.get(line).length() <= LONGEST_MENU_LINE
                && whole.matcher(lines.get(line)).matches();
    }

    private int next(Pattern part, int from) {
        return IntStream.range(from, lines.size())
                .filter(i -> part.matcher(lines.get(i)).find())
                .findFirst()
                .orElse(lines.size());
    }

    private int last(Pattern whole, int from, int to) {
        return IntStream.range(from, to).filter(i -> is(whole, i)).max().orElse(-1);
    }
}
