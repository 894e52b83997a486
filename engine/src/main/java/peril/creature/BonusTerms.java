package peril.creature;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.dice.Dice;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * What sets a bonus apart from a plain number that always counts.
 *
 * @param dice rolled for its value on each roll that it helps
 * @param lowers whether the dice are subtracted
 * @param whileUp whether it counts only while its bearer is up and not helpless, as their own aura does
 */
public record BonusTerms(@Nullable Dice dice, boolean lowers, Use use, boolean whileUp) {
    public static final BonusTerms PLAIN = new BonusTerms(null, false, Use.ALWAYS, false);

    private static final Pattern MINUS_DICE = Pattern.compile("- ?(\\d*d\\d+)");

    /** How often it counts. */
    public enum Use {
        ALWAYS,
        ONCE,
        /** A secret roll has spent it. Its player still sees it, until the next open roll that it would have helped. */
        SPENT
    }

    /** Reads dice such as {@code +1d4}. Of {@code -1d4}, a player is asked for the bare die. */
    public static BonusTerms rolling(String typed) {
        Matcher minus = MINUS_DICE.matcher(UserText.key(typed));
        Dice dice = Dice.parse(
                minus.matches() ? minus.group(1) : UserText.key(typed).replaceFirst("^\\+", ""));
        if (dice.most() > Bonus.LARGEST || dice.least() < -Bonus.LARGEST) {
            throw new Refusal(Refusal.quote(typed) + " could come to more than 1,000.", "Use fewer dice.");
        }
        return new BonusTerms(dice, minus.matches(), Use.ALWAYS, false);
    }

    public BonusTerms with(Use next) {
        return new BonusTerms(dice, lowers, next, whileUp);
    }

    public BonusTerms onlyWhileUp() {
        return new BonusTerms(dice, lowers, use, true);
    }

    /** Its dice as {@link #rolling} reads them; empty if it has none. */
    public String sayDice() {
        return dice == null ? "" : (lowers ? "-" : dice.toString().startsWith("-") ? "" : "+") + dice;
    }
}
