package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.AMOUNT;
import static peril.games.fifth.paste.Phrases.CONDITION;
import static peril.games.fifth.paste.Phrases.SAVE;
import static peril.games.fifth.paste.Phrases.TIME;
import static peril.games.fifth.paste.Phrases.TYPE;

import java.util.List;
import java.util.regex.Pattern;

/** Restates other publishers' stock sentences in the words of the game's own books, without changing their meaning. */
final class Paraphrases {
    private record Rule(Pattern words, String restated) {
        Rule(String regex, String restated) {
            this(Phrases.of(regex), restated);
        }
    }

    private static final String START = "(?<=^|[.!] )";
    private static final String END = "(?=\\.(?: |$)|$)";
    private static final String CALL = "(DC \\d{1,2} " + Phrases.ABILITY + ") " + SAVE;
    private static final String WHO =
            "((?:(?:each|any|every|all) )?(?:other )?(?:creatures?|targets?) (?:in|within|caught in) [^.,;]{1,100}?|the target)";
    private static final String OR_HALF = ",? or (?:one-)?half (?:as much |that |the )?";
    private static final String ON_A_SAVE = " (?:with|on) a successful " + CALL + END;
    private static final String FOR_HALF = " on a failed save, or half as much damage on a successful one";

    private static final List<Rule> ALL = List.of(
            new Rule(
                    START + WHO + " takes? (" + Phrases.DAMAGE + ")" + OR_HALF + "damage" + ON_A_SAVE,
                    "$1 must make a $3 saving throw, taking $2" + FOR_HALF),
            // The save is against the second damage, which it names.
            new Rule(
                    "(?<=Hit: )(" + AMOUNT + " (?:bludgeoning|piercing|slashing) damage) plus (" + AMOUNT + " (" + TYPE
                            + ") damage)" + OR_HALF + "\\3 damage" + ON_A_SAVE,
                    "$1, and the target must make a $4 saving throw, taking $2" + FOR_HALF),
            new Rule(
                    START + WHO + " takes? (" + Phrases.DAMAGE + ") and (?:is|are|becomes?) (?:knocked )?(" + CONDITION
                            + ")((?: for "
                            + TIME + ")?)(?: if it is a creature)?[;.] a successful " + CALL
                            + " (?:halves (?:the )?damage|reduces (?:the )?damage (?:by|to) half) and (?:negates|prevents)"
                            + " (?:the \\3 condition|being (?:knocked )?\\3)" + END,
                    "$1 must make a $5 saving throw. On a failed save, the target takes $2 and is $3$4."
                            + " On a successful save, the target takes half as much damage"),
            new Rule(
                    "(?<=, )taking (" + Phrases.DAMAGE + ") on a (?:failed save|failure|failed saving throw)" + OR_HALF
                            + "(?:damage )?(?:on a (?:success|successful (?:one|save|saving throw))|if (?:it|the save) succeeds)"
                            + END,
                    "taking $1" + FOR_HALF),
            new Rule("(?<=[.!] the target must )also (?=make|succeed)", ""),
            new Rule("(?<=\\bit)'s(?= (?:also )?(?:knocked )?" + CONDITION + ")", " is"));

    private Paraphrases() {}

    static String restated(String text) {
        String restated = text;
        for (Rule rule : ALL) {
            restated = rule.words().matcher(restated).replaceAll(rule.restated());
        }
        return restated;
    }
}
