package peril.effect;

import peril.creature.Body;
import peril.creature.Target;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Grade;

/**
 * How an effect arrives.
 *
 * @param hit whether its hit point damage is {@link Hit#isSudden sudden}
 * @param critical whether it is a critical hit, or comes of the creature's critical failure at this moment
 * @param save the save that a star calls for, at {@code dc}
 */
public record Delivery(boolean hit, Share share, boolean critical, Target save, int dc) {
    public static final Delivery HIT = new Delivery(true, Share.FULL, false, Target.FORT, 0);

    public static final Delivery CRITICAL_HIT = new Delivery(true, Share.FULL, true, Target.FORT, 0);

    /** Harm that builds up. */
    public static final Delivery GRADUAL = new Delivery(false, Share.FULL, false, Target.FORT, 0);

    /** How much of the damage lands. At half, nothing else does. */
    public enum Share {
        FULL,
        HALF,
        DOUBLE
    }

    public Delivery with(Share next) {
        return new Delivery(hit, next, critical, save, dc);
    }

    /** The same, after a save of this grade. */
    public Delivery after(Grade grade) {
        return grade == Grade.CRITICAL_FAILURE ? new Delivery(hit, share, true, save, dc) : this;
    }

    int amount(Body body, Answer answer) {
        int full = Math.max(0, answer.total());
        return switch (share) {
            case FULL -> full;
            case HALF -> body.sheet().game().harm().half(full);
            case DOUBLE -> 2 * full;
        };
    }

    String arithmetic(Dice dice, Answer answer) {
        return share == Share.FULL
                ? Arithmetic.of(dice, answer)
                : Arithmetic.share(share == Share.HALF ? "half of" : "double", dice, answer);
    }
}
