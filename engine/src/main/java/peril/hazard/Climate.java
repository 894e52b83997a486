package peril.hazard;

import org.jspecify.annotations.Nullable;
import peril.dice.Dice;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Measure;

/**
 * The temperatures of day and night, in degrees Fahrenheit.
 *
 * @param varies rolled each dawn and added to both
 * @param id its row in a pack; empty if it was typed
 */
public record Climate(double day, double night, @Nullable Dice varies, String id, String text) {
    public static final long DUSK = 18 * Durations.HOUR;

    public static final double COLDEST = -459;

    /** One day of it, with this roll added. */
    public Climate plus(int degrees) {
        return new Climate(Math.max(COLDEST, day + degrees), Math.max(COLDEST, night + degrees), null, id, text);
    }

    public double at(long instant) {
        long time = instant % Durations.DAY;
        return time >= Clock.DAWN && time < DUSK ? day : night;
    }

    @Override
    public String toString() {
        return Measure.TEMPERATURE.say(day) + " by day and " + Measure.TEMPERATURE.say(night) + " by night"
                + (varies == null ? "" : ", varying by " + varies);
    }
}
