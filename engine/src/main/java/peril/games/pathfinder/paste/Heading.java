package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.paste.Markup;
import peril.text.UserText;

/**
 * What stands before a block's figures, taken apart.
 *
 * @param name empty if the block begins with something else
 * @param end where the name ends in the text
 * @param marked whether a level or traits follow the name, so that it surely is one
 * @param facts the level, price, source and the like
 */
record Heading(String name, int end, boolean marked, List<String> traits, List<String> facts, String prose) {
    private static final int LONGEST_NAME = 80;
    private static final Pattern LEVEL = Pattern.compile(
            "(?i)[(\\[]?\\b(Item|Level|Poison|Disease|Curse|StagedAffliction|Drug)\\s(-?\\d{1,2}\\+?)(?![\\w])[)\\]]?");
    private static final Pattern TITLE = Pattern.compile(
            "[\\p{Lu}\\d][^\\s:;]*(?:\\s(?:[\\p{Lu}\\d(&-][^\\s:;]*|of|the|an?|and|in|on|to|from|for|with|de)){0,9}");
    private static final Pattern FEW_WORDS = Pattern.compile("\\p{L}[^\\s.:;]*(?: [^\\s.:;]+){0,5}");
    private static final Pattern FACT =
            Pattern.compile("(?:Source|Price|Usage|Bulk|Hands|Activate|Access|PFS|Craft Requirements)\\b[^;\n]{0,80}?"
                    + "(?:(?=[;\n]|$| (?:Price|Usage|Bulk|Activate)\\b)|(?<=\\d [gscp]p|\\))(?= \\p{Lu}))");
    private static final Pattern NEXT_WORD = Pattern.compile("(?:Traits:? )?(\\p{L}+)(?=[,;\\s]|$)");

    /** {@code named} if the name is known from elsewhere, and so is not in the text. */
    static Heading of(String head, boolean named) {
        int marked = named ? 0 : markedName(head);
        int end = marked > 0 || named ? marked : firstLine(head);
        List<String> traits = new ArrayList<>();
        List<String> facts = new ArrayList<>();
        List<String> prose = new ArrayList<>();
        for (String line : afterTraits(head.substring(end), traits, facts).split("\n", -1)) {
            prose.add(FACT.matcher(line).lookingAt() || isTraits(line) ? afterTraits(line, traits, facts) : line);
        }
        return new Heading(
                name(head.substring(0, end)),
                end,
                marked > 0,
                traits,
                facts,
                Markup.trimmed(String.join(" ", prose).replaceAll(" +", " ")));
    }

    /** Where a name ends that has a level or traits after it; 0 if there is none. */
    private static int markedName(String head) {
        Matcher level = LEVEL.matcher(head);
        int end = level.find() ? level.start() : head.length();
        Matcher bracket = Traits.BRACKETED.matcher(head).region(0, end);
        while (bracket.find()) {
            if (!Traits.listed(bracket.group(1)).isEmpty()) {
                end = bracket.start();
                break;
            }
        }
        return end < head.length() && isName(head.substring(0, end)) ? end : 0;
    }

    private static int firstLine(String head) {
        int line = head.indexOf('\n');
        if (isName(head) && (line < 0 || !isTraits(head.substring(line)))) {
            return head.length();
        }
        return line > 0 && isName(head.substring(0, line)) ? line : 0;
    }

    private static boolean isTraits(String lines) {
        return Stream.of(lines.strip().split("[,\\s]+", -1)).allMatch(Traits::isKnown);
    }

    private static boolean isName(String text) {
        String name = Markup.trimmed(text);
        return name.length() <= LONGEST_NAME
                && !FACT.matcher(name).find()
                && !LEVEL.matcher(name).lookingAt()
                && !Labels.hasAny(name)
                && (TITLE.matcher(name).matches()
                        || FEW_WORDS.matcher(text.strip()).matches());
    }

    /** Tidies a name, and turns one that is printed all in capitals into title case. */
    private static String name(String printed) {
        return Markup.name(Markup.trimmed(printed).replaceFirst(" -$", ""));
    }

    /** Takes traits and facts off the front of the text, and gives what is left. */
    private static String afterTraits(String text, List<String> traits, List<String> facts) {
        String rest = text.replaceFirst("^[\\s;,.:|]+", "");
        while (true) {
            Matcher bracket = Traits.BRACKETED.matcher(rest);
            Matcher level = LEVEL.matcher(rest);
            Matcher fact = FACT.matcher(rest);
            Matcher word = NEXT_WORD.matcher(rest);
            int end;
            if (bracket.lookingAt() && !Traits.listed(bracket.group(1)).isEmpty()) {
                traits.addAll(Traits.listed(bracket.group(1)));
                end = bracket.end();
            } else if (level.lookingAt()) {
                traits.addAll(Traits.listed(level.group(1)));
                facts.add("Level " + level.group(2));
                end = level.end();
            } else if (fact.lookingAt()) {
                facts.add(Markup.trimmed(fact.group()));
                end = fact.end();
            } else if (word.lookingAt()
                    && Traits.isKnown(word.group(1))
                    && !startsSentence(rest.substring(word.end()))) {
                traits.add(UserText.key(word.group(1)));
                end = word.end();
            } else {
                return rest;
            }
            rest = rest.substring(end).replaceFirst("^[\\s;,.:|]+", "");
        }
    }

    /** "Fire spreads it" begins with a trait's word, but is prose. */
    private static boolean startsSentence(String afterWord) {
        String next = afterWord.replaceFirst("(?s)^,? (\\p{Ll}+).*", "$1");
        return !next.equals(afterWord) && !Traits.isKnown(next);
    }
}
