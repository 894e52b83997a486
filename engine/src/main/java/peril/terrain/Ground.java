package peril.terrain;

/**
 * A terrain's row in one game. A figure is the share of full speed, in parts of a {@link peril.units.Miles#WHOLE}.
 *
 * @param road the figure on a road; 0 leaves it to the game
 * @param fastest the fastest pace off road, in a game that has paces
 */
public record Ground(
        String text, int figure, int road, int vehicle, int vehicleOnRoad, Pace fastest, int lostDc, int forageDc) {}
