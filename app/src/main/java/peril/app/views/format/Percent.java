package peril.app.views.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import peril.odds.result.Forecast;
import peril.text.Refusal;
import peril.text.UserText;

/** A chance as a GM reads it. Only the impossible is 0%, and only the certain 100%. */
public final class Percent {
    /** Any chance below this is printed in the same way. */
    static final double FAINT = 0.0001;

    private Percent() {}

    public static String of(double chance) {
        if (chance <= 0 || chance >= 1) {
            return chance <= 0 ? "0%" : "100%";
        }
        if (chance < FAINT || chance > 1 - FAINT) {
            return chance < 0.5 ? "<0.01%" : ">99.99%";
        }
        return decimal(chance * 100, chance < 0.01 || chance > 0.99 ? 2 : 1) + "%";
    }

    /** With its 95% interval, if the forecast was sampled. */
    public static String of(double chance, Forecast forecast) {
        if (forecast.isExact()) {
            return of(chance);
        }
        Forecast.Range range = forecast.interval(chance);
        return of(chance) + " (" + of(range.low()) + " to " + of(range.high()) + ")";
    }

    /** For the screen: whole percents, but for the very unlikely and the nearly certain. A sampled one is marked. */
    public static String atAGlance(double chance, boolean exact) {
        long percent = Math.round(100 * chance);
        String said = percent == 0 && chance > 0 ? "<1%" : percent == 100 && chance < 1 ? ">99%" : percent + "%";
        return exact || !Character.isDigit(said.charAt(0)) ? said : "≈" + said;
    }

    public static String decimal(double number, int places) {
        return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** Reads {@code 25%}, or a fraction such as {@code 0.25}. */
    public static double parse(String typed) {
        String text = UserText.key(typed).replace(" ", "");
        if (text.matches("(\\d{1,3}|\\d{0,3}\\.\\d{1,12})%|0?\\.\\d{1,12}|0")) {
            double chance = text.endsWith("%")
                    ? Double.parseDouble(text.substring(0, text.length() - 1)) / 100
                    : Double.parseDouble(text);
            if (chance <= 1) {
                return chance;
            }
        }
        throw new Refusal(Refusal.quote(typed) + " is not a chance.", "Write it like 25%.");
    }
}
