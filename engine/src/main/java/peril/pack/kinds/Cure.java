package peril.pack.kinds;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.Refusal;
import peril.text.UserText;

/** The successes that end a hazard, as a row's {@code cure} has them; with 0, none do. */
record Cure(int successes, boolean running) {
    static final Cure NONE = new Cure(0, false);

    private static final Pattern FORM = Pattern.compile(
            "(\\d{1,3})( consecutive| in a row| running)?(?: saves?| success(?:es)?)?( in a row| running)?(?: in all)?");

    static Cure parse(String typed) {
        Matcher form = FORM.matcher(UserText.key(typed));
        if (!form.matches()) {
            throw new Refusal(
                    Refusal.quote(typed) + " is not a cure.", "Write it like 3 saves, or 2 consecutive saves.");
        }
        return new Cure(Integer.parseInt(form.group(1)), form.group(2) != null || form.group(3) != null);
    }
}
