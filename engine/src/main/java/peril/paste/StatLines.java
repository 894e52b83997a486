package peril.paste;

import java.util.List;
import java.util.regex.Pattern;
import peril.text.UserText;

/** The figures by which a stat block of any game is known. */
public final class StatLines {
    /** An object's hit points follow its hardness, and are not the creature's. */
    public static final Pattern HIT_POINTS = compile(
            "\\((\\d{1,6}) hp\\)|(?<!hardness \\d{1,2}[,;] )\\b(?:hit points|hp) ?:? (\\d{1,3},\\d{3}|\\d{1,6})(?!\\d|d\\d|[.,]\\d)( \\+ \\w| plus \\w|/\\d)?");

    private static final Pattern FORT = compile("\\bFort(?:itude)? ?:? ?[+-]? ?\\d");
    private static final Pattern WILL = compile("\\bWill ?:? ?[+-]? ?\\d");
    private static final Pattern ARMOR = compile("\\b(?:AC|Armor Class) ?:? \\d");
    private static final Pattern SCORES = compile("\\bStr\\b[\\s\\S]{0,40}\\bDex\\b");
    private static final Pattern MARKUP = Pattern.compile(
            "</?(?:[a-z]{1,10}|h\\d)(?: [^<>]{0,200})?/?>|&(?:em|en|nb)sp;|^\\{\\{.*|^\\}\\}|::|\\]\\([^()\\s]{0,300}\\)|:?-{3,}+:?|[*_#>|`\\[\\]]");

    private StatLines() {}

    /** A line may break anywhere, so a space in the pattern matches a break too. */
    public static Pattern compile(String pattern) {
        return Pattern.compile(pattern.replace(" ?", "\\s{0,9}").replace(" ", "\\s{1,9}"), Pattern.CASE_INSENSITIVE);
    }

    /** The text's lines, without the marks of Markdown and its tables. */
    public static List<String> of(String text) {
        return UserText.plain(text.replaceAll("&(?:[mn]dash|minus|#821[12]|#8722);", "-"))
                .lines()
                .map(line -> MARKUP.matcher(line)
                        .replaceAll(" ")
                        .replaceAll(" +", " ")
                        .strip()
                        .replaceFirst("^- (?=\\p{L})", ""))
                .toList();
    }

    /** Whether it prints Fortitude and Will. */
    public static boolean haveSaves(String text) {
        return FORT.matcher(text).find() && WILL.matcher(text).find();
    }

    static boolean haveFigures(String text) {
        return HIT_POINTS.matcher(text).find()
                || haveSaves(text)
                || ARMOR.matcher(text).find();
    }

    static boolean areOfACreature(String text) {
        return haveFigures(text) && (haveSaves(text) || SCORES.matcher(text).find());
    }
}
