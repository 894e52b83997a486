package peril.app.imports.document;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.UserText;
import peril.units.Measure;

/** The Speed on foot, in a line of speeds as books and sheets print them. */
public final class WalkingSpeed {
    /** A number with no other way of moving named before it: "30 ft., fly 60 ft.", "Walk 20 ft.", "9 m", "6 squares". */
    private static final Pattern FIRST = Pattern.compile(
            "(?:(?:walk(?:ing)?|land|base):? ?)?(\\d{1,4}(?:[.,]\\d)?) ?(?:(m|met(?:er|re)s?)\\b|(sq|squares?)\\b|(?:ft|feet|foot)\\b|['’]|(?=[,;(]|$)).*");

    private static final Pattern NO_WALKING = Pattern.compile("(?:fly|swim|burrow|climb)\\b(?!.*\\bwalk).*");
    private static final int FEET_IN_A_SQUARE = 5;

    private WalkingSpeed() {}

    /** In feet, which are 0 for what only flies or swims; empty if the text gives none. */
    public static Optional<Integer> in(String printed) {
        String text = UserText.key(printed);
        Matcher first = FIRST.matcher(text);
        if (!first.matches()) {
            return NO_WALKING.matcher(text).matches() ? Optional.of(0) : Optional.empty();
        }
        double number = Double.parseDouble(first.group(1).replace(',', '.'));
        if (first.group(2) != null) {
            return Optional.of((int) Math.round(Measure.feet(number + "m")));
        }
        return number != Math.rint(number)
                ? Optional.empty()
                : Optional.of(((int) number) * (first.group(3) == null ? 1 : FEET_IN_A_SQUARE));
    }
}
