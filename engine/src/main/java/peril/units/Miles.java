package peril.units;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** Distances overland, held in whole units so small that every speed in a book covers a whole number each second. */
public final class Miles {
    /**
     * A terrain's speed multiplier is held in these parts of 1, so that thirds, sixteenths and hundredths are whole
     * numbers.
     */
    public static final int WHOLE = 1200;

    /** Speeds are in hundredths of a mile an hour, and may be halved twice. */
    public static final long MILE = 100L * WHOLE * 4 * Durations.HOUR;

    public static final int MOST = 100_000;

    private static final BigDecimal KILOMETRES = new BigDecimal("1.609344");
    private static final Pattern FORM =
            Pattern.compile("([+-]?(?:\\d{1,3}(?:,\\d{3}){1,3}|\\d{0,12})(?:\\.\\d{1,9})?)(?<=\\d) *([a-z/]*)\\.?");
    private static final Pattern FRACTION = Pattern.compile("(\\d{1,4})(?:\\.\\d{1,4}| ?/ ?([1-9]\\d{0,3}))?");

    private Miles() {}

    /**
     * Reads {@code 30mi}, {@code 48km} or {@code 5 hexes}. The distance may be 0. Hexes are not accepted if {@code
     * hex} is 0.
     */
    public static long parse(String typed, long hex) {
        String mend = "Write it like 30mi, 48km or 5 hexes.";
        Matcher form = form(typed, "distance", mend);
        BigDecimal number = number(form);
        long unit = unit(form.group(2), hex);
        if (unit == 0) {
            throw badUnit(typed, form, mend);
        }
        BigDecimal units = number.multiply(BigDecimal.valueOf(unit));
        if (units.compareTo(BigDecimal.valueOf(MOST * MILE)) > 0) {
            throw new Refusal(Refusal.quote(typed) + " is over 100,000 miles.", "Give a shorter distance.");
        }
        return units.setScale(0, RoundingMode.HALF_UP).longValueExact();
    }

    public static boolean isUnit(String word) {
        return unit(UserText.key(word), 1) > 0;
    }

    private static long unit(String word, long hex) {
        return switch (word) {
            case "mi", "mile", "miles" -> MILE;
            case "km", "kilometre", "kilometres", "kilometer", "kilometers" ->
                Math.round(MILE / KILOMETRES.doubleValue());
            case "hex", "hexes" -> hex;
            default -> 0;
        };
    }

    /** Reads {@code 5mph} or {@code 8km/h} as hundredths of a mile an hour. */
    public static int speed(String typed) {
        String mend = "Write it like 5mph or 8km/h.";
        Matcher form = form(typed, "speed", mend);
        BigDecimal hundredths = number(form).movePointRight(2);
        BigDecimal speed = switch (form.group(2)) {
            case "mph", "mi/h" -> hundredths.setScale(0, RoundingMode.HALF_UP);
            case "kph", "kmh", "km/h" -> hundredths.divide(KILOMETRES, 0, RoundingMode.HALF_UP);
            default -> throw badUnit(typed, form, mend);
        };
        if (speed.signum() == 0 || speed.compareTo(BigDecimal.valueOf(100_000)) > 0) {
            throw new Refusal(Refusal.quote(typed) + " cannot be a vehicle's speed.", "Give from 0.01mph to 1000mph.");
        }
        return speed.intValueExact();
    }

    private static Matcher form(String typed, String what, String mend) {
        Matcher form = FORM.matcher(UserText.key(typed));
        if (!form.matches()) {
            throw new Refusal(Refusal.quote(typed) + " is not a " + what + ".", mend);
        }
        if (number(form).signum() < 0) {
            throw new Refusal(Refusal.quote(typed) + " is a negative " + what + ".", mend);
        }
        return form;
    }

    private static BigDecimal number(Matcher form) {
        return new BigDecimal(form.group(1).replace(",", ""));
    }

    private static Refusal badUnit(String typed, Matcher form, String mend) {
        return new Refusal(
                Refusal.quote(typed) + (form.group(2).isEmpty() ? " needs a unit." : " has an unknown unit."), mend);
    }

    /** Reads a terrain's figure, such as {@code 3/4}, {@code ¾} or {@code 0.75}, in parts of a {@link #WHOLE}. */
    public static int figure(String typed) {
        Matcher form = FRACTION.matcher(
                Normalizer.normalize(typed.strip(), Normalizer.Form.NFKC).replace('\u2044', '/'));
        double figure = !form.matches()
                ? 0
                : form.group(2) == null
                        ? Double.parseDouble(form.group())
                        : Double.parseDouble(form.group(1)) / Double.parseDouble(form.group(2));
        if (figure < 0.01 || figure > 4) {
            throw new Refusal(
                    Refusal.quote(typed) + " cannot be a share of full speed.",
                    "Write it like 1, 3/4 or 0.5, from 0.01 to 4.");
        }
        return (int) Math.round(figure * WHOLE);
    }

    /** "3/4". {@link #figure} reads it back. */
    public static String sayFigure(int figure) {
        int common = BigInteger.valueOf(figure).gcd(BigInteger.valueOf(WHOLE)).intValue();
        return figure / common + (common == WHOLE ? "" : "/" + WHOLE / common);
    }

    /** The distance covered each second at so many hundredths of a mile an hour, times a figure. */
    public static long rate(int speed, int figure) {
        return 4L * speed * figure;
    }

    /** In miles, to a millionth. */
    public static double of(long distance) {
        return Math.round(distance * 1e6 / MILE) / 1e6;
    }

    /** "12 miles", "1 mile", "7.25 miles". */
    public static String say(long distance) {
        String number = English.decimal(Math.max(Long.signum(distance), Math.round(of(distance) * 100)) / 100.0);
        return number + (number.equals("1") ? " mile" : " miles");
    }

    /** "1.5 miles an hour". */
    public static String sayRate(long rate) {
        return say(rate * Durations.HOUR) + " an hour";
    }
}
