package peril.games.thirdedition.paste;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.paste.AttackText;
import peril.paste.PrintedTime;
import peril.text.English;

/** Finds the attacks of a stat block, each with what its brackets say that it deals. */
final class Attacks {
    private static final Pattern LINE = Pattern.compile(
            "(?m)^(Melee|Ranged|Attack|Full Attack|Special Attacks):? (.*(?:\n(?:[\\p{Ll}\\d(+]|[^()\n]*\\)).*){0,9})");

    /** Group 1 is the weapon, after any count and enchantment, and 2 is its damage. */
    private static final Pattern ATTACK = Pattern.compile(
            "(?:^|(?<=\\))[,;]? (?:and |or )?)(?:\\+?\\d+ )?"
                    + "(\\p{L}[\\p{L} '-]{1,50}?)(?: [+-]\\d[\\d+/ -]*)?(?: ?(?:melee|ranged|touch)\\b){0,2} ?\\(([^()]{1,300})\\)");

    /** The universal monster rules that allow no save. The brackets of any other may hold only part of its rule. */
    private static final Pattern UNIVERSAL =
            Pattern.compile("(?i)\\b(blood drain|constrict|rend|swallow whole) \\((?:\\d \\p{L}+, )?([^()]{1,300})\\)");

    private static final Pattern BLEED = Pattern.compile("\\bbleed \\((" + PrintedTime.DICE + "|\\d{1,2})\\)");
    private static final Pattern BOW = Pattern.compile("\\s[(\\[]\\+\\d{1,2}\\sStr(?:ength)?(?:\\sbonus)?[)\\]]");
    private static final Pattern THREAT = Pattern.compile("/(?:\\d\\d-20|x\\d|×\\d)");

    private Attacks() {}

    static List<AttackText.Attack> of(List<String> lines, int firstLine) {
        List<MatchResult> lists = LINE.matcher(
                        BOW.matcher(String.join("\n", lines)).replaceAll(""))
                .results()
                .toList();
        String special = lists.stream()
                .filter(Attacks::isSpecial)
                .map(list -> list.group(2).replace('\n', ' '))
                .collect(Collectors.joining(", "));
        Matcher bleed = BLEED.matcher(special);
        String bleeding = bleed.find() ? bleed.group(1) + " bleed" : "bleed";
        return Stream.concat(
                        lists.stream()
                                .filter(list -> !isSpecial(list))
                                .flatMap(list -> ATTACK.matcher(list.group(2).replace('\n', ' '))
                                        .results()),
                        UNIVERSAL.matcher(special).results())
                .map(found -> new AttackText.Attack(
                        firstLine,
                        found.group(1),
                        English.capital(found.group().replaceFirst("^[,; ]+(?:and |or )?", "")),
                        AttackText.parts(THREAT.matcher(found.group(2)).replaceAll("")).stream()
                                .map(part -> part.equals("bleed") ? bleeding : part)
                                .toList(),
                        false,
                        ""))
                .toList();
    }

    private static boolean isSpecial(MatchResult list) {
        return list.group(1).startsWith("Special");
    }
}
