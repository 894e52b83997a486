package peril.hazard;

import org.jspecify.annotations.Nullable;
import peril.units.Hours;

/**
 * What can start a hazard, other than a command from the GM.
 *
 * @param weather the hours in which the weather's temperature brings it; null if it never does
 * @param weatherWith a hazard that must be running too; may be empty
 * @param choice the choice of option that the temperature selects; null if there is none
 * @param lackOf the store whose lack brings it on; may be empty
 */
public record Role(
        @Nullable Hours weather,
        String weatherWith,
        @Nullable Choice choice,
        String lackOf) {
    /** A choice among a hazard's options that is made for any temperature over so many degrees Fahrenheit. */
    public record Choice(String word, double over) {}

    /** The source of an exposure that the weather began. */
    public static final String WEATHER = "weather";

    public boolean isAny() {
        return weather != null || !lackOf.isEmpty();
    }
}
