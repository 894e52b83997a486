package peril.creature;

import peril.text.English;
import peril.units.Durations;

/**
 * A rest, as a game declares it.
 *
 * @param name what its book calls it, as in "begins a short rest"
 * @param seconds how long it takes unless the GM says otherwise
 */
public record Rest(Kind kind, String name, long seconds) {
    /** The one that comes by itself. */
    public static final Rest NIGHTLY = new Rest(Kind.NIGHTLY, "night's rest", 8 * Durations.HOUR);

    /** The time of day at which the nightly rest begins. */
    public static final long BEDTIME = 22 * Durations.HOUR;

    /** What it gives. The word for each is how it is typed and stored. */
    public enum Kind {
        /** Hit Dice are spent. */
        SHORT,
        /** What a night gives, at any hour. */
        LONG,
        NIGHTLY
    }

    /** "Short rest". */
    public String title() {
        return English.capital(name);
    }

    /** The id of the rest's topic in the rulebook. */
    public String cause() {
        return switch (kind) {
            case SHORT -> "short-rest";
            case LONG -> "long-rest";
            case NIGHTLY -> Timer.DAWN.cause();
        };
    }
}
