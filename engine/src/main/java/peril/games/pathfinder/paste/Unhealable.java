package peril.games.pathfinder.paste;

import java.util.regex.Pattern;
import peril.paste.Markup;

/** The sentence by which a block says that its damage cannot be healed while it runs. */
final class Unhealable {
    private static final String CANNOT = " (?:can't|cannot) be healed";
    private static final String WHILE_IT_RUNS = "(?: (?:until|while) [^.;,]{0,60}\\b"
            + "(?:cured|removed|ends|lifted|lasts|persists|recovers?|run its course))?(?=[.;]|$)";

    /** It says no more than what is played. */
    private static final Pattern WHOLE = Pattern.compile(
            "(?i)(?:^|(?<=[.;] )|,? and |, )(?:this damage|(?:the |any )?damage (?:from|dealt by) [^.;,]{1,40}?)"
                    + CANNOT + WHILE_IT_RUNS + "[.;]? ?");

    private static final Pattern WITH_MORE = Pattern.compile(
            "(?i)\\band any damage from it" + CANNOT + WHILE_IT_RUNS + "|\\bnor can the damage from it be healed\\b");

    private Unhealable() {}

    static boolean isSaidIn(String words) {
        return WHOLE.matcher(words).find() || WITH_MORE.matcher(words).find();
    }

    /** The words that are left to be read. */
    static String without(String words) {
        return Markup.trimmed(WHOLE.matcher(words).replaceAll(""));
    }
}
