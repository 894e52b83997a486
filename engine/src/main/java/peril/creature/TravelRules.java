package peril.creature;

import org.jspecify.annotations.Nullable;
import peril.terrain.Ground;
import peril.terrain.Pace;
import peril.units.Miles;

/** How a game's characters travel overland. What a game does not say follows the plainest rule. */
public interface TravelRules {
    TravelRules PLAIN = new TravelRules() {};

    /** The hours on the move that a day has before it is a forced march. */
    int USUAL_HOURS = 8;

    /** What a forager finds, in days for one person. */
    record Find(int food, int water) {
        public static final Find NOTHING = new Find(0, 0);

        @Override
        public String toString() {
            return equals(NOTHING) ? "nothing" : food + " food and " + water + " water";
        }
    }

    /** Whether the GM chooses a pace. */
    default boolean hasPaces() {
        return false;
    }

    /** The fastest pace that this ground allows someone whose Speed is {@code speed} out of a usual {@code full}. */
    default Pace fastest(Ground ground, boolean road, int speed, int full) {
        return Pace.FAST;
    }

    /** The distance that they cover each second, as {@link Miles#rate} gives it. */
    default long rate(Ground ground, boolean road, int speed, Pace pace) {
        return Miles.rate(speed * 10, road ? roadFigure(ground) : ground.figure());
    }

    default int roadFigure(Ground ground) {
        return ground.road() == 0 ? ground.figure() : ground.road();
    }

    /** What a pace does to the Survival of a guide or a forager. */
    default @Nullable Bonus survivalAt(Pace pace) {
        return null;
    }

    /** The id of the condition that a forced march brings. */
    default String fatigue() {
        return "fatigued";
    }

    /**
     * Plays the end of an hour of forced march, and says whether they bore it.
     *
     * @param extra 1 for the first hour past the usual ones
     * @param mount whether they carry riders
     */
    default boolean bearsForcedMarch(Body body, int extra, boolean mount, Condition fatigue) {
        return true;
    }

    /** Whether their failing at a forced march would end their group's day. */
    default boolean isSpent(Body body) {
        return false;
    }

    /** Whether foraging halves the day's distance. */
    default boolean slowsToForage() {
        return false;
    }

    /** The DC of foraging where the terrain's row gives this one, and the GM has given none. */
    default int forageDc(int terrains) {
        return terrains;
    }

    /** Rolls for a day's foraging. {@code moved}: the group has been on the move that day. */
    default Find forage(Body body, int dc, Pace pace, boolean moved) {
        return Find.NOTHING;
    }
}
