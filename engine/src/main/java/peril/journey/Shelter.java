package peril.journey;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;
import peril.units.Clock;
import peril.units.Hours;
import peril.units.Measure;

/**
 * Cover from the weather, in these hours of each day.
 *
 * @param warms how many degrees Fahrenheit warmer it is; empty if it keeps the weather out altogether
 */
public record Shelter(Hours hours, OptionalDouble warms) {
    public static final String CAUSE = "shelter";

    /** Midway between the cold and the heat of every game. */
    private static final double MILD = 60;

    public boolean isDaily() {
        return !hours.equals(Hours.ALL_DAY);
    }

    /**
     * The temperature in the best of the shelters that stand now: one that does no harm, or else the mildest. Empty if
     * one keeps the weather out.
     */
    static OptionalDouble felt(List<Shelter> shelters, long now, double outside, DoublePredicate harms) {
        OptionalDouble best = OptionalDouble.empty();
        for (Shelter shelter : shelters) {
            if (shelter.hours.contains(now)) {
                if (shelter.warms.isEmpty()) {
                    return OptionalDouble.empty();
                }
                double felt = outside + shelter.warms.getAsDouble();
                best = best.isEmpty() || isBetter(felt, best.getAsDouble(), harms) ? OptionalDouble.of(felt) : best;
            }
        }
        return OptionalDouble.of(best.orElse(outside));
    }

    private static boolean isBetter(double degrees, double other, DoublePredicate harms) {
        boolean harmful = harms.test(degrees);
        return harmful == harms.test(other) ? Math.abs(degrees - MILD) < Math.abs(other - MILD) : !harmful;
    }

    /** The next instant at which any of these is entered or left by its hours. */
    static long nextChange(List<Shelter> shelters, long now) {
        long next = Clock.NEVER;
        for (Shelter shelter : shelters) {
            next = Math.min(next, shelter.hours.nextChange(now));
        }
        return next;
    }

    @Override
    public String toString() {
        return "shelter"
                + (warms.isEmpty()
                        ? ""
                        : " " + Measure.TEMPERATURE.say(Math.abs(warms.getAsDouble()))
                                + (warms.getAsDouble() < 0 ? " cooler" : " warmer"))
                + (isDaily() ? ", daily " + hours : "");
    }
}
