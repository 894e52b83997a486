package peril.pack.kinds;

import static peril.pack.yaml.Field.Type.GROUPS;
import static peril.pack.yaml.Field.Type.TEXT;

import java.util.List;
import peril.pack.yaml.Field;

/** The keys of a terrain and of an encounter table. */
public final class TravelFormat {
    private static final Field WHAT = Field.text("text", "", "What it is, in a line.");

    public static final List<Field> TERRAIN = List.of(
            WHAT,
            Field.text(
                    "speed",
                    "1",
                    "The share of full speed off road, like 1/2. A game with paces uses it for vehicles only."),
            Field.text("road", "", "The same on a road. Without it, the game's own rule holds."),
            Field.text("fastest", "normal", "In a game with paces, the fastest off road: slow, normal or fast."),
            Field.text("vehicle", "", "The share of a vehicle's speed, if it is not speed."),
            Field.text("vehicle-road", "", "The same on a road."),
            Field.number("lost-dc", 15, "The guide's Survival DC."),
            Field.number("forage-dc", 15, "A forager's Survival DC."));

    public static final List<Field> ENCOUNTERS = List.of(
            WHAT,
            Field.needed("every", TEXT, "6 hours", "The time between rolls."),
            Field.needed("chance", TEXT, "1 in 6", "That a roll brings something: like 1 in 6, 15% or always."),
            Field.nested(
                    "entries",
                    GROUPS,
                    true,
                    "What may be met.",
                    List.of(
                            Field.needed("text", TEXT, "Raiders on the ridge", "What the GM is told."),
                            Field.number("weight", 1, "How likely it is, beside the others."),
                            Field.text("when", "any", "any, day, night, or hours like 20:00-04:00."),
                            Field.text("who", "one", "Whether its effect lands on one member at random, or on all."),
                            Field.text("effect", "", "What it does. Without one, time stops for the GM to play it."))));

    private TravelFormat() {}
}
