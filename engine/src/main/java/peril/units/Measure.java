package peril.units;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** Distances and temperatures. Decimals are kept exact, so that a boundary falls where the book puts it. */
public enum Measure {
    /** Held in feet, at the table's 1.5 m to 5 ft. */
    DISTANCE("30ft or 9m"),
    /** Held in degrees Fahrenheit. */
    TEMPERATURE("-10F or -23C");

    private static final Pattern FORM =
            Pattern.compile("([+-]?\\d{1,7}(?:\\.\\d{1,6})?) *(?:[°º˚] *|degrees +)?([a-z']*)\\.?");
    private static final BigDecimal ABSOLUTE_ZERO = new BigDecimal("-459.67");

    private final String examples;

    Measure(String examples) {
        this.examples = examples;
    }

    public BigDecimal parse(String typed) {
        Matcher form = FORM.matcher(UserText.key(typed));
        if (!form.matches()) {
            throw refusal(typed, " is not a " + UserText.word(this));
        }
        BigDecimal number = new BigDecimal(form.group(1));
        if (form.group(2).isEmpty()) {
            throw refusal(typed, " needs a unit");
        }
        return this == DISTANCE ? feet(number, form.group(2), typed) : degrees(number, form.group(2), typed);
    }

    public static double feet(String typed) {
        return DISTANCE.parse(typed).doubleValue();
    }

    private BigDecimal feet(BigDecimal number, String unit, String typed) {
        if (number.signum() < 0) {
            throw refusal(typed, " is a negative distance");
        }
        return switch (unit) {
            case "ft", "foot", "feet", "'" -> number;
            case "m", "metre", "metres", "meter", "meters" ->
                number.movePointRight(1).divide(BigDecimal.valueOf(3), 9, RoundingMode.HALF_UP);
            default -> throw refusal(typed, " has an unknown unit");
        };
    }

    public static double fahrenheit(String typed) {
        return TEMPERATURE.parse(typed).doubleValue();
    }

    /** A difference of temperature, in degrees Fahrenheit: 20C is 36. */
    public static double degreesWarmer(String typed) {
        return TEMPERATURE
                .parse(typed)
                .subtract(BigDecimal.valueOf(TEMPERATURE.tidy(typed).endsWith("C") ? 32 : 0))
                .doubleValue();
    }

    private BigDecimal degrees(BigDecimal number, String unit, String typed) {
        BigDecimal degrees = switch (unit) {
            case "f", "fahrenheit" -> number;
            case "c", "celsius" -> number.multiply(new BigDecimal("1.8")).add(BigDecimal.valueOf(32));
            default -> throw refusal(typed, " has an unknown unit");
        };
        if (degrees.compareTo(ABSOLUTE_ZERO) < 0) {
            throw refusal(typed, " is below absolute zero");
        }
        return degrees;
    }

    public String say(double value) {
        String number = BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
        return number + (this == DISTANCE ? " ft" : " F");
    }

    private Refusal refusal(String typed, String cause) {
        return new Refusal(Refusal.quote(typed) + cause + ".", "Write it like " + examples + ".");
    }

    /** The measure as typed, checked, with its unit spelled one way. */
    public String tidy(String typed) {
        BigDecimal unused = parse(typed);
        return FORM.matcher(UserText.key(typed)).replaceAll(form -> form.group(1) + shortUnit(form.group(2)));
    }

    private String shortUnit(String unit) {
        return this == TEMPERATURE ? English.capital(unit.substring(0, 1)) : unit.startsWith("m") ? "m" : "ft";
    }
}
