package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.paste.Markup;
import peril.paste.PrintedTime;
import peril.text.Refusal;

/**
 * What follows a stage's label, taken apart.
 *
 * @param interval empty if it has none
 * @param remarks words in and after the interval's brackets
 * @param prose after the last stage, sentences about the whole affliction
 */
record StageText(String effect, String interval, List<String> remarks, String prose) {
    private static final Pattern BRACKETS =
            Pattern.compile("[(\\[]((?:[^()\\[\\]]{1,600}+|\\([^()]{0,20}\\)){1,5}+)[)\\]]");
    private static final Pattern CLOSES = Pattern.compile("[.;,]?$|[.;]|,? \\p{Lu}");
    private static final Pattern LIKE_A_TIME = Pattern.compile("(?i)[(\\[][^()]{0,12}\\b" + PrintedTime.UNITS
            + "[^()]{0,12}\\)?$" + "|[(\\[]\\d[\\dd]{0,5} ?\\p{L}{0,9}[)\\]]?$|" + PrintedTime.UNITS + "\\)$");

    static StageText of(String printed, boolean last) {
        String text = Markup.trimmed(printed);
        List<MatchResult> timed = BRACKETS.matcher(text)
                .results()
                .filter(brackets -> parts(brackets).stream()
                        .anyMatch(part -> PrintedTime.PATTERN.matcher(part).matches()))
                .toList();
        List<MatchResult> closing = timed.stream()
                .filter(brackets -> CLOSES.matcher(text)
                        .region(brackets.end(), text.length())
                        .lookingAt())
                .toList();
        List<MatchResult> found = closing.isEmpty() ? timed : closing;
        if (found.isEmpty()) {
            return untimed(printed, text, last);
        }
        MatchResult brackets = found.get(last ? 0 : found.size() - 1);
        List<String> remarks = new ArrayList<>();
        String interval = "";
        for (String part : parts(brackets)) {
            Matcher time = PrintedTime.PATTERN.matcher(part);
            if (interval.isEmpty() && time.matches()) {
                interval = PrintedTime.of(time).text();
                remarks.add(PrintedTime.of(time).remark());
            } else {
                remarks.add(part);
            }
        }
        String after = Markup.trimmed(text.substring(brackets.end()));
        if (brackets.start() == 0) {
            return new StageText(after, interval, remarks, "");
        }
        if (after.matches("(?:and|plus) .*")) {
            return new StageText(before(text, brackets) + " " + after, interval, remarks, "");
        }
        boolean prose = last && after.matches("\\p{Lu}.*");
        remarks.add(prose ? "" : after);
        return new StageText(before(text, brackets), interval, remarks, prose ? after : "");
    }

    /** The words before the interval. Some sources print the interval at the start as well. */
    private static String before(String text, MatchResult interval) {
        int from = text.startsWith(interval.group()) ? interval.group().length() : 0;
        return Markup.trimmed(text.substring(from, interval.start()));
    }

    /**
     * Reads a stage with no interval. Such a stage has no more saves, so a garbled interval must not be taken for
     * none.
     */
    private static StageText untimed(String printed, String text, boolean last) {
        Matcher garbled = LIKE_A_TIME.matcher(text);
        if (garbled.find() && !(garbled.group().matches("\\p{L}.*") && text.contains("("))) {
            throw new Refusal(
                    "The interval " + Refusal.quote(garbled.group()) + " is not a time that can be played.",
                    "Write it like (1 round) or (1d4 days).");
        }
        String[] paragraphs = printed.strip().split("\n(?=\\p{Lu}\\p{L}*:? \\S+ \\S)", 2);
        return last && paragraphs.length == 2
                ? new StageText(Markup.trimmed(paragraphs[0]), "", List.of(), Markup.trimmed(paragraphs[1]))
                : new StageText(text, "", List.of(), "");
    }

    private static List<String> parts(MatchResult brackets) {
        String inside = brackets.group(1);
        return List.of(inside.split(inside.contains(";") ? "\\.?; ?" : ", ", -1)).stream()
                .map(Markup::trimmed)
                .toList();
    }
}
