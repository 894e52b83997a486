package peril.route;

import java.util.Objects;
import java.util.OptionalInt;
import peril.creature.GameSystem;
import peril.hazard.Rulebook;
import peril.terrain.Ground;
import peril.text.Range;
import peril.units.Miles;

/**
 * One stretch of a route. It names its terrain, table and climate by id, so it follows any change to their packs.
 *
 * @param length in the units of {@link Miles}
 * @param to the name of the place at its end; may be empty, as may {@code encounters} and {@code weather}
 * @param lostDc in place of the terrain's, if it is given; {@code forageDc} likewise
 */
public record Leg(
        long length,
        String terrain,
        boolean road,
        String to,
        OptionalInt lostDc,
        OptionalInt forageDc,
        String encounters,
        String weather) {

    public static final Range DC = new Range(0, 1000);

    public static Leg of(long length, String terrain) {
        return new Leg(length, terrain, false, "", OptionalInt.empty(), OptionalInt.empty(), "", "");
    }

    Leg reversed(long walked, String backTo, String climate) {
        return new Leg(walked, terrain, road, backTo, lostDc, forageDc, encounters, climate);
    }

    /** Its terrain's row in this game. */
    public Ground ground(Rulebook rulebook, GameSystem game) {
        return Objects.requireNonNull(rulebook.terrains().get(terrain)).in(game.id());
    }

    /** "54 miles of hills by road to Junktown". */
    public String say() {
        return Miles.say(length) + " of " + terrain.replace('-', ' ') + (road ? " by road" : "")
                + (to.isEmpty() ? "" : " to " + to);
    }

    /** With all else that was given for it. */
    @Override
    public String toString() {
        return say()
                + (lostDc.isEmpty() ? "" : ", lost DC " + lostDc.getAsInt())
                + (forageDc.isEmpty() ? "" : ", forage DC " + forageDc.getAsInt())
                + (weather.isEmpty() ? "" : ", " + weather + " weather")
                + (encounters.isEmpty() ? "" : ", encounters from " + encounters);
    }
}
