package peril.creature;

import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import peril.creature.stats.Stat;

/**
 * A game's rule for stopping someone from dying. A success makes them stable.
 *
 * @param skill what a helper of this game rolls
 * @param dc for a patient of this game
 * @param botched what a critical failure does to such a patient
 */
public record FirstAid(Stat skill, ToIntFunction<Vitals> dc, Consumer<Body> botched) {
    /** The trait of creatures that cannot give first aid. */
    public static final String ANIMAL = "animal";

    public static FirstAid against(Stat skill, int dc) {
        return new FirstAid(skill, vitals -> dc, patient -> {});
    }
}
