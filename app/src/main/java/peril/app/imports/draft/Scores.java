package peril.app.imports.draft;

import java.util.List;
import java.util.regex.Pattern;
import peril.text.English;

/** The six ability scores, and the arithmetic that several formats leave to their reader. */
public final class Scores {
    public static final List<String> SHORT = List.of("str", "dex", "con", "int", "wis", "cha");
    public static final List<String> LONG =
            List.of("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma");

    private static final Pattern DICE = Pattern.compile("(?<![\\d/])(\\d{1,3})d\\d");

    private Scores() {}

    public static int modifier(int score) {
        return Math.floorDiv(score - 10, 2);
    }

    /** A modifier as the first term of a sum. */
    public static Sum term(String ability, int modifier) {
        return Sum.of(modifier, English.capital(ability));
    }

    /** 5e's proficiency bonus at a level or a challenge rating. */
    public static int proficiency(int level) {
        return 2 + (Math.max(level, 1) - 1) / 4;
    }

    /** A level as a sheet can hold it; monsters may have less than 1. */
    public static Sum level(int level) {
        return level >= 1 ? Sum.stated(level) : new Sum(1, "the least that a sheet holds; the file has " + level);
    }

    /** The level of a creature without a class: how many dice there are in "2d8+1d10+6", and at least 1. */
    public static Sum hitDice(String dice) {
        int count = DICE.matcher(dice)
                .results()
                .limit(100)
                .mapToInt(die -> Integer.parseInt(die.group(1)))
                .sum();
        return count == 0 ? new Sum(1, "no Hit Dice are given") : Sum.of(count, count == 1 ? "Hit Die" : "Hit Dice");
    }
}
