package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.paste.AttackText;
import peril.paste.Monster;

/** Finds a creature's Strikes, each with what it deals. */
final class Strikes {
    private static final int MOST_LINES = 5;
    private static final Pattern START = Pattern.compile("(?:Melee|Ranged)\\b.*");
    private static final Pattern GOES_ON = Pattern.compile("[\\p{Ll}\\d(\\[+].*|Damage\\b.*");
    private static final Pattern UNFINISHED = Pattern.compile(".*(?:,|\\b(?:Damage|plus|and|Improved))");

    /** Groups 1 to 3 are its name, its traits and its damage. A site may run its spells on, with no space between. */
    private static final Pattern STRIKE = Pattern.compile(
            "(?:Melee|Ranged):? (?:\\+\\d )?(\\p{L}[^+(]{0,60}?):? \\+\\d{1,2}\\b(.{0,300}?)\\bDamage:? (.*?)"
                    + "(?=$|(?:Arcane|Divine|Occult|Primal|Melee|Ranged)\\b)");

    /** These add to a critical hit, or change its dice. */
    private static final Pattern CRITICAL = Pattern.compile("\\b(?:deadly|fatal)[ -]\\d?d\\d{1,2}");

    private Strikes() {}

    static List<AttackText.Attack> of(Monster monster) {
        List<String> lines = monster.text()
                .lines()
                .map(line -> Abilities.withoutActions(Enrichers.plain(line).replace('\n', ' ')))
                .toList();
        List<AttackText.Attack> strikes = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            if (!START.matcher(lines.get(i)).matches()) {
                continue;
            }
            String text = lines.get(i);
            for (String next : lines.subList(i + 1, Math.min(lines.size(), i + MOST_LINES))) {
                if (!GOES_ON.matcher(next).matches()
                        && !UNFINISHED.matcher(text).matches()) {
                    break;
                }
                text = text.concat(" " + next);
            }
            int line = monster.line() + i;
            STRIKE.matcher(text)
                    .results()
                    .forEach(found ->
                            strikes.add(strike(line, found.group(1), found.group(), found.group(2), found.group(3))));
        }
        return strikes;
    }

    static AttackText.Attack strike(int line, String name, String text, String traits, String damage) {
        String critical =
                CRITICAL.matcher(traits).results().map(MatchResult::group).collect(Collectors.joining(" and "));
        return new AttackText.Attack(
                line,
                name,
                text,
                AttackText.parts(damage),
                true,
                critical.isEmpty() ? "" : "Not counted: " + critical.replace('-', ' '));
    }
}
