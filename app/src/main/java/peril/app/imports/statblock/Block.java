package peril.app.imports.statblock;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import peril.app.imports.document.Datum;
import peril.app.imports.document.WalkingSpeed;
import peril.app.imports.draft.D20Sheet;
import peril.app.imports.draft.Draft;
import peril.paste.StatLines;
import peril.text.Refusal;

/** The text of one stat block, without its markup. A line may break anywhere, so a space in a pattern matches a break too. */
public record Block(String place, String text) {
    /** A modifier, as a group that {@link #number} reads. */
    public static final String SIGNED = "([+-] ?\\d{1,3}|0)(?![\\d.,]\\d|\\d)";

    private static final String ASIDE = "(?: ?(\\([^()]{0,200}\\)))?";
    private static final Pattern SAVES = compile("\\bFort(?:itude)? ?:? ?" + SIGNED + ASIDE
            + " ?[,;]? Ref(?:lex)? ?:? ?" + SIGNED + ASIDE + " ?[,;]? Will ?:? ?" + SIGNED + ASIDE);

    public static Pattern compile(String pattern) {
        return StatLines.compile(pattern);
    }

    public static int number(String signed) {
        return Integer.parseInt(signed.replaceAll("[\\s,]", ""));
    }

    public Optional<MatchResult> find(String pattern) {
        return compile(pattern).matcher(text).results().findFirst();
    }

    /** The one match for something that every block has once. */
    public MatchResult only(Pattern pattern, String what) {
        List<MatchResult> found = pattern.matcher(text).results().limit(2).toList();
        if (found.size() != 1) {
            throw found.isEmpty()
                    ? new Refusal("This stat block has no " + what + " that can be read.", "Paste the whole of it.")
                    : new Refusal(
                            "There are two sets of " + what + " here.",
                            "Paste one creature at a time, or start each with its name and its rank or size.");
        }
        return found.get(0);
    }

    public boolean hasSaves() {
        return StatLines.haveSaves(text);
    }

    public int hitPoints() {
        MatchResult found = StatLines.HIT_POINTS
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() ->
                        new Refusal("This stat block has no hit points that can be read.", "Write them like: HP 22"));
        if (found.group(3) != null) {
            throw new Refusal("The hit points here are not one number.", "Write the maximum alone, like: HP 22");
        }
        return number(found.group(1) != null ? found.group(1) : found.group(2));
    }

    /** Fortitude, Reflex and Will. What is printed beside them applies only at times. */
    public void saves(Draft draft) {
        // A Pathfinder NPC may repeat its saves further down, as they are without its spells.
        MatchResult saves = SAVES.matcher(text).results().findFirst().orElseGet(() -> only(SAVES, "saves"));
        for (int i = 0; i < D20Sheet.SAVES.size(); i++) {
            draft.put(D20Sheet.SAVES.get(i), number(saves.group(2 * i + 1)));
            if (saves.group(2 * i + 2) != null) {
                draft.uncounted(flat(saves.group(2 * i + 2)));
            }
        }
        new Block(place, text.substring(saves.end()))
                .find("\\A ?[;,] ?(\\+\\d[^\\n;]{0,200})")
                .ifPresent(rest -> draft.uncounted(rest.group(1)));
    }

    /** The Speed on foot, if the block prints one. */
    public void speed(Draft draft) {
        compile("\\b(?-i:Speed|SPEED|Spd|SPD) ?:? ?([\\s\\S]{1,30})")
                .matcher(text)
                .results()
                .flatMap(found ->
                        WalkingSpeed.in(found.group(1)
                                        .replaceFirst("(?s)(?<=\\d)\\n(?!f).*", "")
                                        .replace('\n', ' '))
                                .stream())
                .findFirst()
                .ifPresent(feet -> draft.put(Draft.SPEED, feet));
    }

    /** The total printed after a skill's name. */
    public Optional<Integer> skill(String name) {
        return find("\\b" + name + " " + SIGNED).map(found -> number(found.group(1)));
    }

    /** The list after a label, up to a semicolon, the next label or a line that starts with a capital. */
    public Optional<String> list(String label) {
        return find("\\b(?-i:" + label
                        + ") ?:? ((?:(?!(?-i:Weakness|Resist|Immun|Speed|SR ))[^;\\n]|(?<=,)\\n|\\n(?=(?-i:[a-z\\d(]))){1,300})")
                .map(found -> flat(found.group(1)));
    }

    /** The text up to a match. */
    public Block before(MatchResult match) {
        return new Block(place, text.substring(0, match.start()));
    }

    /** Call this on the part of the block that lists senses, since spells and prose use the word too. */
    public boolean hasDarkvision() {
        return find("\\bdarkvision\\b(?! \\((?:at will|self|DC|\\d\\)))").isPresent();
    }

    public Datum datum(String text) {
        return new Datum(place, text.replaceAll("\\s", ""));
    }

    public static String flat(String text) {
        return text.replaceAll("\\s+", " ").strip();
    }
}
