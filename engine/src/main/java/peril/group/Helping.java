package peril.group;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.RecoveryLimits;
import peril.dice.Secrecy;
import peril.hazard.CreatureStep;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.journey.GoingWithout;
import peril.journey.HalfWater;
import peril.journey.ShortMeal;

/**
 * What one member has had of food or water, and what that does to them. It says nothing of who they are or when, so
 * the odds can remember it.
 *
 * @param before what they had at their last meal
 * @param hazards what going without it brings on in their game
 * @param tired what half a share of water leaves them; null for food, or if it costs nothing
 */
record Helping(
        String thing,
        Size size,
        Size before,
        List<Hazard> hazards,
        @Nullable Condition tired) {
    static final String CAUSE = "meals";

    /** The size of a helping, compared with a normal share. */
    enum Size {
        NONE,
        /** Half a share, because they are on half rations. */
        HALF,
        /** Half a share, because there is not enough. */
        CUT_TO_HALF,
        /** One share, for someone on triple rations. */
        CUT_TO_ONE,
        WHOLE;

        static Size of(Shares.Claim claim, double taken) {
            if (taken < claim.normal()) {
                return taken == 0 ? NONE : taken < claim.wanted() ? CUT_TO_HALF : HALF;
            }
            return taken < claim.wanted() ? CUT_TO_ONE : WHOLE;
        }

        boolean isHalf() {
            return this == HALF || this == CUT_TO_HALF;
        }
    }

    static Helping of(String thing, Size size, Size before, GameSystem game, Rulebook rulebook) {
        boolean tires = size.isHalf() && thing.equals(Stores.WATER) && game.tiresOnHalfWater();
        return new Helping(
                thing,
                size,
                before,
                rulebook.broughtOn(game, role -> role.lackOf().equals(thing)),
                tires ? HalfWater.condition(rulebook, game) : null);
    }

    void play(CreatureStep step) {
        step.body().about(CAUSE, Secrecy.NAMED);
        String said = say();
        if (!said.isEmpty()) {
            step.body().tell(voice -> said);
        }
        boolean water = thing.equals(Stores.WATER);
        if (!water) {
            ShortMeal.eat(step, meal());
        } else if (tired != null) {
            new HalfWater(tired).begin(step);
        } else if (size == Size.WHOLE) {
            HalfWater.end(step);
        }
        for (Hazard hazard : hazards) {
            if (size == Size.NONE) {
                GoingWithout.begin(step, hazard, before != Size.NONE);
            } else if (water && size.isHalf()) {
                GoingWithout.pause(step, hazard);
            } else {
                GoingWithout.end(step, hazard);
            }
        }
        step.refresh();
    }

    private String say() {
        return switch (size) {
            case NONE -> "Goes without " + thing + ".";
            case CUT_TO_ONE -> "There is too little for triple rations, so has one share.";
            case HALF, CUT_TO_HALF ->
                before.isHalf() || (size == Size.HALF && before != Size.NONE && thing.equals(Stores.FOOD))
                        ? ""
                        : "Has half a share of " + thing + ".";
            case WHOLE -> before == Size.WHOLE ? "" : "Has their share of " + thing + ".";
        };
    }

    private RecoveryLimits.Meal meal() {
        return switch (size) {
            case HALF, CUT_TO_HALF -> RecoveryLimits.Meal.HALF;
            case CUT_TO_ONE -> RecoveryLimits.Meal.SHORT_OF_TRIPLE;
            case NONE, WHOLE -> RecoveryLimits.Meal.FULL;
        };
    }
}
