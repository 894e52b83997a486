package peril.games.fifth.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.paste.Markup;

/** Cuts text into actions. Each starts with a name in title case, and runs to the next or to a heading. */
final class Actions {
    private static final String WORD = "(?:\\p{Lu}|\\d+-)[\\p{L}'/-]{0,30}";
    private static final String NAME =
            "(?!(?:DC|AC|HP|Hit|Trigger|Response|Failure|Success|(?:First|Second|Subsequent) Failure)s?\\b(?! [A-Z]))"
                    + WORD + "(?:[ \n](?:" + WORD
                    + "|of|the|an?|and|or|in|on|to|from|with|for|by)){0,6}(?<! (?:of|the|an?|and|or))";

    private static final String NOTE = "(?: ?\\([^()]{1,100}\\))?";
    private static final String HEADER = "(?:Melee|Ranged)\\s[^.:]{0,30}Attack|\\w+\\sSaving\\sThrow:";

    /**
     * The name of an action. After a full stop, it must end in a full stop. At the start of a paragraph, or before
     * an attack, it may end in a colon or a line break.
     */
    private static final Pattern TITLE =
            Pattern.compile("(?:\\A|(?<=\\s\\p{Ll}{2,12}:\\s)|(?<=[.!?][\\s]|[.!?][)\"]\\s)(?<!ft\\.\\s))(" + NAME
                    + ")(" + NOTE + ")\\.\\s(?=\\p{Lu})"
                    + "|\\A(?![^\n:]*(?:Attack(?: Roll)?|Saving Throw|Uses):)(" + NAME.replace("[ \n]", " ") + ")("
                    + NOTE
                    + ")(?:\\.?\\z|\\. (?=\\p{Ll})|\\.?\n(?=\\p{Lu})(?![^\n]{0,20}:(?<!Attack:|Roll:|Throw:))|: (?=\\p{Lu}))"
                    + "|(?<=\n)(" + NAME.replace("[ \n]", " ") + ")(" + NOTE + ")[.:]\\s(?=" + HEADER + ")");

    private static final Pattern HEADING = Pattern.compile(
            "(?im)^(traits|(?:bonus |legendary |mythic |lair )?actions|reactions|description|regional effects|lore|(?:source|habitat|environment|treasure|monster tags):.*)$");

    private static final Pattern OFF_TURN_HEADING = Phrases.of("(?:legendary|mythic|lair) actions|reactions|traits");
    private static final Pattern OF_ACTIONS = Phrases.of(".*actions|traits");
    private static final Pattern OFF_TURN = Phrases.of("costs \\d actions|trigger:|this action again until the start");
    private static final Pattern CLOSES_A_BLOCK_HEAD =
            Pattern.compile("(?m)^(?:Challenge|CR|Proficiency Bonus)\\b.*\n?");
    /** Any gap, or the lack of one between two sentences. */
    private static final Pattern RUN_ON = Pattern.compile("\\s+|(?<=\\p{Ll}\\.)(?=\\p{Lu})");

    /** What a PDF prints at the foot of each page, and so copies into the middle of a sentence. */
    private static final Pattern PAGE_FOOT = Pattern.compile("(?m)^(?:\\d{1,3}\\s)?(?:Not for resale\\..{0,120}\\s)?"
            + "System Reference Document 5\\.[\\d.]+(?:\\s\\d{1,3})? *(?:\n|\\z)");

    private static final Pattern SPACES = Pattern.compile("&(?:em|en|thin)sp;");

    private final List<PrintedAction> actions = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private String name = "";
    private String note = "";
    private int line = 1;
    private boolean offTurn;
    private boolean inLore;

    private Actions() {}

    /** Words above the first name, or under a heading, are an action with no name. */
    static List<PrintedAction> in(String pasted, int firstLine) {
        Actions all = new Actions();
        List<String> lines = pasted.lines().toList();
        int from = 0;
        for (int i = 0; i <= lines.size(); i++) {
            if (i == lines.size() || lines.get(i).replace('>', ' ').isBlank()) {
                String words = PAGE_FOOT
                        .matcher(String.join("\n", lines.subList(from, i)))
                        .replaceAll("");
                all.paragraph(plain(words), firstLine == 0 ? 0 : firstLine + from);
                from = i + 1;
            }
        }
        all.close();
        return all.actions;
    }

    static String plain(String marked) {
        return Markup.plain(
                marked,
                words -> SPACES.matcher(words)
                        .replaceAll(" ")
                        .replace('\u2014', '-')
                        .replace('\u00D7', 'x'));
    }

    private void paragraph(String words, int first) {
        // Traits follow the figures of a stat block with no heading or full stop between, so skip the figures.
        Matcher head = CLOSES_A_BLOCK_HEAD.matcher(words);
        int from = 0;
        while (head.find()) {
            from = head.end();
        }
        if (from > 0) {
            text.setLength(0);
            name = "";
            inLore = false;
            offTurn = false;
        }
        Matcher heading = HEADING.matcher(words).region(from, words.length());
        while (heading.find()) {
            titles(words.substring(from, heading.start()).strip(), first);
            close();
            offTurn = OFF_TURN_HEADING.matcher(heading.group()).matches();
            inLore = !OF_ACTIONS.matcher(heading.group()).matches();
            from = heading.end();
        }
        titles(words.substring(from).strip(), first);
    }

    private void titles(String words, int first) {
        Matcher title = TITLE.matcher(words);
        int from = 0;
        while (!inLore && title.find()) {
            text.append(' ').append(words, from, title.start());
            close();
            int group = title.group(1) != null ? 1 : title.group(3) != null ? 3 : 5;
            name = title.group(group).replace('\n', ' ');
            note = title.group(group + 1);
            line = first;
            from = title.end();
        }
        line = name.isEmpty() && text.toString().isBlank() ? first : line;
        text.append(' ').append(inLore ? "" : words.substring(from));
    }

    private void close() {
        String words = RUN_ON.matcher(text).replaceAll(" ").strip();
        if (!words.isEmpty()) {
            actions.add(new PrintedAction(line, name, words, offTurn || isOffTurn(note + words)));
        }
        text.setLength(0);
        name = "";
        note = "";
    }

    static boolean isOffTurn(String words) {
        return OFF_TURN.matcher(words).find();
    }
}
