package peril.games.fifth.paste;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Regular expressions for the pieces of the books' sentences. None has a capturing group. */
final class Phrases {
    static final String CONDITION = "(?:blinded|charmed|cursed|deafened|frightened|grappled|incapacitated|paralyzed"
            + "|petrified|poisoned|prone|restrained|stunned|unconscious)";

    static final String VICTIM =
            "(?:(?:the|that|an?|each) (?:(?:" + CONDITION + "|swallowed|engulfed) )?(?:target|creature)|it)";
    static final String VICTIMS = "(?:the (?:" + CONDITION + " )?(?:target|creature)'s|its)";

    /** Anyone else who is named, by a kind or by a name. */
    static final String MONSTER =
            "(?:the (?!(?:\\w+ )?(?:target|creature|victim|other))(?:[\\p{L}'-]{2,20} ){0,2}?[\\p{L}'-]{2,20}?"
                    + "|(?!(?:it|the|that|an?|each|any|its|this|another|creatures?|targets?)\\b)(?-i:\\p{Lu})[\\p{L}-]{1,20})";

    static final String ABILITY =
            "(?:strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha)";
    static final String SAVE = "(?:saving throw|save)";
    static final String DICE = "\\d{1,3} ?d\\d{1,3}(?: ?[+-] ?\\d{1,3})?";

    /** An average and its dice, or either alone. */
    static final String AMOUNT = "(?:\\d{1,4} ?\\( ?" + DICE + " ?\\)|" + DICE + "|\\d{1,4})";

    static final String TYPE =
            "(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)";

    static final String ONE_DAMAGE = AMOUNT + " (?:" + TYPE + " )?damage";
    static final String DAMAGE = ONE_DAMAGE + "(?:,? (?:plus|and) " + ONE_DAMAGE + "){0,3}";
    static final String TIME = AMOUNT + " (?:round|minute|hour|day)s?";
    static final String NO_SMALLER = "(?:medium|large|huge|gargantuan) or smaller";
    static final String EACH_TURN = "each of " + VICTIMS + " turns";

    private static final Pattern ANY_DICE = of(DICE);
    private static final Pattern NUMBER = of("\\d+");

    private Phrases() {}

    static Pattern of(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    static String lower(String words) {
        return words.toLowerCase(Locale.ROOT);
    }

    /** The dice of an {@link #AMOUNT}, or its number if it has none. */
    static String dice(String amount) {
        Matcher dice = ANY_DICE.matcher(amount);
        Matcher number = NUMBER.matcher(amount);
        return dice.find() ? lower(dice.group()).replace(" ", "") : number.find() ? number.group() : amount;
    }

    /** A {@link #TIME} as a pack takes it. */
    static String time(String printed) {
        return dice(printed) + lower(printed.substring(printed.lastIndexOf(' ')));
    }
}
