package peril.paste;

import java.util.regex.Pattern;

/** The words for what outlasts a blow, in the games that have Fortitude, Reflex and Will. */
final class Lasting {
    static final String AMOUNT = "(?:" + PrintedTime.DICE + "|\\d{1,3})";
    private static final String SCORE =
            "(?:Str(?:ength)?|Dex(?:terity)?|Con(?:stitution)?|Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?)\\b";

    /** Persistent damage, bleed, harm to a score, or a negative level, with its amount. */
    static final String HARM = "(?:" + AMOUNT + "(?: points? of)?(?: extra| additional| permanent| temporary)?"
            + " (?:persistent \\w+|bleed\\b|" + SCORE + "(?: and " + SCORE + ")?)(?: damage| drain)?"
            + "|(?:\\d|one|two|a|" + PrintedTime.DICE + ") negative levels?)";

    private static final String CONDITION = "(?:blinded|confused|dazed|dazzled|deafened|entangled|exhausted|fascinated"
            + "|fatigued|flat-footed|fleeing|frightened|immobilized|nauseated|off-guard|panicked|paralyzed|shaken"
            + "|sickened|staggered|stunned|unconscious|clumsy|doomed|drained|enfeebled|slowed|stupefied|wounded)";

    /** With neither a value nor a time, a condition is as likely to describe whom an action can reach. */
    private static final Pattern ANY = Pattern.compile("\\b" + HARM + "|\\b" + CONDITION + "(?: \\d| for \\d| until )");

    private Lasting() {}

    static boolean isIn(String words) {
        return ANY.matcher(words).find();
    }
}
