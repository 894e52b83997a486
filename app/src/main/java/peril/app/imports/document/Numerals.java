package peril.app.imports.document;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.UserText;

/** Numbers as character sheets print them. */
public final class Numerals {
    /** 3, +3, 3.0, 3rd, 22 hp, +5* or 13 (+1). Three zeros after the point could be thousands, so they do not match. */
    private static final Pattern NUMBER = Pattern.compile(
            "'?([+-]?) ?(\\d{1,9})(?:[.,](?:0{1,2}|0{4,15})?)? ?(?:hp|st|nd|rd|th)? ?(?:[(\\[] ?[+-]? ?\\d{1,3} ?[)\\]])?\\*?");

    private static final Pattern SCIENTIFIC = Pattern.compile("[+-]?\\d(\\.\\d{1,20})?e[+-]?0{0,2}\\d");
    private static final Pattern NOW_OF_MOST = Pattern.compile("(-?\\d{1,7}) ?(?:/|of) ?(\\d{1,7})");

    private Numerals() {}

    /** The whole number that this is, in plain digits; or else the text as it was. */
    public static String whole(String typed) {
        Matcher number = NUMBER.matcher(plain(typed));
        return number.matches() ? number.group(1) + number.group(2) : typed;
    }

    /** The 3 of "3/10". */
    public static Optional<String> current(String typed) {
        return wounded(typed).map(both -> both.group(1));
    }

    /** The 10 of "3/10"; or else the text as it was. */
    public static String maximum(String typed) {
        return wounded(typed).map(both -> both.group(2)).orElse(typed);
    }

    private static Optional<Matcher> wounded(String typed) {
        return Optional.of(NOW_OF_MOST.matcher(plain(typed)))
                .filter(both -> both.matches() && Integer.parseInt(both.group(1)) <= Integer.parseInt(both.group(2)));
    }

    private static String plain(String typed) {
        String text = UserText.key(Normalizer.normalize(typed, Normalizer.Form.NFKC));
        return SCIENTIFIC.matcher(text).matches()
                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                : text;
    }
}
