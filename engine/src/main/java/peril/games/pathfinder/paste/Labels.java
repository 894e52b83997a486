package peril.games.pathfinder.paste;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the words that a book sets in bold, which a paste may have lost. */
final class Labels {
    private static final String SAVES = "(fortitude|fort|reflex|ref|will)\\b\\.?";
    private static final String DC = "DC:?\\s?(\\d{1,3})(?!\\w)";

    /** Group 1 is the label, if it has one; 2 or 5 is the DC, and 3 or 4 the save. */
    static final Pattern SAVE =
            Pattern.compile("(?i)(\\b(?:saving\\sthrows?|save):?\\s?)?(?:" + DC + ",?\\s(?:basic\\s)?" + SAVES + "|\\b"
                    + SAVES + "(?:\\ssave)?,?\\s\\(?" + DC + "\\)?)(?:\\s(?:save|check|saving\\sthrow)\\b)?");

    static final Pattern SAVING_THROW = Pattern.compile("Saving\\sThrow|SAVING\\sTHROW");
    static final Pattern TIME = Pattern.compile("(?i)\\b(onset|max(?:imum|\\.)?\\sduration|(?-i:Duration))\\b:?");

    private static final Pattern STAGE =
            Pattern.compile("(?i)(?<!\\p{L})stage\\s?(\\d{1,2})(?![\\dd]|\\s(?:of|is)\\b):?");
    private static final Pattern EFFECT = Pattern.compile("\\b(?:Effect|EFFECT)\\b:?");
    private static final Pattern REFERS = Pattern.compile(
            "(?i)\\($|\\b(?:as|at|to|of|in|on|see|the|from|per|until|beyond|past|than|for|and|or|is|during|before|after|above"
                    + "|below|enters?|reach(?:es|ing|ed)?)\\s$");
    private static final Pattern BREAK = Pattern.compile("(?:^|\\)[;.,]?|\n)\\s?$");
    private static final int LOOK_BACK = 12;

    private Labels() {}

    /** Each "Stage 2" that begins a stage, and not those that speak of one, as "as stage 2" does. */
    static List<MatchResult> stages(String text) {
        boolean capitals = text.contains("Stage") || text.contains("STAGE");
        return STAGE.matcher(text)
                .results()
                .filter(stage -> {
                    String before = text.substring(Math.max(0, stage.start() - LOOK_BACK), stage.start());
                    return !REFERS.matcher(before).find()
                            && (!capitals
                                    || stage.group().charAt(0) == 'S'
                                    || BREAK.matcher(before).find());
                })
                .toList();
    }

    /** The "Effect" that follows the save of a curse with no stages; null if there is none. */
    static @Nullable MatchResult effect(String text) {
        Matcher save = SAVING_THROW.matcher(text);
        Matcher effect = EFFECT.matcher(text);
        return save.find() && effect.find(save.end()) ? effect.toMatchResult() : null;
    }

    static int number(MatchResult stage) {
        return Integer.parseInt(stage.group(1));
    }

    static boolean hasSave(String text) {
        return SAVING_THROW.matcher(text).find()
                || SAVE.matcher(text).results().anyMatch(save -> save.group(1) != null);
    }

    static boolean hasAny(String text) {
        return hasSave(text) || TIME.matcher(text).find() || !stages(text).isEmpty();
    }

    /** Where the first label is, or the text's length. */
    static int first(String text) {
        return Stream.of(
                        SAVE.matcher(text).results().filter(save -> save.group(1) != null),
                        SAVING_THROW.matcher(text).results(),
                        TIME.matcher(text)
                                .results()
                                .filter(time ->
                                        Character.isUpperCase(time.group().charAt(0))),
                        stages(text).stream())
                .flatMap(found -> found.limit(1))
                .mapToInt(MatchResult::start)
                .min()
                .orElse(text.length());
    }
}
