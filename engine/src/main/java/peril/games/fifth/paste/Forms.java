package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.ABILITY;
import static peril.games.fifth.paste.Phrases.CONDITION;
import static peril.games.fifth.paste.Phrases.DAMAGE;
import static peril.games.fifth.paste.Phrases.MONSTER;
import static peril.games.fifth.paste.Phrases.NO_SMALLER;
import static peril.games.fifth.paste.Phrases.ONE_DAMAGE;
import static peril.games.fifth.paste.Phrases.SAVE;
import static peril.games.fifth.paste.Phrases.VICTIM;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Patterns for the sentences that structure an action: its attack, its save, its labels, and whom it spares. */
final class Forms {
    static final Pattern ATTACK =
            Phrases.of("(?:melee|ranged)(?: or ranged)?(?: weapon| spell)? attack(?: roll)? ?:.{0,250}?\\bHit ?: ?");

    static final Pattern BETWEEN = Pattern.compile(
            "(?<=[.!?]) (?=\\p{Lu}|\\d-\\d\\.)(?<!\\d-\\d\\. )|(?<=[\\p{Ll})])(?<!First|Second|or) (?=(?:Failure|Success):)");

    static final Pattern LABEL = Phrases.of("(hit|hit or miss|trigger|response|(?:first )?failure|second failure"
            + "|subsequent failures|failure by (\\d{1,2}) or more|success|failure or success) ?: ?(.*)");

    static final Pattern CALL =
            Phrases.of("(?:response ?[-:] ?)?(" + ABILITY + ") saving throw ?: ?DC (\\d{1,2})\\b(.*)");

    static final Pattern MUST = Phrases.of(
            "(.{1,400}?) (?:must(?: then| each)? (?:make(?: on)?|succeed on)|(?:then )?makes) an? (?:successful )?DC (\\d{1,2}) ("
                    + ABILITY + ") " + SAVE + "(?: against ([a-z ]+?))?((?:,| or ).*)?");

    static final Pattern FORCED =
            Phrases.of("(?:if|when) a creature .{1,200} can force (?:it|the creature) to make an? DC (\\d{1,2}) ("
                    + ABILITY + ") " + SAVE + "(?: if " + MONSTER + " isn't incapacitated[a-z ]*)?");

    static final Pattern FAILS =
            Phrases.of("each creature that fails an? DC (\\d{1,2}) (" + ABILITY + ") " + SAVE + " (is .*)");

    /**
     * Matches who must save, at the end of the words before "must". "It" is the victim only after a clause about
     * them.
     */
    static final Pattern SAVER = Phrases.of(
            "(?:^|, (?:and )?)(?:(?:the|that) (?:target|creature)|(?:each|any|every|one|all|an?) (?:[\\w-]+ ){0,2}"
                    + "(?:creatures?|targets?|humanoids?|enem\\w+)\\b.*|(?:all )?(?:those|creatures|targets) (?:in|within|caught) .*)$|^if (?:the|a|that) (?:target|creature)\\b.*, it$|^it$");

    static final Pattern AFTER_DAMAGE = Phrases.of("(.*?),? and (?:the target|it)");
    static final Pattern FOR_HALF = Phrases.of(", (?:taking|and takes) (" + DAMAGE + ") on a (?:failed save|failure)"
            + "(,? (?:or|and) half as much(?: damage)? on a (?:successful one|successful save|success))?");

    private static final String KIND =
            "(?:an? )?(?:non-?)?(?:undead|elf|construct|humanoid|giant|beast|fiend|dragon|ooze|plant)";
    static final Pattern GATE = Phrases.of(
            "if (?:(?:the )?target|it) is (?:(a creature(?: or (?:a flammable )?object(?: that isn't being worn or carried)?)?)|((?:an? )?"
                    + NO_SMALLER
                    + "(?: creature)?|" + KIND + "(?: creature)?|a creature (?:other than|that isn't) " + KIND
                    + "(?:,? (?:or )?" + KIND
                    + "){0,3}))(?: and (" + MONSTER
                    + " moved \\d+\\+ feet straight toward it immediately before the hit))?, (.*)");

    static final Pattern UNWOUNDED = Phrases.of(
            "if the target is a creature and doesn't already have " + Wounds.WOUND + ", (it is subjected to .*)");
    static final Pattern NOT_ALREADY = Phrases.of("(.* \\(escape DC \\d+\\)) if ((?:it is an? " + NO_SMALLER
            + " creature and )?" + MONSTER + " (?:isn't already|doesn't have) [a-z ]+)(.*)");
    static final Pattern CHARGE = Phrases.of(
            "if " + MONSTER + " (?:moves|flies|is flying and dives) at least \\d+ (?:feet|ft\\.?) straight toward a"
                    + " (?:target|creature) and then hits it with [a-z ]+, (the target takes an extra .*)");

    static final Pattern OTHER = Phrases.of("(" + ONE_DAMAGE + ")(?:, | ?- ?| )or (" + ONE_DAMAGE
            + ") ((?:if|when|while) (?:(?! plus | and )[\\w' ])+)(?:,? ?-? ?(?=plus)|(?=,|$))(.*)");

    static final Pattern SUBJECTED = Phrases.of("(?:(.*), and )?" + VICTIM
            + " (?:is subjected to the following effect|must make the following " + SAVE + ")");
    static final Pattern AFTER_REST =
            Phrases.of("whenever the poisoned target finishes a long rest, it is subjected to the following effect");
    private static final Pattern VERB = Pattern.compile("(?:be|become|have|take|lose|fall|gain|suffer|die|drop)\\b");
    static final Pattern IF_LOW = Phrases.of("if the (?:target|creature) has (\\d{1,4}) hit points or fewer, (.*)");
    static final Pattern OTHERWISE = Phrases.of("(?:otherwise, |it otherwise )(.*)");
    static final Pattern GRAPPLES_INSTEAD =
            Phrases.of("instead of dealing damage, " + MONSTER + " can grapple the target \\((escape DC \\d{1,2})\\)");
    static final Pattern SWALLOWS = Phrases.of("(?:swallow|engulf).*");

    /** Words in what leads up to an action that do something to a victim, and so are more than scene-setting. */
    static final Pattern DOES_HARM = Phrases.of(
            Phrases.DICE + "|DC \\d|\\b(?:target|creature)s?\\b.* (?:(?:is|are|becomes?|falls?)(?: also| knocked)? "
                    + "(?:" + CONDITION + "|swallowed|pushed|pulled|thrown|flung)(?! by)|ha(?:s|ve) the " + CONDITION
                    + "|can't|takes?\\b|ha(?:s|ve) disadvantage)"
                    + "|\\b(?:throws|flings|pushes|pulls) .*\\b(?:target|creature)");

    private Forms() {}

    /** "be poisoned" is "the target is poisoned". */
    static String asStatement(String words) {
        Matcher verb = VERB.matcher(words);
        if (!verb.lookingAt()) {
            return words;
        }
        String stated = switch (verb.group()) {
            case "be" -> "is";
            case "have" -> "has";
            default -> verb.group() + "s";
        };
        return "the target " + stated + words.substring(verb.end());
    }
}
