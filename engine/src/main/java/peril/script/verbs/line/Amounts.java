package peril.script.verbs.line;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.dice.Dice;
import peril.hazard.Option;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;

/** Amounts that several verbs read. */
public final class Amounts {
    private static final Pattern HALVES = Pattern.compile("(?=\\.?\\d)(\\d{0,7})(?:\\.(?:0+|(50*)))?");

    private Amounts() {}

    /** Dice of damage or healing. {@code opposite} is the command that a minus may have meant. */
    public static Dice dice(String typed, String opposite) {
        Dice dice = Dice.parse(typed);
        if (dice.most() < 0) {
            throw new Refusal(
                    Refusal.quote(typed) + " is below 0, so it would do nothing.",
                    "Leave out the minus, or use " + opposite + ".");
        }
        return dice;
    }

    /** Days of food or water, which may end in a half; {@code what} names it in a refusal. */
    public static double days(String typed, Option what) {
        Matcher form = HALVES.matcher(UserText.key(typed));
        if (!form.matches() || Double.parseDouble(form.group()) > UserText.LARGEST) {
            throw new Refusal(
                    Message.of(what, " cannot be " + Refusal.quote(typed) + "."),
                    Mend.advice("Give a number from 0 to 1000000, whole or ending in .5."));
        }
        return Double.parseDouble(form.group());
    }
}
